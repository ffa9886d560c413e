package lesson_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// events calls f for each step of a run.
func events(l *lesson.Lesson, nums []int, f func(*lesson.Run, trace.Event)) {
	truth, _ := solver.Solve(nums)
	run := l.NewRun(nums, &truth)
	defer run.Close()
	for !run.Event().Answer.Known() {
		run.Seek(run.Pos()+1, 1)
		f(run, run.Event())
	}
}

func TestEveryApproachHasALesson(t *testing.T) {
	teaches := func(l *lesson.Lesson, a solver.Approach) bool { return l.ID == a.ID }
	if !slices.EqualFunc(lesson.All, append(solver.AllApproaches(), solver.FewestApproaches()...), teaches) {
		t.Error("the lessons are not the approaches")
	}
}

func TestEveryStepIsToldAndDrawnTruly(t *testing.T) {
	check := func(nums []int) {
		for _, l := range lesson.All {
			events(l, nums, func(run *lesson.Run, e trace.Event) {
				s := e.Sentence.String() + e.Invariant.String()
				if strings.ContainsAny(s, "#{}") || !strings.HasSuffix(s, ".") {
					t.Fatalf("%s on %v says %q", l.ID, nums, s)
				}
				p := picture.Blank(nums, -1, len(nums)+1)
				run.Draw(&p)
				for _, a := range p.Arcs {
					if a.To-a.From > nums[a.From] || a.To >= len(nums) {
						t.Fatalf("%s on %v draws the jump %+v", l.ID, nums, a)
					}
				}
				for i, c := range p.All() {
					if c.State == picture.Reachable && !solver.CanJump(nums[:i+1]) ||
						c.State == picture.OnPath && !solver.CanJump(nums[i:]) {
						t.Fatalf("%s on %v shows %s", l.ID, nums, c.Describe(i))
					}
				}
			})
		}
	}
	for nums := range gen.All(3) {
		check(nums)
	}
	for seed := range uint64(15) {
		check(gen.Recipe{Shape: gen.Reachable, N: 12, Seed: seed}.Make())
		check(gen.Recipe{Shape: gen.Unreachable, N: 12, Seed: seed}.Make())
	}
	check([]int{1, math.MaxInt, math.MaxInt, 0})
}

func TestLongestOwnsUp(t *testing.T) {
	longest, _ := lesson.ByID("longest")
	var told []string
	events(longest, []int{2, 2, 0, 0},
		func(_ *lesson.Run, e trace.Event) { told = append(told, e.Sentence.String()) })
	want := []string{
		"Start on index 0.",
		"Index 0 holds 2, so there is a jump to take.",
		"From index 0 it jumps the full 2 and lands on index 2.",
		"Index 2 holds 0: there is no jump to take.",
		"It is stuck on index 2 and answers false. That is wrong: it missed the path 0 → 1 → 3.",
	}
	if !slices.Equal(told, want) {
		t.Errorf("told:\n%s", strings.Join(told, "\n"))
	}
}

func TestExamplesSayWhatIsTrue(t *testing.T) {
	for _, e := range lesson.Examples() {
		nums := e.Nums
		if nums == nil {
			nums = e.Recipe.Make()
		}
		claims := map[string]bool{
			"10,000 cells that hold 1": len(nums) == 10_000 && slices.Max(nums) == 1,
			"A million":                len(nums) == 1_000_000,
			"classic yes":              solver.CanJump(nums),
			"classic no":               !solver.CanJump(nums),
		}
		if l, ok := lesson.ByID(e.Approach); ok {
			m := l.NewMeter(nums)
			m.Run(lesson.StepBudget)
			m.Close()
			claims["time limit exceeded"] = !m.Last().Done()
		}
		for claim, holds := range claims {
			if strings.Contains(e.Name+e.Teaches, claim) && !holds {
				t.Errorf("%s: not so that %s", e.Name, claim)
			}
		}
	}
}

func TestNothingIsClaimedBeforeTheFirstStep(t *testing.T) {
	nums := []int{3, 2, 1, 0, 4}
	truth, _ := solver.Solve(nums)
	for _, l := range lesson.All {
		run := l.NewRun(nums, &truth)
		if e := run.Event(); len(e.Vars)+len(e.Invariant)+len(e.Stack) > 0 {
			t.Errorf("%s begins with %+v", l.ID, e)
		}
		run.Close()
	}
}

func TestHugeSumsAreExact(t *testing.T) {
	for _, id := range []string{"coverage", "ranges"} {
		l, _ := lesson.ByID(id)
		told := ""
		events(l, []int{2, math.MaxInt, math.MaxInt, 0},
			func(_ *lesson.Run, e trace.Event) { told += e.Sentence.String() })
		for _, want := range []string{"lands on 9,223,372,036,854,775,808", "lands on 9,223,372,036,854,775,809"} {
			if !strings.Contains(told, want) {
				t.Errorf("%s lacks %q: %s", id, want, told)
			}
		}
	}
}

func TestTheRecursionCountsItsCallsBothWays(t *testing.T) {
	l, _ := lesson.ByID("recursion")
	nums := l.WorstCase.Nums
	truth, _ := solver.Solve(nums)
	run := l.NewRun(nums, &truth)
	defer run.Close()
	for _, c := range []struct{ step, calls int }{{math.MaxInt, 16}, {12, 1}, {0, 0}, {math.MaxInt, 16}} {
		run.Seek(c.step, math.MaxInt)
		if run.Frame().CallsOn(5) != c.calls {
			t.Errorf("at step %d the wall has %d calls, want %d", run.Pos(), run.Frame().CallsOn(5), c.calls)
		}
	}
}

func TestAMillionOpenCalls(t *testing.T) {
	nums := gen.Recipe{Shape: gen.Ones, N: 1_000_000}.Make()
	truth, _ := solver.Solve(nums)
	for _, id := range []string{"recursion", "memo"} {
		l, _ := lesson.ByID(id)
		run := l.NewRun(nums, &truth)
		run.Seek(math.MaxInt, math.MaxInt)
		if e := run.Event(); e.Answer != trace.Bool(true) || len(e.Stack) != 32 || e.Stack[31].Text != "reach(999999)" {
			t.Errorf("%s ends with %+v", id, e)
		}
		run.Close()
	}
}
