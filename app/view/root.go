// Package view draws the model with go-app and carries out its effects.
package view

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type root struct{ app.Compo }

func (r *root) Render() app.UI { return app.Elem("div").Class("app").Text("Jump Game") }

func (r *root) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

// Run starts the app in the browser and never returns.
func Run() {
	app.RouteWithRegexp(".*", func() app.Composer { return &root{} })
	app.RunWhenOnBrowser()
}

// Prerender returns the HTML that stands in for the app while it loads.
func Prerender() string { return app.HTMLString((&root{}).Render()) }
