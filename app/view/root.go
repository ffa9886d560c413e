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

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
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
	*shell

	header    header
	arrayBar  arrayBar
	stage     stage
	player    playerCard
	code      codeCard
	editor    codeEditor
	saved     savedDialog
	export    exportMenu
	offline   offlinePanel
	installer installer
	paper     paper
	clock     clock
	focus     focusKeeper

	started   bool // the screen is up, so what lies below it may be built
	rendering bool // afterRender is due after the next render
}

// newRoot returns a page that is still without its model.
func newRoot() *root {
	prerendered := scene.Size{Width: 560, Height: 380} // just holds the default array, so it suits any screen
	s := &shell{ui: new(ui)}
	r := &root{shell: s, stage: stage{shell: s, size: prerendered, scale: 1}}
	s.navigation.shell, s.host.shell, r.code.shell, r.editor.shell = s, s, s, s
	r.saved.shell, r.paper.shell, r.clock.shell, r.offline.shell = s, s, s, s
	r.export = exportMenu{shell: s, paper: &r.paper}
	r.installer = installer{shell: s, offline: &r.offline}
	r.header, r.arrayBar = header{s, &r.export, &r.saved, &r.offline, &r.installer}, arrayBar{s, &r.saved}
	r.player = playerCard{shell: s, bar: &r.arrayBar, stage: &r.stage}
	r.focus = focusKeeper{shell: s, focused: app.Null(), clicked: app.Null()}
	s.updated = r.afterUpdate
	s.do = func(a model.Action) {
		s.m.Update(a)
		r.afterUpdate()
	}
	return r
}

// openRoot returns the app at the page's link or the stored session. It sizes
// the stage by the prerendered one, so that the first render is the right one.
func openRoot() app.Composer {
	r := newRoot()
	r.m = model.New(environment(&r.host))
	r.m.Update(r.stage.measure())
	r.m.Update(model.Start{Hash: startHash(), Crashes: loader().Get("crashCount").Int()})
	if mode := currentEntry().mode; mode != (model.Mode{}) && !r.m.Embedded {
		r.m.Update(model.SetMode(mode))
	}
	r.yieldIfLong()
	return r
}

// longArray is the length above which reading an array is enough work for one of the browser's tasks.
const longArray = 100_000

// yieldIfLong ends the browser's current task if the array is long, so that the parts
// of the start do not add up to a freeze.
func (r *root) yieldIfLong() {
	if r.m.Array.Len() > longArray {
		time.Sleep(2 * time.Millisecond)
	}
}

// OnMount connects the app to the browser.
func (r *root) OnMount(ctx app.Context) {
	r.ctx = ctx
	ctx.PreventUpdate()
	r.yieldIfLong()
	r.stage.start()
	r.clock.start()
	r.navigation.start()
	r.paper.start()
	r.doubleClick.Start()
	r.listenToWindow()
	r.performEffects()
	dom.Root().Get("classList").Call("remove", "restoring")
	r.afterRender()
	r.clock.schedule()
	dom.Root().Call("setAttribute", "data-ready", "")
	r.started = r.m.FirstScreen() // it has nothing below it, and a render would disturb its animation
	if !r.started {
		dom.After(ctx, 50, func() { r.started = true })
	}
}

func (r *root) performEffects() {
	for _, e := range r.m.Effects() {
		r.perform(e)
	}
}

// afterUpdate carries out the model's effects, and prepares for the next render.
func (r *root) afterUpdate() {
	r.focus.afterUpdate() // first, so that any scrolling that an effect asks for wins
	r.performEffects()
	r.navigation.pushIfChanged()
	r.clock.schedule()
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
	r.stage.afterRender()
	r.arrayBar.afterRender()
	if r.openMenu != "" && !dom.ByID("panel-"+r.openMenu).Truthy() {
		r.closeMenu()
	}
	r.player.afterRender()
	r.code.afterRender()
	r.editor.afterRender()
	r.syncDialog()
	r.saved.afterRender()
	r.offline.afterRender()
	r.installer.afterRender()
	r.focus.afterRender()
	r.clock.afterRender()
}

// Render describes the page.
func (r *root) Render() app.UI { return r.page().UI }

func (r *root) page() *dom.Node {
	m := r.m
	tourCard := dom.If(m.Tour.On, func() *dom.Node {
		return tourScreen{ui: r.ui, tour: m.Tour}.card(m.View, m.Present.AwaitsReveal())
	})
	class, head, notices := "app", dom.Nothing(), r.header.notices()
	var main *dom.Node
	switch {
	case m.Embedded:
		class, main, notices = "app alone embedded", r.embedded(), dom.Nothing()
	case m.Present.On:
		class, main = "app alone presenting", presentScreen{r.ui, m.Present, r.player, &r.code}.render(tourCard)
	default:
		head, main = r.header.render(), r.screen(tourCard)
	}
	return dom.El("div", class, head, main, notices, r.dialogElement(), r.paper.render())
}

// screen returns the screen that is shown, given its own feature.
func (r *root) screen(tourCard *dom.Node) *dom.Node {
	first, shown, questionCard, below := dom.Nothing(), dom.Nothing(), dom.Nothing(), dom.Nothing()
	switch feature := r.m.Screen.(type) {
	case *watch.Watch:
		w := watchScreen{r.ui, feature, r.player, &r.code}
		if !feature.ShowsCode {
			first = firstScreen{w}.render()
			break
		}
		shown = w.render()
		if r.started {
			below = w.interview()
		}
	case *tour.Tour:
		shown = tourScreen{r.ui, feature, r.player, &r.code}.render()
	case *explain.Explain:
		s := explainScreen{r.ui, feature, r.player, &r.code}
		questionCard, shown = s.card(), s.render()
	case *compare.Compare:
		shown = compareScreen{r.ui, feature, r.player, r.m.Language}.render()
	case *practice.Practice:
		shown = practiceScreen{r.ui, feature, r.player}.render()
	case *check.Check:
		shown = checkScreen{r.ui, feature, &r.editor, r.player}.render()
	}
	// Each view has a place of its own, so that go-app does not turn one
	// view's elements, and their state, into another's.
	places := []*dom.Node{tourCard, questionCard, dom.Nothing(), dom.Nothing(), dom.Nothing(), dom.Nothing(), first}
	places[2+pick(r.m.Mode().Guided(), link.Watch, r.m.View)] = shown
	fileInput := r.fileInput("file-input", openFile).Is("hidden", true)
	return dom.El("main", "", dom.El("div", "screen", places...), below, fileInput)
}

// embedded returns the player alone, under a link to the whole app.
func (r *root) embedded() *dom.Node {
	address, _ := r.m.Link()
	open := dom.Words("a", "", "Open in Jump Game").Attr("href", address).Attr("target", "_blank").
		Attr("rel", "noopener").TestID("full-app")
	return dom.El("main", "",
		dom.El("div", "bare-head", dom.Words("h1", "", r.m.Watch.Lesson.Name), open),
		r.arrayBar.messages(),
		r.player.render())
}
