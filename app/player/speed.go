package player

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/text"
)

// A Speed is an index into [Player.SpeedNames].
type Speed int

var speeds = [...]float64{0.5, 1, 2, 4, 10, 100, 1e3, 1e4, 1e5, 1e6}

// NormalSpeed is 1×.
const NormalSpeed Speed = 1

// Factor returns how many times faster than normal s is.
func (s Speed) Factor() float64 { return speeds[s] }

// SpeedOf returns the speed with this factor, or [NormalSpeed] if there is none.
func SpeedOf(factor float64) Speed {
	if i := slices.Index(speeds[:], factor); i >= 0 {
		return Speed(i)
	}
	return NormalSpeed
}

// topSpeed returns the highest speed that the run has a use for. Every run has
// those up to 10×; a higher one must leave it more than a second long.
func (p *Player) topSpeed() Speed {
	last, _ := p.Total()
	top := SpeedOf(10)
	for int(top)+1 < len(speeds) && float64(last) >= 1.5*speeds[top+1] {
		top++
	}
	return top
}

// Speed returns the chosen speed, or the run's top speed if that is lower.
func (p *Player) Speed() Speed { return min(p.stage.Speed, p.topSpeed()) }

// SpeedNames returns the names of the speeds that the run has, from the slowest.
func (p *Player) SpeedNames() []string {
	names := []string{"0.5×"}
	for _, s := range speeds[1 : p.topSpeed()+1] {
		names = append(names, text.Short(int(s))+"×")
	}
	return names
}
