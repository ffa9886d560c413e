// Package compare sets the approaches side by side: in a race on the shared
// array, and in a chart of their work. It also shows the common mistakes.
package compare

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/screen"
)

// A Compare is the state of the Compare view. It is a [screen.Screen].
type Compare struct {
	*screen.Base
	Growth       Growth
	ShowsAll     bool             // every approach has a lane, and not only the main ones
	ShowMistakes bool             // the mistakes are shown in place of the race and the chart
	Mistake      *mistake.Mistake // the one that is open, if any

	race   *race // nil until it is needed, like its player
	player *player.Player
}

// New returns the view before anything has run.
func New(b *screen.Base) *Compare {
	c := &Compare{Base: b}
	Reset{}.apply(c)
	return c
}

// An Action is something that the user does in Compare, other than playing.
type Action interface{ apply(*Compare) }

// Update applies an action.
func (c *Compare) Update(a Action) { a.apply(c) }

// lessons returns the approaches that have a lane.
func (c *Compare) lessons() []*lesson.Lesson {
	if c.ShowsAll {
		return lesson.For(c.Problem)
	}
	return lesson.MainFor(c.Problem)
}

// HasMoreLanes reports whether the problem has approaches besides the main ones.
func (c *Compare) HasMoreLanes() bool {
	return len(lesson.For(c.Problem)) > len(lesson.MainFor(c.Problem))
}

// Player returns the player of the race.
func (c *Compare) Player() *player.Player {
	if c.player == nil {
		c.race = newRace(c.lessons(), c.Array.Nums())
		c.player = player.New(c.race, c.Stage)
	}
	return c.player
}

func (c *Compare) Cells() screen.CellMode { return screen.ReadOnly }

func (c *Compare) Locate(p *link.Place) {
	p.View, p.Step = link.Compare, c.Player().Target()
	if c.ShowMistakes {
		p.Mistakes, p.Mistake = true, c.Mistake
	}
}

func (c *Compare) ArrayChanged() {
	c.player.Close()
	c.race, c.player = nil, nil
}

// Busy reports whether the chart needs more of [Compare.Work].
func (c *Compare) Busy() bool { return !c.ShowMistakes && !c.Growth.Done() }

// Work does a part of the work for the chart.
func (c *Compare) Work() { c.Growth.count(player.StepsPerTick / 2) }

// Reset starts everything again for the current problem.
type Reset struct{}

func (Reset) apply(c *Compare) {
	c.Mistake = nil
	if len(c.Problem.Mistakes) > 0 {
		c.Mistake = c.Problem.Mistakes[0]
	}
	c.restart()
}

// restart drops the race and the chart, for other lanes.
func (c *Compare) restart() {
	c.ArrayChanged()
	c.Growth.restart()
	// The chart leaves out the wrong approaches, since their speed does not matter.
	c.Growth.lessons = slices.DeleteFunc(c.lessons(), func(l *lesson.Lesson) bool { return l.Group == lesson.Wrong })
}

// ShowAll gives every approach a lane and a line in the chart, or only the main ones. The clock stays where it is.
type ShowAll bool

func (all ShowAll) apply(c *Compare) {
	clock := c.Player().Target()
	c.ShowsAll = bool(all)
	c.restart()
	c.Player().Update(player.JumpTo(clock))
}
