// Package compare sets the approaches side by side: in a race on the shared
// array, and in a chart of their work. It also tries the common mistakes.
package compare

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Compare is the state of the Compare view.
type Compare struct {
	Growth   Growth
	Mistakes Mistakes

	array  *array.Array
	stage  *player.Stage
	speed  *player.Speed
	race   *race // nil until it is needed, like its player
	player *player.Player
	out    message.Outbox
}

// New returns the view before anything has run.
func New(a *array.Array, stage *player.Stage, speed *player.Speed) *Compare {
	return &Compare{array: a, stage: stage, speed: speed, Mistakes: Mistakes{array: a}}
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
		c.Mistakes.try()
	}
	return c.player
}

// Reset forgets all that depends on the array.
func (c *Compare) Reset() {
	if c.race != nil {
		c.race.Close()
	}
	c.race, c.player, c.Mistakes = nil, nil, Mistakes{Shown: c.Mistakes.Shown, array: c.array}
}

// Busy reports whether the chart or the mistakes need more of [Compare.Work].
func (c *Compare) Busy() bool { return !c.Growth.Done() || !c.Mistakes.done() }

// Work does a part of the work for the chart and the mistakes.
func (c *Compare) Work() {
	c.Mistakes.try()
	c.Growth.count(player.StepsPerTick / 2)
}

// LoadWorst races on an array of one of the shapes in [lesson.WorstCases].
type LoadWorst gen.Shape

func (shape LoadWorst) apply(c *Compare) {
	const cells = 200 // enough to tell n from n², and few enough to watch
	c.out.Send(message.Open{Array: &array.Spec{Recipe: gen.Recipe{Shape: gen.Shape(shape), N: cells}}, Play: true}, message.ScrollToTop{})
}

// WatchLongestFail plays the longest jump on the smallest array that fools it.
type WatchLongestFail struct{}

func (WatchLongestFail) apply(c *Compare) {
	c.out.Send(message.Open{Array: &array.Spec{Nums: mistake.Longest.Smallest()}, Approach: "longest", InWatch: true, Play: true})
}
