// Floor is a minimal go-app program: the baseline for size and start-up.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type counter struct {
	app.Compo
	clicks int
}

func (c *counter) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
	})
}

func (c *counter) Render() app.UI {
	return app.Div().Body(app.Button().Text(c.clicks).OnClick(func(app.Context, app.Event) { c.clicks++ }))
}

func main() {
	app.Route("/", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
