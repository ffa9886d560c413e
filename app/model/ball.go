package model

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
)

// A stageState changes whenever the ball may have a new path.
type stageState struct {
	screen    screen.Screen
	problem   *problem.Problem
	revision  int
	atRest    bool // the stage shows the array's solution, and no run
	explains  bool // it shows the route that is the reason for some code's failure
	concluded bool // it shows the right answer of a run
}

// animateBall starts the ball's animation when the stage begins to show the solution or a run's right answer,
// and scrolls to the flag or the wall. After an edit the view stays where it is.
func (m *Model) animateBall() {
	p, old := m.Screen.Player(), m.stageState
	atRest := (p == nil || p.Target() == 0) && m.Screen != m.Practice && !m.Screen.HidesVerdict()
	now := stageState{
		screen: m.Screen, problem: m.Problem(), revision: m.Array.Revision(), atRest: atRest,
		explains: m.Screen == m.Check && m.Check.ShowsRoute(), concluded: m.Editor.AnswersRightly(m.Screen.Source()),
	}
	m.stageState = now

	end, kind := picture.LastReachable(m.Array.Nums(), m.Array.Truth), m.Stage.Transition().Kind
	edited := now.revision != old.revision && kind == picture.Edit
	switch {
	case now == old && kind != picture.Opening, edited:
	case now.atRest && m.Stage.Selected < 0:
		m.Stage.MoveTo(0)
		m.Stage.Reveal(end)
		m.Stage.Animate(picture.Transition{Kind: picture.Opening})
	case now.explains && !m.Playing():
		m.Stage.Animate(picture.Transition{Kind: picture.Opening})
	case now.concluded:
		m.Stage.Reveal(end)
		m.Stage.Animate(picture.Transition{Kind: picture.Step})
	case kind == picture.Opening:
		m.Stage.Finish() // the array is new, and there is no path to show yet
	}
}

// Replay plays the ball's animation again.
type Replay struct{}

func (Replay) apply(m *Model) {
	m.Stage.Selected = -1
	m.do(toPlayer{player.JumpTo(0)})
	m.Stage.Animate(picture.Transition{Kind: picture.Opening})
}

// CanReplay reports whether the screen offers [Replay].
func (m *Model) CanReplay() bool {
	return m.Array.Len() > 0 && (m.Screen == m.Watch || m.Screen == m.Present && !m.Tour.On)
}
