package judge_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A busyDevice runs fake code in slices of time, between which other processes run. Each command
// gets a new slice, which favours short commands over long ones.
type busyDevice struct {
	fake
	slice  float64 // in milliseconds
	random *rand.Rand
}

func (d *busyDevice) Run(script func(*runner.Session)) {
	const others = 8
	for s := runner.Start(d, script); !s.Done(); {
		reply := d.Reply()
		for range int(reply.Millis / d.slice) {
			reply.Millis += others * d.slice * (0.5 + d.random.Float64())
		}
		s.Receive(reply)
	}
}

func busy(slice float64, millis func(n float64) float64) *busyDevice {
	return &busyDevice{fake{Millis: millis}, slice, rand.New(rand.NewPCG(1, 2))}
}

func TestLoadDoesNotMakeLinearCodeSlow(t *testing.T) {
	for _, slice := range []float64{1, 3, 10} {
		for _, perCell := range []float64{5e-5, 1e-4, 2e-4, 4e-4, 1e-2} {
			// Long arrays fit no cache, so each cell costs more.
			code := busy(slice, func(n float64) float64 { return n * perCell * math.Pow(n/2000, 0.25) })
			if v := check(code, anyCode); v.Status() != judge.Pass {
				t.Errorf("the cause is %#v", v.Cause)
			}
		}
	}
}

func TestWorkInsideBuiltInsIsSlowUnderAnyLoad(t *testing.T) {
	for _, slice := range []float64{1, 3, 10, math.Inf(1)} {
		code := busy(slice, func(n float64) float64 { return n*n/1e7 + n/1e5 })
		v := check(code, anyCode)
		expect[judge.TimeGrows](t, v)
		if !v.HotLine.InBuiltin {
			t.Errorf("the work is put on %+v", v.HotLine)
		}
	}
}

func TestAFewLongPausesAreNoEvidence(t *testing.T) {
	pauses := judge.SlowTurns - 1
	code := &fake{Millis: func(n float64) float64 {
		if n == 8000 && pauses > 0 {
			pauses--
			return 900
		}
		return n / 1e5
	}}
	expect[judge.Passed](t, check(code, anyCode))
}

func TestDoubtGivesAPassWithANote(t *testing.T) {
	code := &fake{Millis: func(n float64) float64 { return math.Pow(n, 1.6) / 1e4 }}
	expect[judge.Passed](t, check(code, anyCode), judge.ClockInDoubt)
}
