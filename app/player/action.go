package player

import "math"

// An Action is a use of the play controls.
type Action interface{ apply(*Player) }

// Update applies an action.
func (p *Player) Update(a Action) { a.apply(p) }

// Seek pauses and goes to a position, or as near as there is one.
type Seek int

// ToEnd seeks the last position.
const ToEnd Seek = math.MaxInt

func (s Seek) apply(p *Player) {
	p.Playing, p.target, p.stage.Selected = false, max(int(s), 0), -1
	p.work()
}

// JumpTo is like [Seek], without any animation and without ending the selection.
type JumpTo int

func (j JumpTo) apply(p *Player) {
	selected := p.stage.Selected
	Seek(j).apply(p)
	p.stage.Selected = selected
	p.stage.Finish()
}

// Step pauses and moves by a number of positions.
type Step int

func (s Step) apply(p *Player) { Seek(p.Target() + int(s)).apply(p) }

// Stop pauses, and abandons any seek where it has got to.
type Stop struct{}

func (Stop) apply(p *Player) { p.Playing, p.target = false, p.Pos() }

// PlayPause plays or pauses. At the end it plays again from the start.
type PlayPause struct{}

func (PlayPause) apply(p *Player) {
	if p.Playing {
		Stop{}.apply(p)
		return
	}
	if p.AtEnd() {
		Seek(0).apply(p)
	}
	Seek(p.Pos() + 1).apply(p)
	p.Playing, p.due = !p.AtEnd(), 0
}

// SetSpeed picks the speed nearest to this one.
type SetSpeed Speed

func (s SetSpeed) apply(p *Player) { p.stage.Speed = min(max(Speed(s), 0), Speed(len(speeds)-1)) }

// ChangeSpeed moves by a number of speeds, among those that the run has.
type ChangeSpeed Speed

func (c ChangeSpeed) apply(p *Player) {
	if p.HasSpeeds() {
		SetSpeed(min(p.Speed()+Speed(c), p.topSpeed())).apply(p)
	}
}
