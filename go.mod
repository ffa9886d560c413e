module github.com/jumpgame/jumpgame

go 1.26

ignore (
	./web/code/go // built with its own runner.mod
	./web/code/node_modules
	./web/lint/node_modules
)

require (
	github.com/andybalholm/brotli v1.3.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/maxence-charriere/go-app/v10 v10.1.11
	golang.org/x/image v0.45.0
	golang.org/x/net v0.35.0
	golang.org/x/text v0.41.0
)

require (
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	github.com/google/uuid v1.6.0 // indirect
)
