package lesson_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/replay"
)

// frames calls f for each step of a run.
func frames(l *lesson.Lesson, nums []int, f func(lesson.Frame)) {
	truth, _ := solver.Solve(nums)
	c := replay.New(l.Approach, nums)
	defer c.Close()
	for !c.Step().Done() {
		c.Seek(c.Pos()+1, 1)
		f(lesson.Frame{Step: c.Step(), Nums: nums, Truth: truth, MarkOn: c.Mark})
	}
}

func TestEveryApproachHasALesson(t *testing.T) {
	if !slices.EqualFunc(lesson.All(), solver.Approaches(), func(l *lesson.Lesson, a solver.Approach) bool { return l.ID == a.ID }) {
		t.Error("the lessons are not the approaches")
	}
}

func TestEveryStepIsToldAndDrawnTruly(t *testing.T) {
	check := func(nums []int) {
		for _, l := range lesson.All() {
			frames(l, nums, func(f lesson.Frame) {
				_, invariant := l.State(f)
				if s := l.Sentence(f).String() + invariant.String(); strings.ContainsAny(s, "#{}") || !strings.HasSuffix(s, ".") {
					t.Fatalf("%s on %v says %q", l.ID, nums, s)
				}
				p := picture.Blank(nums, -1, len(nums)+1)
				l.Draw(f, &p)
				for _, a := range p.Arcs {
					if a.To-a.From > nums[a.From] || a.To >= len(nums) {
						t.Fatalf("%s on %v draws the jump %+v", l.ID, nums, a)
					}
				}
				for i, c := range p.All() {
					if c.State == picture.Reachable && !solver.CanJump(nums[:i+1]) || c.State == picture.OnPath && !solver.CanJump(nums[i:]) {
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
	frames(longest, []int{2, 2, 0, 0}, func(f lesson.Frame) { told = append(told, longest.Sentence(f).String()) })
	want := []string{
		"Start on index 0.",
		"Index 0 holds 2, so there is a jump to take.",
		"From index 0 it jumps the full 2 and lands on index 2.",
		"Index 2 holds 0: there is no jump to take.",
		"Stuck on index 2, it answers false. That is wrong: it missed the path 0 → 1 → 3.",
	}
	if !slices.Equal(told, want) {
		t.Errorf("told:\n%s", strings.Join(told, "\n"))
	}
}
