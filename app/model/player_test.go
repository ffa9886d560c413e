package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
)

func TestPlayRunsToTheAnswerAndAgain(t *testing.T) {
	m := open(t, "nums=3,2,1,0,4")
	do(m, player.PlayPause{})
	wait(m)
	if answer := event(m).Answer; m.Player().Pos() != 10 || answer != trace.Bool(false) || m.Player().Playing {
		t.Fatalf("ended at %d with %v", m.Player().Pos(), answer)
	}
	if do(m, player.PlayPause{}); m.Player().Pos() != 1 || !m.Player().Playing {
		t.Errorf("played again from %d", m.Player().Pos())
	}
	if do(m, editor.Type{Text: "1 1"}); m.Player().Pos() != 0 || m.Player().Playing {
		t.Error("an edit does not put the stage at rest")
	}
}

func TestWatchKeepsItsPlaceWhileAway(t *testing.T) {
	m := open(t, "algo=table&step=5")
	if do(m, SetView(store.Compare), player.Step(2), SetView(store.Check), SetView(store.Watch)); m.Player().Pos() != 5 {
		t.Errorf("came back to step %d", m.Player().Pos())
	}
	if do(m, SetView(store.Compare), editor.Type{Text: "1 1 1 1 1"}, SetView(store.Watch)); m.Player().Pos() != 0 {
		t.Errorf("another array starts at step %d", m.Player().Pos())
	}
}

func TestSpeedScalesPlaying(t *testing.T) {
	covered := func(s player.Speed) int {
		m := open(t, "gen=ones&n=500")
		do(m, player.SetSpeed(s), player.PlayPause{})
		for range 200 {
			do(m, Tick{0.05})
		}
		return m.Player().Pos() - 1
	}
	if normal, fast := covered(player.NormalSpeed), covered(player.NormalSpeed+3); normal < 10 || fast/normal != 10 {
		t.Errorf("%d steps at 1×, %d at 10×", normal, fast)
	}
}

func TestStepsStayWithinTheRun(t *testing.T) {
	m := open(t, "")
	if do(m, player.Step(-1), player.Step(1)); m.Player().Pos() != 1 {
		t.Errorf("at %d, want 1", m.Player().Pos())
	}
	if do(m, player.ToEnd, player.Step(1), player.Step(-1)); m.Player().Pos() != 10 {
		t.Errorf("at %d, want 10", m.Player().Pos())
	}
}

func TestCameraFollowsTheAction(t *testing.T) {
	for _, algo := range []string{"coverage", "goal", "table"} {
		m := open(t, "gen=ones&n=40&algo="+algo)
		do(m, Resize{6})
		for !m.Player().AtEnd() {
			do(m, player.Step(1))
			wait(m)
			marks := event(m).Marks
			if at := marks[len(marks)-1].Cell; float64(at) < m.Stage.First || float64(at+1) > m.Stage.First+6 {
				t.Fatalf("%s: cell %d is out of view from %v", algo, at, m.Stage.First)
			}
		}
	}
}

func TestReducedMotionHasNoInBetween(t *testing.T) {
	m := open(t, "nums=1"+strings.Repeat(",1", 30))
	if do(m, player.Step(1)); m.Pace() != NextFrame {
		t.Error("a step does not move")
	}
	if do(m, SetReducedMotion(true), player.Seek(20), player.Step(1)); m.Pace() != Idle {
		t.Error("something moves")
	}
}

func TestHighSpeedsAreOnlyForLongRuns(t *testing.T) {
	for hash, want := range map[string]string{"": "10×", "gen=ones&n=100": "100×", "gen=ones&n=1000000": "1M×"} {
		m := open(t, hash)
		wait(m)
		do(m, player.SetSpeed(99))
		if names := m.Player().SpeedNames(); names[len(names)-1] != want || int(m.Player().Speed()) != len(names)-1 {
			t.Errorf("%q has the speeds %q, and plays at number %d", hash, names, m.Player().Speed())
		}
	}
}
