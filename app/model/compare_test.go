package model

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
)

const recursionLane, tableLane = 1, 3

func TestLanesKeepToOneClock(t *testing.T) {
	m := open(t, "gen=ones&n=30&view=compare")
	for _, clock := range []int{10, 200, 29, 0, 435, 3} {
		do(m, player.Seek(clock))
		for _, l := range m.Compare.Lanes() {
			a, _ := lesson.ByID(l.ID)
			_, total := a.Run(m.Array.Nums())
			if l.Reads != min(clock, total) || l.Answer.Known() != (clock >= total) || l.Total != total {
				t.Errorf("at %d, %s has %+v", clock, l.ID, l)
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
	if f := m.Player().Source().(*lesson.Run).Frame(); m.View != store.Watch || m.Watch.Lesson.ID != "table" || f.Reads != lanes[tableLane].Reads {
		t.Errorf("opened %s at %+v", m.Hash(), f.Step)
	}
	if do(m, SetView(store.Compare)); m.Player().Pos() != 2 {
		t.Errorf("the race is back at %d", m.Player().Pos())
	}
}

func TestARaceStopsAtTheBudget(t *testing.T) {
	m := open(t, "gen=ones&n=10000&view=compare")
	do(m, compare.SetGrowthShape(3), player.ToEnd)
	wait(m)
	if l := m.Compare.Lanes()[tableLane]; !l.Stopped || l.Answer.Known() || !m.Player().AtEnd() {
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
		if w.N != lesson.Sizes(false)[k] || w.Capped != (triangle > lesson.StepBudget) || !w.Capped && w.Reads != triangle {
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

func TestABarIsTheWorkDone(t *testing.T) {
	m := open(t, "nums=2,5,0,0,1,1,0,3&view=compare")
	do(m, player.ToEnd)
	lanes := m.Compare.Lanes()
	for _, a := range lanes {
		fewest := !a.Wrong
		for _, b := range lanes {
			if fewest = fewest && (b.Wrong || a.Reads <= b.Reads); (a.Reads < b.Reads) != (a.Share < b.Share) {
				t.Errorf("%+v against %+v", a, b)
			}
		}
		if a.First != fewest {
			t.Errorf("%+v", a)
		}
	}
}

func TestNoLaneReadsMoreThanItsTotal(t *testing.T) {
	m := open(t, "gen=ones&n=3000&view=compare")
	for do(m, player.ToEnd); m.Player().Busy(); do(m, Tick{}) {
		for _, l := range m.Compare.Lanes() {
			if l.Reads > l.Total {
				t.Fatalf("%+v", l)
			}
		}
	}
}

func TestAMistakeOpensInYourCode(t *testing.T) {
	m := open(t, "view=compare")
	do(m, compare.OpenMistake(2), compare.TraceMistake{})
	if wantNums(t, m, 2, 2, 0, 0); m.View != store.Check || m.Check.Draft.Code != mistake.Longest.Code(mistake.Faulty) {
		t.Errorf("%s has %+v", m.Hash(), m.Check.Draft)
	}
}
