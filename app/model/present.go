package model

// Print prints the page. It is both the action and its effect.
type Print struct{}

func (Print) effect() {}

func (p Print) apply(m *Model) {
	Stop{}.apply(m)
	m.Popup, m.Selected, m.Player.phase = NoPopup, -1, 1
	m.emit(p)
}

// Present fills the screen with the stage, or stops doing so. It is both the
// action and its effect.
type Present bool

func (Present) effect() {}

func (p Present) apply(m *Model) {
	if m.Presenting != bool(p) {
		SetView(Watch).apply(m)
		m.Presenting, m.Popup, m.Selected = bool(p), NoPopup, -1
		m.fitCamera()
		m.emit(p)
	}
}
