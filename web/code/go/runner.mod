// This file takes the place of go.mod for the runner of Go: run the go command in the root, with
// -modfile=web/code/go/runner.mod. So no other program depends on ixgo, or on what that requires.
// A module of its own would be left out when this one is installed by its path.
module github.com/jumpgame/jumpgame

go 1.26.0

ignore (
	./app
	./solver
	./web/code/node_modules
)

require (
	github.com/goplus/ixgo v1.2.8
	github.com/goplus/reflectx v1.8.4
	golang.org/x/text v0.43.0
	golang.org/x/tools v0.52.0
)

require (
	github.com/visualfc/funcval v0.1.5 // indirect
	github.com/visualfc/gid v0.3.6 // indirect
	github.com/visualfc/xtype v0.3.3 // indirect
	golang.org/x/mod v0.42.0 // indirect
)
