package model

import "github.com/jumpgame/jumpgame/app/screen"

// A restState changes whenever the stage may have come to show the truth about another array,
// or in another width.
type restState struct {
	screen   screen.Screen
	revision int
	span     float64
	atRest   bool
}

// revealWall brings the wall that the verdict names onto the stage, unless the user is at a cell.
func (m *Model) revealWall() {
	p := m.Screen.Player()
	atRest := (p == nil || p.Pos() == 0) && m.Screen != m.Practice && !m.Screen.HidesVerdict()
	old := m.rest
	m.rest = restState{m.Screen, m.Array.Revision(), m.Stage.Span(), atRest}
	if walls := m.Array.Truth.Walls; m.rest != old && atRest && len(walls) > 0 && m.Stage.Selected < 0 {
		m.Stage.Reveal(walls[0])
		m.Stage.FinishScrolling()
	}
}
