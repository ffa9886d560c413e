// Package view draws the model with go-app, turns events into actions, and
// carries out effects. It decides nothing itself.
//
// One component holds the page, and a second the code listing. Every event
// becomes an action, and then the whole page is described again; go-app
// changes only what differs.
package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

// Run starts the app in the browser and never returns.
func Run() {
	app.Route(app.Window().URL().Path, openRoot) // wherever the site is hosted
	app.RunWhenOnBrowser()
}

// A root is the component of the whole page.
type root struct {
	app.Compo

	m      *model.Model
	ctx    app.Context
	clock  clock
	dom    domState
	worker *worker // nil unless code is being checked
}

func newRoot(env model.Environment) *root {
	const prerenderedWidth = 560 // just holds the default array, so it suits any screen
	return &root{m: model.New(env), dom: domState{stageWidth: prerenderedWidth, clicked: app.Null(), focused: app.Null()}}
}

// openRoot returns the app at the page's link or the stored session. It sizes
// the stage by the prerendered one, so that the first render is the right one.
func openRoot() app.Composer {
	r := newRoot(environment())
	r.m.Update(r.measure())
	r.m.Update(model.Open{Hash: loader().Get("hash").String(), Caution: model.Caution(loader().Get("safe").Int())})
	return r
}

// OnMount connects the app to the browser.
func (r *root) OnMount(ctx app.Context) {
	r.ctx = ctx
	ctx.PreventUpdate()
	r.startClock()
	r.listenToWindow()
	r.perform(model.SetField{Text: r.m.Field.Text})
	documentElement().Get("classList").Call("remove", "restoring")
	r.settle()
	r.schedule()
	documentElement().Call("setAttribute", "data-ready", "")
}

// do applies an action. It is for go-app's handlers; others use dispatch.
func (r *root) do(a model.Action) { r.carryOut(r.m.Update(a)) }

func (r *root) carryOut(effects []model.Effect) {
	for _, e := range effects {
		r.perform(e)
	}
	r.schedule()
	r.settleSoon()
}

// dispatch applies an action from any callback.
func (r *root) dispatch(a model.Action) { r.ctx.Dispatch(func(app.Context) { r.do(a) }) }

// Render describes the page.
func (r *root) Render() app.UI { return r.page().ui }

func (r *root) page() *node {
	if r.m.Embedded || r.m.Presenting {
		return el("div", pick(r.m.Embedded, "app alone embedded", "app alone presenting"),
			nothing(),
			el("main", "", r.bareHead(), when(r.m.Embedded, r.messages()), r.playerCard()),
			when(r.m.Presenting, r.notice()),
			r.dialog(),
		)
	}
	return el("div", "app",
		r.header(),
		el("main", "", r.tour(), r.arrayBar(), when(r.m.View != model.Check, words("h2", "handout", r.m.Title())), r.view()),
		r.notice(),
		r.dialog(),
	)
}

// view returns the current view. Each has a place of its own, so that go-app
// does not turn one view's elements, and their state, into another's.
func (r *root) view() *node {
	views := [...]func() *node{model.Watch: r.watch, model.Compare: r.compare, model.Practice: r.practice, model.Check: r.check}
	return el("div", "", each(views[:], func(v int, render func() *node) *node {
		if model.View(v) != r.m.View {
			return nothing()
		}
		return render()
	})...)
}
