package player

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/text"
)

// A Speed is an index into [SpeedNames].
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

// SpeedNames returns the names of the speeds, from the slowest.
func SpeedNames() []string {
	names := []string{"0.5×"}
	for _, s := range speeds[1:] {
		names = append(names, text.Short(int(s))+"×")
	}
	return names
}
