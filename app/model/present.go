package model

import (
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
)

// Present fills the screen with Watch's player, or stops doing so.
type Present bool

func (p Present) apply(m *Model) {
	if m.Presenting != bool(p) {
		SetView(store.Watch).apply(m)
		m.Presenting = bool(p)
		m.setEditorMode()
		m.effects.Send(message.FullScreen(p))
	}
}

// Freeze pauses and ends all motion and editing, for printing or an export.
type Freeze struct{}

func (Freeze) apply(m *Model) {
	toPlayer{player.Stop{}}.apply(m)
	m.Editor.Update(editor.Deselect{})
	m.Stage.Finish()
}
