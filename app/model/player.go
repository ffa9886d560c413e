package model

import (
	"math"

	"github.com/jumpgame/jumpgame/app/text"
)

// Work is counted in steps, not in time, so that it is the same on every device.
const (
	StepBudget = 10_000_000 // no run goes on past this
	sliceSteps = 400_000    // the most that one action runs, for each job
	eagerSteps = 20_000     // the same, for a job that an edit starts
)

// A timeline is something that the player can move through. Finding a
// position, and finding the last one, may each take many slices.
type timeline interface {
	pos() int
	seek(pos, quota int) (arrived bool)
	count(quota int)
	total() (last int, known bool)
	stride() float64 // positions a second, at normal speed
	close()
}

// A Speed is an index into [Speeds].
type Speed int

var speeds = [...]float64{0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6}

const normalSpeed Speed = 1

// Speeds returns the names of the speeds, from the slowest.
func Speeds() []string {
	names := []string{"0.5×"}
	for _, s := range speeds[1:] {
		names = append(names, text.Short(int(s))+"×")
	}
	return names
}

// A Player is the play controls.
type Player struct {
	Playing bool
	Speed   Speed

	line   timeline
	target int     // the position that was asked for
	due    float64 // positions that playing has earned and not yet moved
	phase  float64 // how far the latest motion has come, from 0 to 1
}

// Pos returns the position that is shown.
func (p *Player) Pos() int { return p.line.pos() }

// Target returns the position that was asked for. The player may still be on
// its way there.
func (p *Player) Target() int {
	last, _ := p.Total()
	return min(p.target, last)
}

// Total returns the last position, or a lower bound while it is not known.
func (p *Player) Total() (last int, known bool) {
	last, known = p.line.total()
	return max(last, p.Pos()), known
}

// Seeking reports whether the player is still on its way to the target.
func (p *Player) Seeking() bool { return !p.Playing && p.Pos() != p.target }

// AtEnd reports whether the last position is shown.
func (p *Player) AtEnd() bool {
	last, known := p.line.total()
	return known && p.Pos() >= last
}

// Hurried reports whether steps pass too fast to be read aloud.
func (p *Player) Hurried() bool { return p.Seeking() || p.Playing && p.Speed > normalSpeed }

// Phase returns how far the latest motion has come, from 0 to 1.
func (p *Player) Phase() float64 { return p.phase }

func (p *Player) rate() float64 { return speeds[p.Speed] * p.line.stride() }

func (p *Player) busy() bool {
	_, known := p.line.total()
	return !known || p.Pos() != p.target
}

func (p *Player) close() {
	if p.line != nil {
		p.line.close()
	}
}

// animate moves the motion on and, while playing, the target.
func (p *Player) animate(seconds float64) {
	duration := 0.4
	if p.Playing {
		duration = min(duration, 0.8/p.rate())
		p.due += seconds * p.rate()
		whole := math.Floor(p.due)
		p.target, p.due = p.Pos()+int(whole), p.due-whole
	}
	p.phase = min(p.phase+seconds/duration, 1)
}

// restart puts the player at rest, on a new timeline for the current state.
func (m *Model) restart() {
	p := &m.Player
	p.close()
	m.Trainer.Exercise = nil
	m.fitCamera()
	switch m.View {
	case Practice:
		m.startExercise()
		p.line = noTimeline{m.Trainer.Exercise}
	case Check:
		p.line = noTimeline{}
	case Watch:
		p.line = newRun(m.Lesson.Approach, m.Array.nums)
	case Compare:
		p.line = newRace(m.Array.nums)
		m.Mistakes.try(&m.Array)
	}
	p.target, p.Playing, p.phase = 0, false, 1
	p.line.count(eagerSteps)
}

// work spends a slice on reaching the target, or else on finding the total.
func (m *Model) work() {
	p := &m.Player
	from := p.Pos()
	if p.line.seek(p.target, sliceSteps) {
		p.target = p.Pos()
		p.line.count(sliceSteps)
	}
	if p.AtEnd() {
		p.Playing = false
	}
	if p.Pos() == from {
		return
	}
	// Only a single step forward, at a pace the eye can follow, is animated.
	if p.phase = 1; p.Pos() == from+1 && (!p.Playing || p.rate() < 20) {
		p.phase = 0
	}
	if f, ok := m.Frame(); ok {
		m.Camera.reveal(f.At)
	} else {
		m.Camera.reveal(0)
	}
}

// Seek pauses and goes to a position, or as near as there is one.
type Seek int

// ToEnd seeks the last position.
const ToEnd Seek = math.MaxInt

func (s Seek) apply(m *Model) {
	m.Selected, m.Player.Playing, m.Player.target = -1, false, max(int(s), 0)
	m.work()
}

// arriveAt seeks without any motion.
func (m *Model) arriveAt(step int) {
	Seek(step).apply(m)
	m.Player.phase = 1
	m.Camera.moveTo(m.Camera.goal)
}

// Step pauses and moves by a number of positions.
type Step int

func (s Step) apply(m *Model) { Seek(m.Player.Target() + int(s)).apply(m) }

// Stop pauses, and abandons any seek where it has got to.
type Stop struct{}

func (Stop) apply(m *Model) { m.Player.Playing, m.Player.target = false, m.Player.Pos() }

// PlayPause plays or pauses. At the end it plays again from the start.
type PlayPause struct{}

func (PlayPause) apply(m *Model) {
	p := &m.Player
	if p.Playing {
		Stop{}.apply(m)
		return
	}
	if p.AtEnd() {
		Seek(0).apply(m)
	}
	Seek(p.Pos() + 1).apply(m)
	p.Playing, p.due = !p.AtEnd(), 0
}

// SetSpeed picks the speed nearest to this one.
type SetSpeed Speed

func (s SetSpeed) apply(m *Model) { m.Player.Speed = min(max(Speed(s), 0), Speed(len(speeds)-1)) }
