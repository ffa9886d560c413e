package player

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

func open(t *testing.T, approach string, nums ...int) *Player {
	l, _ := lesson.ByID(approach)
	p := New(l.NewRun(nums, new(problem.Prove(nums))), NewStage(10))
	t.Cleanup(p.Close)
	return p
}

func ones(n int) []int { return slices.Repeat([]int{1}, n) }

func do(p *Player, actions ...Action) {
	for _, a := range actions {
		p.Update(a)
	}
}

// wait lets time pass until the player is idle.
func wait(p *Player) {
	for p.Playing || p.Busy() {
		p.Tick(0.05)
	}
}

func TestLongWorkIsSlicedCancellableAndBudgeted(t *testing.T) {
	p := open(t, "table", ones(10_000)...)
	do(p, ToEnd)
	p.Tick(0)
	if !p.Seeking() || p.Pos() != 2*StepsPerTick {
		t.Fatalf("two slices got to step %d", p.Pos())
	}
	do(p, Stop{})
	wait(p)
	if p.Pos() != 2*StepsPerTick {
		t.Errorf("a cancelled seek went on to %d", p.Pos())
	}
	do(p, ToEnd)
	wait(p)
	e := p.Source().Event()
	if e.Answer.Known() || p.Pos() != lesson.StepBudget || !strings.Contains(e.Sentence.String(), "time limit") {
		t.Errorf("it ended at %d with %+v", p.Pos(), e)
	}
}

func TestPlayRunsToTheAnswerAndAgain(t *testing.T) {
	p := open(t, "coverage", 3, 2, 1, 0, 4)
	do(p, PlayPause{})
	wait(p)
	if answer := p.Source().Event().Answer; p.Pos() != 10 || answer != trace.Bool(false) || p.Playing {
		t.Fatalf("ended at %d with %v", p.Pos(), answer)
	}
	do(p, PlayPause{})
	if p.Pos() != 1 || !p.Playing {
		t.Errorf("played again from %d", p.Pos())
	}
}

func TestSpeedScalesPlaying(t *testing.T) {
	covered := func(s Speed) int {
		p := open(t, "coverage", ones(500)...)
		do(p, SetSpeed(s), PlayPause{})
		for range 200 {
			p.Tick(0.05)
		}
		return p.Pos() - 1
	}
	if normal, fast := covered(NormalSpeed), covered(NormalSpeed+3); normal < 10 || fast/normal != 10 {
		t.Errorf("%d steps at 1×, %d at 10×", normal, fast)
	}
}

func TestStepsStayWithinTheRun(t *testing.T) {
	p := open(t, "coverage", 2, 3, 1, 1, 4)
	do(p, Step(-1), Step(1))
	if p.Pos() != 1 {
		t.Errorf("at %d, want 1", p.Pos())
	}
	do(p, ToEnd, Step(1), Step(-1))
	if p.Pos() != 10 {
		t.Errorf("at %d, want 10", p.Pos())
	}
}

func TestCameraFollowsTheAction(t *testing.T) {
	for _, algo := range []string{"coverage", "goal", "table"} {
		p := open(t, algo, ones(40)...)
		p.stage.Fit(6, 40)
		for !p.AtEnd() {
			do(p, Step(1))
			wait(p)
			marks := p.Source().Event().Marks
			if at := marks[len(marks)-1].Cell; float64(at) < p.stage.First || float64(at+1) > p.stage.First+6 {
				t.Fatalf("%s: cell %d is out of view from %v", algo, at, p.stage.First)
			}
		}
	}
}

func TestHighSpeedsAreOnlyForLongRuns(t *testing.T) {
	for cells, want := range map[int]string{5: "10×", 100: "100×", 1_000_000: "1M×"} {
		p := open(t, "coverage", ones(cells)...)
		wait(p)
		do(p, SetSpeed(99))
		if names := p.SpeedNames(); names[len(names)-1] != want || int(p.Speed()) != len(names)-1 {
			t.Errorf("%d cells have the speeds %q, and play at number %d", cells, names, p.Speed())
		}
	}
}

func TestOneTickForEachStepIsEnough(t *testing.T) {
	p := open(t, "coverage", ones(9)...)
	do(p, PlayPause{})
	for want := 2; p.Playing; want++ {
		p.Tick(p.UntilNext() + 0.016) // the frame after the timer
		if kind := p.stage.TakeTransition().Kind; p.Pos() != want || kind != picture.Step {
			t.Fatalf("tick %d leads to step %d, by transition %d", want, p.Pos(), kind)
		}
	}
}

func TestAPageThatWasHiddenResumesWhereItWas(t *testing.T) {
	p := open(t, "coverage", ones(9)...)
	do(p, PlayPause{})
	p.Tick(60)
	if p.Pos() != 2 {
		t.Errorf("it went on to step %d", p.Pos())
	}
}

func TestARevealedCellStaysInViewAtAnotherWidth(t *testing.T) {
	s := NewStage(20)
	s.Fit(20, 1000)
	s.Reveal(999)
	s.Fit(8, 1000)
	if !s.Shows(999) {
		t.Errorf("the stage starts at %v", s.First)
	}
	s.MoveTo(100)
	s.Fit(20, 1000)
	if s.First != 100 {
		t.Errorf("it went from where the user had scrolled to %v", s.First)
	}
}
