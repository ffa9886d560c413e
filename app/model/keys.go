package model

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
)

// A Key is a key press.
type Key struct {
	Name        string // as in the browser's KeyboardEvent.key
	Ctrl, Shift bool   // Ctrl stands for Command too
	Focus       Focus
}

// A Focus is the kind of element that has the keyboard.
type Focus uint8

// The kinds of focus.
const (
	OnPage   Focus = iota
	OnButton       // takes Space and Enter for itself
	OnSlider       // takes the arrows, Home and End too
	OnText         // takes everything
	OnStage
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
			{"1–6", "Pick an approach"},
			{"W", "Go to the next wall"},
			{"PgUp PgDn", "Step, when presenting"},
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

// ActionFor returns what a key does, or nil if it is left to the browser.
func (m *Model) ActionFor(k Key) Action {
	switch {
	case k.Name == "Escape" && m.Popup != NoPopup:
		return Toggle(NoPopup)
	case m.Popup != NoPopup:
		return nil
	case k.Name == "Escape" && m.Selected >= 0:
		return Deselect{}
	case k.Name == "Escape" && m.Presenting:
		return Present(false)
	case k.Name == "PageDown" && m.Presenting:
		return Step(1)
	case k.Name == "PageUp" && m.Presenting:
		return Step(-1)
	case k.Focus == OnText:
		return nil
	case k.Ctrl:
		return m.historyKey(k)
	case k.Focus == OnStage && m.Editable():
		if a := m.stageKey(k); a != nil {
			return a
		}
	case k.Focus == OnStage && m.View == Practice:
		return m.exerciseKey(k)
	}
	if a := m.playerKey(k); a != nil || !m.PlainKeys {
		return a
	}
	return m.characterKey(k)
}

func (m *Model) historyKey(k Key) Action {
	z := k.Name == "z" || k.Name == "Z"
	switch {
	case m.Embedded || m.View == Check:
	case z && !k.Shift:
		return Undo{}
	case z || k.Name == "y":
		return Redo{}
	}
	return nil
}

func (m *Model) playerKey(k Key) Action {
	if m.View != Watch && m.View != Compare {
		return nil
	}
	if k.Name == " " && k.Focus != OnButton {
		return PlayPause{}
	}
	if k.Focus == OnSlider {
		return nil
	}
	switch k.Name {
	case "ArrowRight":
		return Step(1)
	case "ArrowLeft":
		return Step(-1)
	case "Home":
		return Seek(0)
	case "End":
		return ToEnd
	}
	return nil
}

func (m *Model) characterKey(k Key) Action {
	switch k.Name {
	case "[":
		return SetSpeed(m.Player.Speed - 1)
	case "]":
		return SetSpeed(m.Player.Speed + 1)
	case "w":
		if m.Editable() {
			return NextWall{}
		}
	case "?":
		if !m.Embedded {
			return Toggle(ShortcutsDialog)
		}
	}
	if n, err := strconv.Atoi(k.Name); err == nil && n >= 1 && n <= len(lesson.All()) && m.View == Watch && !m.Embedded {
		return Choose(lesson.All()[n-1].ID)
	}
	return nil
}

func (m *Model) stageKey(k Key) Action {
	switch k.Name {
	case "+":
		if m.Selected < 0 {
			return Insert(m.Array.Len())
		}
		return Insert(m.Selected + 1)
	case "Insert":
		return Insert(m.Selected)
	case "Enter":
		return EnterStage{}
	}
	if m.Selected < 0 {
		return nil
	}
	value := m.Array.nums[m.Selected]
	switch k.Name {
	case "ArrowUp":
		return Nudge(1)
	case "ArrowDown":
		return Nudge(-1)
	case "Backspace", "Delete":
		if m.typing && k.Name == "Backspace" {
			return TypeValue(strconv.Itoa(value / 10))
		}
		return Remove{}
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		if m.typing {
			return TypeValue(strconv.Itoa(value) + k.Name)
		}
		return TypeValue(k.Name)
	}
	return m.selectionKey(k)
}

func (m *Model) selectionKey(k Key) Action {
	switch k.Name {
	case "ArrowLeft":
		return Select(m.Selected - 1)
	case "ArrowRight", ",":
		return Select(m.Selected + 1)
	case "Home":
		return Select(0)
	case "End":
		return Select(m.Array.Len())
	}
	return nil
}

func (m *Model) exerciseKey(k Key) Action {
	picks := k.Name == "Enter" || k.Name == " "
	switch {
	case k.Name == "Backspace":
		return TakeBack
	case m.Selected < 0 && (picks || m.selectionKey(k) != nil):
		return EnterStage{}
	case picks:
		return Pick(m.Selected)
	}
	return m.selectionKey(k)
}

// SetPlainKeys switches the shortcuts that are a single character on or off.
type SetPlainKeys bool

func (s SetPlainKeys) apply(m *Model) { m.PlainKeys = bool(s) }
