package view

import (
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A presentScreen is Watch for a projector: the player beside the code, and little else.
type presentScreen struct {
	*ui
	present *present.Present
	player  playerCard
	code    *codeCard
}

// render returns the screen, with the tour's card above the player.
func (ps presentScreen) render(tourCard *dom.Node) *dom.Node {
	p := ps.present
	title, code := "Jump Game", dom.Nothing()
	if p.Player() != nil {
		title, code = p.Source().Name(), ps.code.plain("code")
	}
	hide := ps.textButton("Hide the verdict", model.ToPresent(present.SetGuessing(!p.Guessing)))
	return dom.El("main", "",
		dom.El("div", "bare-head",
			dom.Words("h1", "", title),
			ps.approaches(),
			hide.TestID("guessing").Is("aria-pressed", p.Guessing),
			ps.textButton("Exit", model.ToPresent(present.Switch(false))).TestID("exit-present")),
		tourCard,
		dom.El("div", "lecture", ps.player.render(), code))
}

// approaches returns the choice of approach, unless the tour makes that choice.
func (ps presentScreen) approaches() *dom.Node {
	w, inWatch := ps.present.Screen.(*watch.Watch)
	if !inWatch {
		return dom.Nothing()
	}
	return ps.menu("approaches", dropdown("Approach"), watchScreen{ui: ps.ui, watch: w}.approachMenu, nil)
}
