package model

import (
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
)

// ToEditor addresses an action to the editor.
func ToEditor(a editor.Action) Action { return toEditor{a} }

// ToPlayer addresses an action to the screen's player, if it has one.
func ToPlayer(a player.Action) Action { return toPlayer{a} }

// ToWatch addresses an action to Watch.
func ToWatch(a watch.Action) Action { return toWatch{a} }

// ToCompare addresses an action to Compare.
func ToCompare(a compare.Action) Action { return toCompare{a} }

// ToPractice addresses an action to Practice.
func ToPractice(a practice.Action) Action { return toPractice{a} }

// ToCheck addresses an action to Your code.
func ToCheck(a check.Action) Action { return toCheck{a} }

// ToTour addresses an action to the tour.
func ToTour(a tour.Action) Action { return toTour{a} }

// ToExplain addresses an action to the interviewer's questions.
func ToExplain(a explain.Action) Action { return toExplain{a} }

// ToChecklist addresses an action to the checklist.
func ToChecklist(a checklist.Action) Action { return toChecklist{a} }

// ToPresent addresses an action to Present.
func ToPresent(a present.Action) Action { return toPresent{a} }

// ToSaved addresses an action to the saved arrays.
func ToSaved(a saved.Action) Action { return toSaved{a} }

// Send routes a message that does not come from a feature.
func Send(msg message.Message) Action { return send{msg} }

type (
	toEditor    struct{ a editor.Action }
	toPlayer    struct{ a player.Action }
	toWatch     struct{ a watch.Action }
	toCompare   struct{ a compare.Action }
	toPractice  struct{ a practice.Action }
	toCheck     struct{ a check.Action }
	toTour      struct{ a tour.Action }
	toExplain   struct{ a explain.Action }
	toChecklist struct{ a checklist.Action }
	toPresent   struct{ a present.Action }
	toSaved     struct{ a saved.Action }
	send        struct{ msg message.Message }
)

func (t toEditor) apply(m *Model)    { m.Editor.Update(t.a) }
func (t toWatch) apply(m *Model)     { m.Watch.Update(t.a) }
func (t toCompare) apply(m *Model)   { m.Compare.Update(t.a) }
func (t toCheck) apply(m *Model)     { m.Check.Update(t.a) }
func (t toTour) apply(m *Model)      { m.Tour.Update(t.a) }
func (t toExplain) apply(m *Model)   { m.Explain.Update(t.a) }
func (t toChecklist) apply(m *Model) { m.Checklist.Update(t.a) }
func (t toPresent) apply(m *Model)   { m.Present.Update(t.a) }
func (t toSaved) apply(m *Model)     { m.Saved.Update(t.a) }

// Practice loads arrays, so it takes actions only while its own is the one that is shown.
func (t toPractice) apply(m *Model) {
	if m.Screen == m.Practice {
		m.Practice.Update(t.a)
	}
}

func (t toPlayer) apply(m *Model) {
	if p := m.Screen.Player(); p != nil {
		p.Update(t.a)
	}
}
