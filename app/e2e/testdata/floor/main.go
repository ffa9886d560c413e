// Floor is a minimal go-app program: the baseline for size and start-up.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type counter struct {
	app.Compo
	clicks int
}

// OnMount reports ready at the same point as the app does.
func (c *counter) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (c *counter) Render() app.UI {
	return app.Div().Body(app.Button().Text(c.clicks).OnClick(func(app.Context, app.Event) { c.clicks++ }))
}

func main() {
	app.Route("/", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
