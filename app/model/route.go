package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/watch"
)

// ToEditor addresses an action to the editor.
func ToEditor(a editor.Action) Action { return toEditor{a} }

// ToPlayer addresses an action to the current view's player, if it has one.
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

// ToSaved addresses an action to the saved arrays.
func ToSaved(a store.SavedAction) Action { return toSaved{a} }

// Send routes a message that does not come from a feature.
func Send(msg message.Message) Action { return send{msg} }

type (
	toEditor   struct{ a editor.Action }
	toPlayer   struct{ a player.Action }
	toWatch    struct{ a watch.Action }
	toCompare  struct{ a compare.Action }
	toPractice struct{ a practice.Action }
	toCheck    struct{ a check.Action }
	toTour     struct{ a tour.Action }
	toSaved    struct{ a store.SavedAction }
	send       struct{ msg message.Message }
)

func (t toEditor) apply(m *Model)  { m.route(m.Editor.Update(t.a)) }
func (t toWatch) apply(m *Model)   { m.route(m.Watch.Update(t.a)) }
func (t toCompare) apply(m *Model) { m.route(m.Compare.Update(t.a)) }
func (t toCheck) apply(m *Model)   { m.route(m.Check.Update(t.a)) }
func (t toTour) apply(m *Model)    { m.route(m.Tour.Update(t.a)) }
func (t toSaved) apply(m *Model)   { m.route(m.Saved.Update(t.a)) }
func (s send) apply(m *Model)      { m.route([]message.Message{s.msg}) }

func (t toPractice) apply(m *Model) {
	if m.View == store.Practice {
		m.route(m.Practice.Update(t.a))
	}
}

func (t toPlayer) apply(m *Model) {
	if p := m.Player(); p != nil {
		switch t.a.(type) {
		case player.Seek, player.Step, player.PlayPause:
			m.Editor.Update(editor.Deselect{})
		}
		p.Update(t.a)
	}
}

// route acts on each message, or passes it on as an effect.
func (m *Model) route(messages []message.Message) {
	for _, msg := range messages {
		switch msg := msg.(type) {
		case message.Notice:
			m.Notice = Notice{msg, m.Notice.Serial + 1}
		case message.Open:
			m.open(msg)
		case message.OpenCode:
			m.openCode(msg)
		case message.Recorded:
			m.Compare.Update(compare.Enter(msg))
		case message.AnimateSlowly:
			m.Stage.AnimateSlowly()
		case message.StartDemo:
			m.startDemo(msg)
		case message.EndDemo:
			m.show(m.home())
		case message.ArrayChanged:
			m.resetRuns()
			m.revealed = false
		case message.CellClicked:
			m.Practice.Update(practice.Deselect{})
			toPractice{practice.Pick(msg)}.apply(m)
		case message.Pause:
			toPlayer{player.Stop{}}.apply(m)
		case message.Rewind:
			m.goToStep(0)
			m.Stage.Reveal(m.SelectedCell())
		case message.SaveNow:
			Persist{All: true}.apply(m)
		case message.Replaced:
			m.Store.AddRecent(string(msg))
		default:
			m.effects.Send(msg)
		}
	}
}

func (m *Model) open(o message.Open) {
	if o.InWatch {
		SetView(store.Watch).apply(m)
	}
	m.Watch.Update(watch.Choose(o.Approach))
	toPractice{practice.Choose(o.Approach)}.apply(m)
	if o.Array != nil {
		toEditor{editor.Load{Spec: *o.Array, Origin: array.Given}}.apply(m)
	}
	if o.Step != nil {
		toPlayer{player.Seek(*o.Step)}.apply(m)
	}
	if o.Play {
		toPlayer{player.PlayPause{}}.apply(m)
	}
}

// OpenFile brings a file that the user has picked or dropped. In Your code it may
// hold code, and anywhere else it holds an array.
type OpenFile store.File

func (f OpenFile) apply(m *Model) {
	if m.View == store.Check {
		if draft, isCode := check.FileDraft(store.File(f)); isCode {
			toCheck{check.OpenFile(draft)}.apply(m)
			return
		}
	}
	toEditor{editor.OpenFile(f)}.apply(m)
}

func (m *Model) openCode(o message.OpenCode) {
	Present(false).apply(m)
	PickView(store.Check).apply(m)
	if o.Text != "" {
		toCheck{check.Open{Code: o.Text, Language: o.Language}}.apply(m)
	}
	if o.TraceOn != nil {
		m.open(message.Open{Array: &array.Spec{Nums: o.TraceOn}})
		toCheck{check.Trace{}}.apply(m)
	}
}
