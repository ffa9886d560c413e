module github.com/jumpgame/jumpgame

go 1.26.0

ignore ./web/code/node_modules

require (
	github.com/andybalholm/brotli v1.3.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/goplus/ixgo v1.2.8
	github.com/goplus/reflectx v1.8.4
	github.com/maxence-charriere/go-app/v10 v10.1.11
	golang.org/x/image v0.45.0
	golang.org/x/net v0.61.0
	golang.org/x/text v0.43.0
	golang.org/x/tools v0.52.0
)

require (
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/visualfc/funcval v0.1.5 // indirect
	github.com/visualfc/gid v0.3.6 // indirect
	github.com/visualfc/xtype v0.3.3 // indirect
	golang.org/x/mod v0.42.0 // indirect
)
