package model

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
)

const recursionLane, tableLane = 1, 3

func TestLanesKeepToOneClock(t *testing.T) {
	m := open(t, "gen=ones&n=30&view=compare")
	for _, clock := range []int{10, 200, 29, 0, 435, 3} {
		do(m, player.Seek(clock))
		for _, l := range m.Compare.Lanes() {
			_, total := l.Lesson.Run(m.Array.Nums())
			if l.Step.Reads != min(clock, total) || l.Step.Done() != (clock >= total) || l.Total.Reads != total {
				t.Errorf("at %d, %s has %+v", clock, l.Lesson.ID, l)
			}
		}
	}
	do(m, player.PlayPause{})
	if wait(m); m.Player().Pos() != 30*29/2 {
		t.Errorf("the race ends at %d", m.Player().Pos())
	}
}

func TestALaneOpensInWatchWhereItIs(t *testing.T) {
	m := open(t, "nums=2,2,0,0&view=compare&step=2")
	lanes := m.Compare.Lanes()
	if !lanes[0].Wrong || lanes[tableLane].Wrong {
		t.Errorf("lanes: %+v", lanes)
	}
	do(m, compare.OpenLane(tableLane))
	if f := m.Player().Source().(*lesson.Run).Frame(); m.View != store.Watch || m.Watch.Lesson.ID != "table" || f.Step != lanes[tableLane].Step {
		t.Errorf("opened %s at %+v", m.Hash(), f.Step)
	}
}

func TestARaceStopsAtTheBudget(t *testing.T) {
	m := open(t, "gen=ones&n=10000&view=compare")
	do(m, compare.SetGrowthShape(3), player.ToEnd)
	wait(m)
	if l := m.Compare.Lanes()[tableLane]; !l.Capped || l.Steps != lesson.StepBudget || l.Step.Done() || !m.Player().AtEnd() {
		t.Errorf("the table's lane: %+v", l)
	}
}

func TestGrowthIsCountedInSlices(t *testing.T) {
	m := open(t, "view=compare")
	if ticks := wait(m); ticks < lesson.StepBudget/player.StepsPerTick {
		t.Errorf("counted in %d ticks", ticks)
	}
	for k, w := range m.Compare.Growth.Curves()[tableLane].Points {
		triangle := w.N * (w.N - 1) / 2
		if w.N != lesson.Sizes()[k] || w.Capped != (triangle > lesson.StepBudget) || !w.Capped && w.Reads != triangle {
			t.Errorf("the table has %+v", w)
		}
	}
}

func TestSizesAfterAStoppedRunKeepItsBound(t *testing.T) {
	m := open(t, "view=compare")
	do(m, compare.SetGrowthShape(2))
	wait(m)
	if points := m.Compare.Growth.Curves()[recursionLane].Points; points[0].Capped || !points[1].Capped ||
		points[6] != (lesson.Work{N: 10_000, Reads: points[1].Reads, Capped: true}) {
		t.Errorf("on descending values the recursion has %+v", points)
	}
}

func TestMistakesFollowTheArray(t *testing.T) {
	m := open(t, "view=compare")
	do(m, compare.ShowMistake(5))
	if m.Compare.Mistakes.Outcome(5) != compare.Right {
		t.Error("it is fooled already")
	}
	do(m, editor.Type{Text: "1 0 3 0 0"})
	wantIn(t, m.Compare.Mistakes.Explanation().Sentence.String(), "from index 2. But nothing jumps past index 1.")
	do(m, compare.LoadCounterexample{})
	wantNums(t, m, 0, 1, 0)
}

func TestEachTaskOfTheTourCanBeDoneAndTheArrayComesBack(t *testing.T) {
	s := newMemory()
	m := openWith(t, s, "nums=9,8&algo=goal")
	do(m, editor.Type{Text: "7  6"}, player.Step(1))
	before := m.Hash()
	for i, stop := range tour.Stops() {
		if do(m, tour.GoTo(i), Persist{}); m.Tour.TaskDone || m.Hash() != before {
			t.Fatalf("%s begins done, or at %s", stop.Name, m.Hash())
		}
		wantIn(t, s.values["jumpgame.array"], "nums=7,6")
		do(m, map[tour.Task][]any{
			tour.PlayToEnd: {player.ToEnd}, tour.RaceToEnd: {player.ToEnd},
			tour.OpenTheWay: {editor.Select(1), editor.Nudge(1)}, tour.BlockTheWay: {editor.Select(0), editor.TypeValue("0")},
		}[stop.Task]...)
		if !m.Tour.TaskDone {
			t.Errorf("%s is not done", stop.Name)
		}
	}
	effects := do(m, tour.GoTo(len(tour.Stops())))
	if m.Tour.On || m.Hash() != before || !slices.Contains(effects, message.Message(message.SetField{Text: "7  6"})) {
		t.Errorf("after the tour: %s, %v", m.Hash(), effects)
	}
	do(m, editor.Undo{})
	wantNums(t, m, 9, 8)
}
