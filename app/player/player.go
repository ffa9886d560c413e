// Package player moves through a timeline in time, and keeps the stage on the
// cells that the current event is about.
package player

import (
	"math"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/trace"
)

// No update runs more steps than these for one job, so that long work never
// blocks the page.
const (
	StepsPerTick      = 50_000
	stepsAtStart      = 5_000 // the limit for a job that an edit starts
	stepsPerPacedMove = 300_000
)

// A Paced timeline chooses its own number of positions a second, whatever the player's speed. It
// moves by many at a time, every [PacedSeconds], and its picture shows the way there.
type Paced interface{ PositionsPerSecond() float64 }

// PacedSeconds is the time between two moves of a [Paced] timeline that plays.
const PacedSeconds = 0.5

// A Player is a position in a timeline, with the play controls.
type Player struct {
	Playing bool

	timeline trace.Timeline
	stage    *Stage
	target   int     // the position that was asked for
	due      float64 // the fraction of a position that has passed since the last move
}

// New returns a player at position 0. Players may share a stage.
func New(t trace.Timeline, stage *Stage) *Player {
	t.Count(stepsAtStart)
	return &Player{timeline: t, stage: stage}
}

// Close frees the timeline. A nil player has none.
func (p *Player) Close() {
	if p != nil {
		p.timeline.Close()
	}
}

// Source returns the timeline if it is a run of code, and otherwise nil.
func (p *Player) Source() trace.Source {
	s, _ := p.timeline.(trace.Source)
	return s
}

// Pos returns the position that is shown.
func (p *Player) Pos() int { return p.timeline.Pos() }

// Target returns the position that was asked for, which may not be shown yet.
func (p *Player) Target() int {
	last, _ := p.Total()
	return min(p.target, last)
}

// Total returns the last position, or a lower bound while it is not known.
func (p *Player) Total() (last int, known bool) {
	last, known = p.timeline.Total()
	return max(last, p.Pos()), known
}

// Seeking reports whether the player is still on its way to the target.
func (p *Player) Seeking() bool { return !p.Playing && p.Pos() != p.target }

// AtEnd reports whether the last position is shown.
func (p *Player) AtEnd() bool {
	last, known := p.timeline.Total()
	return known && p.Pos() >= last
}

// TooFastToRead reports whether steps pass too fast for a screen reader.
func (p *Player) TooFastToRead() bool { return p.Seeking() || p.Playing && p.stage.Speed > NormalSpeed }

// Busy reports whether the target or the total is still to be found.
func (p *Player) Busy() bool {
	_, known := p.timeline.Total()
	return !known || p.Pos() != p.target
}

// HasSpeeds reports whether the user can choose the speed.
func (p *Player) HasSpeeds() bool { return !p.paced() }

func (p *Player) paced() bool {
	_, paced := p.timeline.(Paced)
	return paced
}

// rate returns the positions a second at which the player plays.
func (p *Player) rate() float64 {
	if t, ok := p.timeline.(Paced); ok {
		return t.PositionsPerSecond()
	}
	return p.Speed().Factor() * 1.1
}

// UntilNext returns the seconds until a player that plays is due to move.
func (p *Player) UntilNext() float64 {
	if p.paced() {
		return PacedSeconds
	}
	return (1 - p.due) / p.rate()
}

// Tick lets time pass, and does a part of any pending work.
func (p *Player) Tick(seconds float64) {
	if p.Playing {
		const late = 0.1 // seconds; a page that was hidden or busy for longer resumes where it was
		seconds = min(seconds, p.UntilNext()+late)
		whole, fraction := math.Modf(p.due + seconds*p.rate())
		p.target, p.due = p.Pos()+int(whole), fraction
	}
	p.work()
}

// work moves toward the target and, once there, counts toward the total.
func (p *Player) work() {
	from, quota := p.Pos(), StepsPerTick
	if p.Playing && p.paced() {
		quota = stepsPerPacedMove
	}
	arrived := p.timeline.Seek(p.target, quota)
	if arrived {
		p.target = p.Pos()
		p.timeline.Count(quota)
	}
	if p.Pos() != from {
		p.animate(p.Pos() - from)
		p.RevealEvent()
	}
	if p.AtEnd() {
		p.Playing = false
	}
}

// animate says how the stage shows a move by some positions. In a run of code, only a single step
// forward, at a pace that the eye can follow, is animated.
func (p *Player) animate(moved int) {
	const fastest, share = 20, 0.8 // steps a second, and how much of a step's time its motion may take
	switch {
	case p.Playing && p.paced():
		p.stage.Animate(picture.Transition{Kind: picture.Step, Seconds: PacedSeconds})
	case moved == 1 && !p.Playing:
		p.stage.Animate(picture.Transition{Kind: picture.Step})
	case moved == 1 && p.rate() < fastest:
		p.stage.Animate(picture.Transition{Kind: picture.Step, Seconds: min(share/p.rate(), picture.StepSeconds)})
	case moved == -1:
		p.stage.Animate(picture.Transition{Kind: picture.Scroll})
	default:
		p.stage.Finish()
	}
}

// RevealEvent scrolls the stage to the cells that the current event is about.
func (p *Player) RevealEvent() {
	if s := p.Source(); s != nil {
		marks := s.Event().Marks
		for k, m := range marks {
			p.stage.RevealWith(m.Cell, marks[max(k-1, 0)].Cell)
		}
	}
}
