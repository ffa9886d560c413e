package model

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
)

func TestLanesKeepToOneClock(t *testing.T) {
	m := open(t, "gen=ones&n=30&view=compare")
	for _, clock := range []int{10, 200, 29, 0, 435, 3} {
		do(m, Seek(clock))
		for _, l := range m.Lanes() {
			_, total := l.Lesson.Run(m.Array.nums)
			if l.Step.Reads != min(clock, total) || l.Step.Done() != (clock >= total) || l.Total.Reads != total {
				t.Errorf("at %d, %s has %+v", clock, l.Lesson.ID, l)
			}
		}
	}
	do(m, PlayPause{})
	if settle(m); m.Player.Pos() != 30*29/2 {
		t.Errorf("the race ends at %d", m.Player.Pos())
	}
}

func TestALaneOpensInWatchWhereItIs(t *testing.T) {
	m := open(t, "nums=2,2,0,0&view=compare&step=2")
	lanes := m.Lanes()
	if !lanes[0].Wrong || lanes[1].Wrong {
		t.Errorf("lanes: %+v", lanes)
	}
	do(m, OpenLane(1))
	if f, _ := m.Frame(); m.View != Watch || m.Lesson.ID != "table" || f.Step != lanes[1].Step {
		t.Errorf("opened %s at %+v", m.Hash(), f.Step)
	}
}

func TestARaceStopsAtTheBudget(t *testing.T) {
	m := open(t, "gen=ones&n=10000&view=compare")
	do(m, SetGrowthShape(3), ToEnd)
	settle(m)
	if l := m.Lanes()[1]; !l.Capped || l.Steps != StepBudget || l.Step.Done() || !m.Player.AtEnd() {
		t.Errorf("the table's lane: %+v", l)
	}
}

func TestGrowthIsCountedInSlices(t *testing.T) {
	m := open(t, "view=compare")
	if ticks := settle(m); ticks < StepBudget/sliceSteps {
		t.Errorf("counted in %d ticks", ticks)
	}
	for k, w := range m.Growth.Curves()[1].Points {
		triangle := w.N * (w.N - 1) / 2
		if w.N != lesson.Sizes()[k] || w.Capped != (triangle > StepBudget) || !w.Capped && w.Reads != triangle {
			t.Errorf("the table has %+v", w)
		}
	}
}

func TestMistakesFollowTheArray(t *testing.T) {
	m := open(t, "view=compare")
	do(m, ShowMistake(4))
	if m.Mistakes.Fate(4) != Survives {
		t.Error("it is fooled already")
	}
	do(m, Type{Text: "1 0 3 0 0"})
	wantIn(t, m.Explanation().Sentence.String(), "from index 2. But nothing jumps past index 1.")
	do(m, LoadCounterexample{})
	wantNums(t, m, 0, 1, 0)
}

func TestEachTaskOfTheTourCanBeDoneAndTheArrayComesBack(t *testing.T) {
	s := newMemory()
	m := openWith(t, s, "nums=9,8&algo=goal")
	do(m, Type{Text: "7  6"}, Step(1))
	before := m.Hash()
	for i, stop := range lesson.Tour() {
		if do(m, GoToStop(i), Persist{}); m.Tour.Done || m.Hash() != before {
			t.Fatalf("%s begins done, or at %s", stop.Name, m.Hash())
		}
		wantIn(t, s.values["jumpgame.array"], "nums=7,6")
		do(m, map[lesson.Task][]Action{
			lesson.PlayToEnd: {ToEnd}, lesson.RaceToEnd: {ToEnd},
			lesson.OpenTheWay: {Select(1), Nudge(1)}, lesson.BlockTheWay: {Select(0), TypeValue("0")},
		}[stop.Task]...)
		if !m.Tour.Done {
			t.Errorf("%s is not done", stop.Name)
		}
	}
	effects := do(m, GoToStop(len(lesson.Tour())))
	if m.Tour != nil || m.Hash() != before || !slices.Contains(effects, Effect(SetField{"7  6"})) {
		t.Errorf("after the tour: %s, %v", m.Hash(), effects)
	}
	do(m, Undo{})
	wantNums(t, m, 9, 8)
}

func TestTheTourQuotesTrueCounts(t *testing.T) {
	for i, want := range map[int]int{2: 10, 3: 19_900, 4: 9, 5: 4} {
		stop := lesson.Tour()[i]
		l, _ := lesson.ByID(stop.Approach)
		if _, reads := l.Run(stop.Nums()); reads != want {
			t.Errorf("%s reads %d cells, and says %d", stop.Name, reads, want)
		}
	}
}
