package replay_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// checkFrame compares c with a plain fold of the first k steps.
func checkFrame(t *testing.T, c *replay.Cursor, steps []solver.Step, k, n int) {
	t.Helper()
	var last solver.Step
	marks, calls := make([]solver.Mark, n), make([]int, n)
	for _, last = range steps[:k] {
		if m := last.Mark; m.Kind != solver.Unmarked {
			marks[m.Cell] = m
		}
		if last.Mark.Kind == solver.Called {
			calls[last.Mark.Cell]++
		}
	}
	if c.Pos() != k || c.Step() != last {
		t.Fatalf("at %d with %+v, want %d with %+v", c.Pos(), c.Step(), k, last)
	}
	for i, want := range marks {
		if got := c.Mark(i); got.Kind != want.Kind || got.Note != min(want.Note, n) {
			t.Fatalf("at %d, cell %d has %+v, want %+v", k, i, got, want)
		}
		if got := c.Calls(i); got != calls[i] {
			t.Fatalf("at %d, cell %d has %d calls, want %d", k, i, got, calls[i])
		}
	}
}

func TestSingleStepsBothWays(t *testing.T) {
	for nums := range gen.All(3) {
		for _, a := range solver.AllApproaches() {
			steps := slices.Collect(a.Steps(nums))
			c := replay.New(a, nums)
			for k := range 2*len(steps) + 1 {
				k = min(k, 2*len(steps)-k)
				c.Seek(k, 1)
				checkFrame(t, c, steps, k, len(nums))
			}
			c.Close()
		}
	}
}

func TestSeekEqualsStepping(t *testing.T) {
	rng := gen.NewRand(2)
	for _, shape := range gen.Shapes() {
		// The slowest runs here are several windows long.
		for _, a := range solver.AllApproaches() {
			nums := gen.Recipe{Shape: shape, N: 170, Seed: 3}.Make()
			if a.ID == "recursion" {
				nums = gen.Recipe{Shape: shape, N: 15, Seed: 3}.Make() // its worst run is exponential
			}
			steps := slices.Collect(a.Steps(nums))
			c := replay.New(a, nums)
			for _, k := range []int{len(steps), len(steps) - 4095, len(steps), len(steps) - 4096, -3} {
				c.Seek(k, math.MaxInt)
				checkFrame(t, c, steps, max(k, 0), len(nums))
			}
			for range 40 {
				k := rng.IntN(len(steps) + 5)
				for !c.Seek(k, 1+rng.IntN(900)) {
					checkFrame(t, c, steps, c.Pos(), len(nums))
				}
				checkFrame(t, c, steps, min(k, len(steps)), len(nums))
			}
			c.Close()
		}
	}
}

func TestMeterKeepsToItsQuota(t *testing.T) {
	nums := gen.Recipe{Shape: gen.Ones, N: 30}.Make()
	for _, a := range solver.AllApproaches() {
		steps := slices.Collect(a.Steps(nums))
		m := replay.NewMeter(a, nums)
		if !m.RunTo(10, 1000) || m.Last().Reads != 10 {
			t.Errorf("%s: stopped at %+v, want 10 reads", a.ID, m.Last())
		}
		for before := m.Steps(); !m.Run(7); before += 7 {
			if m.Steps() != before+7 {
				t.Fatalf("%s: a slice of 7 went from %d to %d", a.ID, before, m.Steps())
			}
		}
		if m.Steps() != len(steps) || m.Last() != steps[len(steps)-1] {
			t.Errorf("%s: ended at %d with %+v", a.ID, m.Steps(), m.Last())
		}
		m.Close()
	}
}

func TestAMeterReportsEachRead(t *testing.T) {
	nums := []int{2, 3, 0, 1, 0, 2, 1}
	for _, a := range append(solver.AllApproaches(), solver.FewestApproaches()...) {
		m, reported := replay.NewMeter(a, nums), 0
		m.OnRead = func(int) { reported++ }
		m.Run(1000)
		m.Close()
		if _, reads := a.Run(nums); reported != reads {
			t.Errorf("%s reads %d cells, and %d are reported", a.ID, reads, reported)
		}
	}
}
