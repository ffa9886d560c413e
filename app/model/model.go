// Package model holds all of the app's state and every change to it.
//
// A [Model] changes only in [Model.Update], which takes an [Action] and
// returns the [Effect] values that the browser should carry out. Time is an
// action too: see [Tick]. Exported fields are there to be read.
package model

import (
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// An Action is something that the user or the browser did.
type Action interface{ apply(*Model) }

// A Model is the state of the app.
type Model struct {
	Array  Array
	Field  Field
	Camera Camera
	Player Player

	Growth   Growth
	Mistakes Mistakes
	Trainer  Trainer
	Checker  Checker
	Shelf    Shelf
	Movie    *export.Movie // nil unless one is being made
	Tour     *Tour         // nil unless it is on

	View     View
	Lesson   *lesson.Lesson
	Language listing.Language
	Popup    Popup
	Notice   Notice

	Selected    int  // the cell being edited, or -1
	RandomCells int  // the size of the next random array
	Embedded    bool // only the player is shown, and storage is left alone
	Presenting  bool // the player fills the screen
	PlainKeys   bool // shortcuts without a modifier are on

	env       Environment
	store     store
	hovered   int  // the cell under the mouse, or -1
	typing    bool // the next digit continues the selected cell's value
	gesture   gesture
	bookmark  bookmark
	reachWas  int // the last reachable index before the latest edit
	movieName string
	paints    int // the serial of the latest Paint
	effects   []Effect
}

// An Environment is what the app knows about where it runs.
type Environment struct {
	Storage Storage       // nil if there is none
	Page    string        // the address of the page, without its hash
	Random  func() uint64 // for keys that no other tab will choose
	Still   bool          // the user prefers reduced motion
}

// New returns the app as a first-time visitor finds it.
func New(env Environment) *Model {
	m := &Model{
		Lesson: lesson.Default(), Selected: -1, RandomCells: 12, PlainKeys: true,
		Camera: Camera{span: 10}, Player: Player{Speed: normalSpeed, phase: 1},
		Trainer: Trainer{Progress: Progress{Level: 1}}, Checker: Checker{Draft: check.Starter},
		env: env, hovered: -1,
	}
	m.Array.nums = lesson.Examples()[0].Nums()
	m.changed()
	m.showArray()
	m.effects, m.Player.phase = nil, 1
	return m
}

// Update applies an action and returns what the browser must do about it.
func (m *Model) Update(a Action) []Effect {
	a.apply(m)
	m.checkTask()
	if m.env.Still {
		m.Player.phase, m.Camera.First = 1, m.Camera.goal
	}
	effects := m.effects
	m.effects = nil
	return effects
}

// A Pace says when the model needs its next [Tick].
type Pace uint8

// The paces.
const (
	Idle      Pace = iota // not at all
	NextFrame             // something moves
	Soon                  // there is work to do: as soon as the page has had its turn
)

// Pace returns when the model needs its next [Tick].
func (m *Model) Pace() Pace {
	switch {
	case m.Player.Playing:
		return NextFrame
	case m.Player.busy(), m.View == Compare && (!m.Growth.Done() || !m.Mistakes.done()):
		return Soon
	case m.Player.phase < 1 || m.Camera.First != m.Camera.goal:
		return NextFrame
	}
	return Idle
}

// Tick lets time pass, and does a bounded slice of any work that is pending.
type Tick struct{ Seconds float64 }

func (t Tick) apply(m *Model) {
	// A page that was hidden or busy resumes where it was, without a leap.
	seconds := min(t.Seconds, 0.1)
	m.Player.animate(seconds)
	m.work()
	m.Camera.glide(seconds)
	if m.View == Compare && !m.Player.busy() {
		m.Mistakes.try(&m.Array)
		m.Growth.count(sliceSteps / 2)
	}
}

// SetStill reports whether the user prefers reduced motion.
type SetStill bool

func (s SetStill) apply(m *Model) { m.env.Still = bool(s) }
