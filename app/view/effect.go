package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// perform has the browser carry out an effect.
func (r *root) perform(effect message.Message) {
	switch e := effect.(type) {
	case message.SetField:
		r.arrayBar.setText(e.Text)
	case message.SetCode:
		r.editor.setText(e.Text)
	case message.KeepStorage:
		if !e.Silently || !promptsForStorage() {
			r.saved.askStorage("persist")
		}
	case message.ScrollToTop:
		r.ctx.Defer(func(app.Context) { app.Window().Call("scrollTo", 0, 0) })
	case message.ScrollToResult:
		r.ctx.Defer(func(app.Context) { revealResult(r.m.Check.Result != nil) })
	case message.ScrollToStage:
		r.ctx.Defer(func(app.Context) { reveal(".hints [aria-pressed=true]", "#stage", ".check .caption") })
	case message.ScrollToPlayer:
		r.ctx.Defer(func(app.Context) {
			reveal(".check .player-run")
			if next := dom.Find(".check #next"); next.Truthy() {
				dom.Focus(next)
			}
		})
	case message.FullScreen:
		dom.SetFullScreen(bool(e))
	case message.ShowShortcuts:
		r.dialog = shortcutsDialog
	case message.ShowSaved:
		r.saved.open()
	case message.ClosePopups:
		r.closeMenu()
		r.dialog = noDialog
	case message.Copy:
		dom.Copy(e.Text, func(ok bool) {
			r.dispatch(pick(ok, model.Send(message.Notice{Text: "Copied " + e.What + "."}),
				warning("The browser would not copy "+e.What+". Select it and copy it by hand.")))
		})
	case message.Download:
		dom.Download(e.Name, dom.Blob(e.Data, e.MIME))
	}
}

// revealResult shows the panel under the editor. A verdict's picture is shown too, as far as both fit.
func revealResult(withStage bool) {
	if withStage {
		reveal("#stage")
	}
	reveal("#result-panel", "[data-testid=code-reason]")
	revealFocusedButton()
}

// reveal scrolls to the first match of each CSS selector in turn, so the last one is surely in view.
func reveal(selectors ...string) {
	for _, selector := range selectors {
		if element := dom.Find(selector); element.Truthy() {
			dom.Reveal(element)
		}
	}
}
