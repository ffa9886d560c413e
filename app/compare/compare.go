// Package compare sets the approaches side by side: in a race on the shared
// array, and in a chart of their work. It also shows the common mistakes.
package compare

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Compare is the state of the Compare view.
type Compare struct {
	Growth       Growth
	ShowMistakes bool // in place of the race and the chart
	Mistake      int  // the index in [mistake.All] of the one that is open

	array  *array.Array
	stage  *player.Stage
	speed  *player.Speed
	race   *race // nil until it is needed, like its player
	player *player.Player
	out    message.Outbox
}

// New returns the view before anything has run.
func New(a *array.Array, stage *player.Stage, speed *player.Speed) *Compare {
	return &Compare{array: a, stage: stage, speed: speed}
}

// An Action is something that the user does in Compare, other than playing.
type Action interface{ apply(*Compare) }

// Update applies an action.
func (c *Compare) Update(a Action) []message.Message {
	a.apply(c)
	return c.out.Take()
}

// Player returns the player of the race.
func (c *Compare) Player() *player.Player {
	if c.race == nil {
		c.race = newRace(c.array.Nums())
		c.player = player.New(c.race, c.stage, c.speed)
	}
	return c.player
}

// Reset forgets all that depends on the array.
func (c *Compare) Reset() {
	if c.race != nil {
		c.race.Close()
	}
	c.race, c.player = nil, nil
}

// Busy reports whether the chart needs more of [Compare.Work].
func (c *Compare) Busy() bool { return !c.Growth.Done() }

// Work does a part of the work for the chart.
func (c *Compare) Work() { c.Growth.count(player.StepsPerTick / 2) }

// A Preset is an array on which the race makes one point.
type Preset struct {
	Name string
	array.Spec
}

// Presets returns the presets.
func Presets() []Preset {
	return []Preset{
		{"Fool the longest jump", array.Spec{Nums: mistake.Longest.Smallest()}},
		{"Blow up the recursion", array.Spec{Recipe: gen.Recipe{Shape: gen.Descending, N: 16}}},
		{"Slow down the table", array.Spec{Recipe: gen.Recipe{Shape: gen.Ones, N: 200}}},
	}
}

// Race plays the race on the preset with this index.
type Race int

func (i Race) apply(c *Compare) {
	c.out.Send(message.Open{Array: &Presets()[i].Spec, Step: new(0), Play: true})
}

// ShowMistakes shows the mistakes, or else the race and the chart.
type ShowMistakes bool

func (s ShowMistakes) apply(c *Compare) {
	c.ShowMistakes = bool(s)
	c.out.Send(message.Pause{})
}

// OpenMistake opens the mistake with this index.
type OpenMistake int

func (i OpenMistake) apply(c *Compare) {
	c.Mistake = int(i)
	c.out.Send(message.ScrollToResult{})
}

// TraceMistake steps through the open mistake's code, on its smallest counterexample.
type TraceMistake struct{}

func (TraceMistake) apply(c *Compare) {
	m := mistake.All()[c.Mistake]
	c.out.Send(message.OpenCode{Text: m.Code(mistake.Faulty), Language: trace.Python, TraceOn: m.Smallest()})
}
