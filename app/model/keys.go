package model

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
)

// A Shortcut is a line in the list of shortcuts.
type Shortcut struct{ Keys, Does string }

// Shortcuts lists the keys that work anywhere, and those that work on the stage.
func Shortcuts() (anywhere, onStage []Shortcut) {
	return []Shortcut{
			{"Space", "Play or pause"},
			{"← →", "Step back or forward"},
			{"Home End", "Go to the start or the end"},
			{"[ ]", "Slower or faster"},
			{"1–" + strconv.Itoa(len(lesson.For(problem.Default))), "Open an approach"},
			{"1–9", "In Practice, jump that far"},
			{"W", "Go to the next wall"},
			{"PgUp PgDn", "When presenting, step and go on to the next array"},
			{"Ctrl+Z", "Undo"},
			{"Ctrl+Shift+Z", "Redo"},
			{"?", "Show this list"},
		}, []Shortcut{
			{"← → Home End", "Select a cell"},
			{"0–9", "Type its value"},
			{"↑ ↓", "Raise or lower it"},
			{"+ Insert", "Add a cell after or before it"},
			{"Delete", "Remove it"},
			{"Esc", "Stop editing"},
			{"Enter", "In Practice, pick it"},
		}
}

// Press acts on a key, and reports false if it is left to the browser.
func (m *Model) Press(k screen.Key) (taken bool) {
	p := press{Key: k}
	m.Update(&p)
	return p.taken
}

type press struct {
	screen.Key
	taken bool
}

// apply offers the key to the editor, the screen and the player, in that order.
func (p *press) apply(m *Model) {
	k := p.Key
	typing := k.Focus == screen.OnText || k.Focus == screen.OnArrayText
	if m.CharacterKeys && !typing {
		k.Shortcut = k.Name
	}
	// The array of an embedded player or of a card is not the user's to undo.
	fixed := k.Ctrl && (m.Embedded || m.place(m.Screen).Deck != 0)
	if a := m.Editor.KeyAction(k); a != nil && !fixed {
		m.Editor.Update(a)
		p.taken = true
		return
	}
	if typing || k.Ctrl {
		return
	}
	p.taken = m.Screen.Key(k)
	switch a := k.PlayerAction(); {
	case p.taken:
	case a != nil && m.Screen.Player() != nil:
		m.Screen.Player().Update(a)
		p.taken = true
	case k.Shortcut == "?" && !m.Embedded:
		m.effects.Send(message.ShowShortcuts{})
		p.taken = true
	}
}

// EnterStage reports that Tab has brought the keyboard to the stage, where it selects a cell.
type EnterStage struct{}

func (EnterStage) apply(m *Model) {
	if m.Stage.Selected < 0 && !m.Playing() {
		m.do(&press{Key: screen.Key{Name: "Enter", Focus: screen.OnStage}})
	}
}

// SetCharacterKeys switches the shortcuts that are a single character on or off.
type SetCharacterKeys bool

func (s SetCharacterKeys) apply(m *Model) { m.CharacterKeys = bool(s) }
