// Package view draws the model with go-app, turns events into actions, and
// carries out effects. It decides nothing itself.
//
// Each screen, and each part that screens share, is a type with a file of its
// own. Every event becomes an action, and then the whole page is described
// again; go-app changes only what differs.
package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// Run starts the app in the browser and never returns.
func Run() {
	app.Route(app.Window().URL().Path, openRoot) // wherever the site is hosted
	app.RunWhenOnBrowser()
}

// A root is the component of the whole page.
type root struct {
	app.Compo
	*ui

	header   header
	arrayBar arrayBar
	stage    stage
	player   playerCard
	watch    watchScreen
	compare  compareScreen
	practice practiceScreen
	check    checkScreen
	saved    savedDialog
	export   exportMenu
	paper    paper
	clock    clock
	focus    focusKeeper

	layout    layoutKey // as of the latest render
	started   bool      // the first screen is up, so what lies below it may be built
	rendering bool      // afterRender is due after the next render
}

// A layoutKey changes whenever the stage may have a new size, or be a new element.
type layoutKey struct {
	view            store.View
	alone, showsRun bool
}

func (r *root) layoutKey() layoutKey {
	return layoutKey{r.m.View, r.m.Embedded || r.m.Presenting, r.m.ShowsRun()}
}

func newRoot(u *ui) *root {
	const prerenderedWidth = 560 // just holds the default array, so it suits any screen
	r := &root{ui: u, stage: stage{ui: u, width: prerenderedWidth}, export: exportMenu{ui: u}, saved: savedDialog{ui: u}}
	r.paper.ui, r.export.paper = u, &r.paper
	r.header, r.arrayBar = header{u, &r.export, &r.saved}, arrayBar{u, &r.saved}
	r.player = playerCard{u, &r.arrayBar, &r.stage}
	r.watch, r.practice = watchScreen{ui: u, player: r.player}, practiceScreen{u, &r.arrayBar, &r.stage}
	r.compare, r.check = compareScreen{u, &r.arrayBar}, checkScreen{u, codeEditor{ui: u}, r.player}
	r.clock, r.focus = clock{ui: u}, focusKeeper{ui: u, focused: app.Null(), clicked: app.Null()}
	u.history.ui, u.host.ui, u.updated = u, u, r.updated
	return r
}

// openRoot returns the app at the page's link or the stored session. It sizes
// the stage by the prerendered one, so that the first render is the right one.
func openRoot() app.Composer {
	u := new(ui)
	u.m = model.New(environment(u))
	r := newRoot(u)
	r.m.Update(r.stage.measure())
	r.m.Update(model.Start{Hash: startHash(tabStorage()), Crashes: loader().Get("safe").Int()})
	if stop := currentEntry().stop; stop > 0 && !r.m.Embedded {
		r.m.Update(model.ToTour(tour.GoTo(stop - 1)))
	}
	if prerendered := (layoutKey{view: store.Watch, showsRun: true}); r.layoutKey() == prerendered {
		r.layout = prerendered // measuring again would lay out the page before it is ready
	}
	r.yieldIfLong()
	return r
}

// yieldIfLong ends the browser's current task if the array is long, so that the parts
// of the start do not add up to a freeze.
func (r *root) yieldIfLong() {
	if r.m.Array.Len() > 100_000 {
		time.Sleep(2 * time.Millisecond)
	}
}

// OnMount connects the app to the browser.
func (r *root) OnMount(ctx app.Context) {
	r.ctx = ctx
	ctx.PreventUpdate()
	r.yieldIfLong()
	r.clock.start()
	r.history.start()
	r.paper.start()
	r.doubleClick.Start()
	r.listenToWindow()
	r.perform(message.SetField{Text: r.m.Editor.Field.Text})
	dom.Root().Get("classList").Call("remove", "restoring")
	r.afterRender()
	r.clock.schedule()
	dom.Root().Call("setAttribute", "data-ready", "")
	dom.After(ctx, 50, func() { r.started = true })
}

// updated carries out the effects of an update, and prepares for the next render.
func (r *root) updated(effects []message.Message) {
	for _, e := range effects {
		r.perform(e)
	}
	r.history.noteView()
	r.clock.schedule()
	// The focus may have moved since an earlier action asked for this render.
	r.focus.focused = dom.Document().Get("activeElement")
	if !r.rendering {
		r.rendering = true
		r.ctx.Defer(func(app.Context) {
			r.rendering = false
			r.afterRender()
		})
	}
}

// afterRender sets the state of the document that markup cannot describe.
func (r *root) afterRender() {
	m := r.m
	if key := r.layoutKey(); key != r.layout {
		r.layout = key
		r.ctx.Dispatch(func(app.Context) { r.do(r.stage.measure()) })
		r.perform(message.SetField{Text: m.Editor.Field.Text})
	}
	if r.openMenu != "" && !dom.ByID("panel-"+r.openMenu).Truthy() {
		r.closeMenu()
	}
	r.player.afterRender()
	r.watch.afterRender()
	r.check.editor.afterRender()
	r.syncDialog()
	r.saved.afterRender()
	r.focus.afterRender()
	r.clock.afterRender()
}

// Render describes the page.
func (r *root) Render() app.UI { return r.page().UI }

func (r *root) page() *dom.Node {
	if r.m.Embedded || r.m.Presenting {
		main := presentScreen{r.ui, r.player}.render
		if r.m.Embedded {
			main = r.embedded
		}
		return dom.El("div", pick(r.m.Embedded, "app alone embedded", "app alone presenting"),
			dom.Nothing(),
			main(),
			dom.When(r.m.Presenting, r.header.notices()),
			r.dialogElement(),
			r.paper.render(),
		)
	}
	// Each screen has a place of its own, so that go-app does not turn one
	// screen's elements, and their state, into another's.
	screens := []func() *dom.Node{store.Watch: r.watch.render, store.Compare: r.compare.render, store.Practice: r.practice.render, store.Check: r.check.render}
	screen := dom.Each(screens, func(v int, render func() *dom.Node) *dom.Node {
		if store.View(v) != r.m.View {
			return dom.Nothing()
		}
		return render()
	})
	below := dom.Nothing()
	if r.started && r.m.View == store.Watch && !r.m.Tour.On {
		below = r.watch.interview()
	}
	return dom.El("div", "app",
		r.header.render(),
		dom.El("main", "",
			dom.El("div", "screen", append([]*dom.Node{tourCard{r.ui}.render()}, screen...)...),
			below,
			r.fileInput("file-input", openFile).Is("hidden", true)),
		r.header.notices(),
		r.dialogElement(),
		r.paper.render(),
	)
}

// embedded returns the player alone, under a link to the whole app.
func (r *root) embedded() *dom.Node {
	address, _ := r.m.Link()
	link := dom.Words("a", "", "Open in Jump Game").Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener").TestID("full-app")
	return dom.El("main", "",
		dom.El("div", "bare-head", dom.Words("h1", "", r.m.Watch.Lesson.Name), link),
		r.arrayBar.messages(),
		r.player.render(r.m.Narration()))
}

// Prerender returns the HTML that is shown while the app loads. Its controls are disabled.
func Prerender() string { return dom.Prerender(newRoot(&ui{m: model.New(model.Environment{})}).page()) }
