package practice

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func jumps(nums ...int) *Jumps {
	truth, _ := solver.Solve(nums)
	return NewJumps(nums, truth)
}

func predict(t *testing.T, id string, nums ...int) *Predict {
	l, _ := lesson.ByID(id)
	truth, _ := solver.Solve(nums)
	p := NewPredict(l, nums, truth)
	t.Cleanup(p.Close)
	return p
}

func wantSaid(t *testing.T, e Exercise, part string) {
	t.Helper()
	if s := e.Status(); !strings.Contains(s.Prompt.String()+" "+s.Feedback.String(), part) {
		t.Errorf("%q and %q lack %q", s.Prompt, s.Feedback, part)
	}
}

func TestPuzzlesAreWorthSolving(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		impossible, traps, distinct := 0, 0, map[string]bool{}
		for seed := range uint64(90) {
			nums := Puzzle(level, seed)
			if !slices.Equal(nums, Puzzle(level, seed)) || len(nums) != 5+level {
				t.Fatalf("level %d, seed %d: %v", level, seed, nums)
			}
			distinct[text.Route(nums[:6])] = true
			if !solver.CanJump(nums) {
				impossible++
			} else if problem.Reach.Fools(mistake.Longest, nums) {
				traps++
			}
		}
		if impossible < 20 || impossible > 45 || traps < 20 || len(distinct) < 50 {
			t.Errorf("level %d: %d impossible, %d traps, %d distinct", level, impossible, traps, len(distinct))
		}
	}
}

func TestJumpsNameTheFirstCostlyChoice(t *testing.T) {
	j := jumps(1, 2, 3, 1, 1, 4)
	for _, cell := range []int{1, 3, 4, 5} {
		j.Pick(cell)
	}
	wantSaid(t, j, "You made it in 4 jumps. The fewest possible is 3")
	if !j.Status().Solved {
		t.Error("reaching the flag does not win")
	}
	wantSaid(t, j, "From index 1, index 2 was the better jump")
}

func TestJumpsBackHintAndWall(t *testing.T) {
	j := jumps(2, 2, 0, 0)
	j.Pick(2)
	wantSaid(t, j, "Stuck")
	j.Back()
	j.Hint()
	wantSaid(t, j, "Index 1 lands farthest")
	j.ToggleImpossible()
	j.Pick(2)
	wantSaid(t, j, "Index 1 holds 2, and jumps past index 2")

	j = jumps(3, 2, 1, 0, 4)
	j.ToggleImpossible()
	j.Pick(3)
	if !j.Status().Solved {
		t.Errorf("%+v", j.Status())
	}
}

func drawn(j *Jumps) picture.Picture {
	p := picture.Blank(j.nums, 0, len(j.nums))
	j.Draw(&p)
	return p
}

func TestTheBallShowsEachOutcome(t *testing.T) {
	j := jumps(2, 2, 0, 0)
	p := drawn(j)
	for i, c := range p.All() {
		if (c.State == picture.InReach) != (i == 1 || i == 2) {
			t.Errorf("index %d has the state %d", i, c.State)
		}
	}
	j.Pick(3)
	if ball := drawn(j).Ball; ball.Cell != 0 || ball.Miss != (picture.Miss{Aim: 3, Far: 2}) {
		t.Errorf("after a jump too far the ball is %+v", ball)
	}
	j.Pick(2)
	if ball := drawn(j).Ball; !ball.Stuck || ball.Miss != (picture.Miss{}) {
		t.Errorf("on a dead end the ball is %+v", ball)
	}
	j.GiveUp()
	if p = drawn(j); !p.AtFlag() || j.Status().Solved {
		t.Errorf("after giving up the ball is %+v", p.Ball)
	}
}

func TestOnlyAGameWithoutMistakeUndoOrHintCounts(t *testing.T) {
	for name, c := range map[string]struct {
		moves  []move
		counts bool
	}{
		"clean":             {nil, true},
		"a tap on the ball": {[]move{Pick(0)}, true},
		"too far":           {[]move{Pick(3)}, false},
		"backward":          {[]move{Pick(1), Pick(0)}, false},
		"dead end and undo": {[]move{Pick(2), TakeBack}, false},
		"hint":              {[]move{AskHint}, false},
	} {
		j := jumps(2, 2, 0, 0)
		for _, m := range append(c.moves, Pick(1), Pick(3)) {
			m.makeIn(j)
		}
		if s := j.Status(); !s.Over || s.Solved != c.counts {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestWrongPredictionsAreNamed(t *testing.T) {
	p := predict(t, "coverage", 3, 1, 1, 1, 1, 1)
	p.Pick(3)
	p.Pick(2)
	wantSaid(t, p, "You said 2, but coverage never gets smaller. Coverage is the larger of 3 and 1 + 1, which is 3.")

	p = predict(t, "coverage", 2, 3, 1, 1, 4)
	p.Pick(2)
	p.Pick(3)
	wantSaid(t, p, "You said 3, which is only the length of the jump. Coverage is")

	p = predict(t, "ranges", 2, 3, 1, 1, 1, 1)
	p.Pick(2)
	p.Pick(3)
	wantSaid(t, p, mistake.Longest.Title)

	p = predict(t, "goal", 1, 5, 0)
	p.Pick(2)
	wantSaid(t, p, mistake.Exact.Title)
}

func TestNothingShowsTheVerdictEarly(t *testing.T) {
	hides := func(e Exercise, nums []int) {
		p := picture.Blank(nums, 0, len(nums))
		e.Draw(&p)
		if len(p.Walls) > 0 || slices.ContainsFunc(p.Cells,
			func(c picture.Cell) bool { return c.State == picture.Unreachable || c.State == picture.Blocked }) {
			t.Fatalf("%T shows %+v", e, p)
		}
	}
	for nums := range gen.All(4) {
		if len(nums) < 2 {
			continue
		}
		hides(jumps(nums...), nums)
		for id := range quizzes {
			p := predict(t, id, nums...)
			for p.Wait() != ForAnswer {
				hides(p, nums)
				p.Pick(1)
				hides(p, nums)
				p.Continue()
			}
			hides(p, nums)
			p.Conclude(solver.CanJump(nums))
			if !p.Status().Over {
				t.Fatalf("%s on %v does not end", id, nums)
			}
			wantSaid(t, p, "Right.")
		}
	}
}
