package view

import (
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A presentScreen is Watch for a projector: the player beside the code, and little else.
type presentScreen struct {
	*ui
	player playerCard
}

func (ps presentScreen) render() *dom.Node {
	m := ps.m
	source := m.Watch.Player().Source()
	code := dom.Nothing()
	if m.ShowsRun() {
		code = dom.El("section", "code", listingOf(source, m.Language), variables(source, m.Language, variable)).Label("Code")
	}
	return dom.El("main", "",
		dom.El("div", "bare-head",
			dom.Words("h1", "", pick(m.ShowsRun(), source.Name(), "Jump Game")),
			dom.When(!m.Tour.On, ps.textButton("Hide the verdict", model.SetGuessing(!m.Guessing)).TestID("guessing").Is("aria-pressed", m.Guessing)),
			ps.textButton("Exit", model.Present(false)).TestID("exit-present")),
		tourCard{ps.ui}.render(),
		dom.El("div", "lecture", ps.player.render(m.Narration()), code))
}

// question stands in the verdict's place until the class has guessed.
func (u *ui) question() *dom.Node {
	return dom.El("div", "verdict", dom.Words("strong", "", "Can you reach the flag?"), u.textButton("Reveal", model.Reveal{}).TestID("reveal"))
}
