package model

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/watch"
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
	OnPage      Focus = iota
	OnButton          // takes Space and Enter for itself
	OnSlider          // takes the arrows, Home and End too
	OnText            // takes everything
	OnArrayText       // takes everything but undo and redo, which are the array's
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
			{"1–" + strconv.Itoa(len(lesson.All())), "Pick an approach"},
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

// ActionFor returns what a key does, or nil if it is left to the browser.
func (m *Model) ActionFor(k Key) Action {
	switch {
	case k.Name == "Escape" && m.Editor.Selected >= 0:
		return ToEditor(editor.Deselect{})
	case k.Name == "Escape" && m.Practice.Selected >= 0:
		return ToPractice(practice.Deselect{})
	case k.Name == "Escape" && m.Presenting:
		return Present(false)
	case m.Presenting && (k.Name == "PageDown" || k.Name == "ArrowRight" && k.Focus <= OnButton):
		return Advance(1)
	case m.Presenting && (k.Name == "PageUp" || k.Name == "ArrowLeft" && k.Focus <= OnButton):
		return Advance(-1)
	case k.Focus == OnText, k.Focus == OnArrayText && !k.Ctrl:
		return nil
	case k.Ctrl:
		return m.historyKey(k)
	case k.Focus == OnStage && m.Editor.Editable():
		if a := m.Editor.StageKey(k.Name); a != nil {
			return ToEditor(a)
		}
	case k.Focus == OnStage && m.View == store.Practice:
		if a := m.Practice.StageKey(k.Name); a != nil {
			return ToPractice(a)
		}
	}
	switch a, plays := player.Key(k.Name), m.Player() != nil && m.ShowsRun(); {
	case plays && k.Name == " " && k.Focus != OnButton:
		return ToPlayer(player.PlayPause{})
	case plays && a != nil && k.Focus != OnSlider:
		return ToPlayer(a)
	case m.CharacterKeys:
		return m.characterKey(k.Name)
	}
	return nil
}

func (m *Model) historyKey(k Key) Action {
	z := k.Name == "z" || k.Name == "Z"
	switch {
	case m.Embedded, m.showsCards(m.Workspace):
	case z && !k.Shift:
		return ToEditor(editor.Undo{})
	case z || k.Name == "y":
		return ToEditor(editor.Redo{})
	}
	return nil
}

func (m *Model) characterKey(name string) Action {
	switch n, _ := strconv.Atoi(name); {
	case name == "[":
		return ToPlayer(player.ChangeSpeed(-1))
	case name == "]":
		return ToPlayer(player.ChangeSpeed(1))
	case name == "w" && m.Editor.Editable():
		return ToEditor(editor.NextWall{})
	case name == "?" && !m.Embedded:
		return Send(message.ShowShortcuts{})
	case n >= 1 && n <= len(lesson.All()) && m.View == store.Watch && !m.Embedded && !m.Tour.On:
		return ToWatch(watch.Choose(lesson.All()[n-1].ID))
	}
	return nil
}

// EnterStage reports that Tab has brought the keyboard to the stage.
type EnterStage struct{}

func (EnterStage) apply(m *Model) {
	switch p := m.Player(); {
	case m.SelectedCell() >= 0:
	case m.View == store.Practice:
		toPractice{practice.EnterStage{}}.apply(m)
	case p != nil && !p.Playing:
		toEditor{editor.EnterStage{}}.apply(m)
	}
}

// SetCharacterKeys switches the shortcuts that are a single character on or off.
type SetCharacterKeys bool

func (s SetCharacterKeys) apply(m *Model) { m.CharacterKeys = bool(s) }
