package model

import (
	"strings"
	"testing"
)

func TestPlayRunsToTheAnswerAndAgain(t *testing.T) {
	m := open(t, "nums=3,2,1,0,4")
	do(m, PlayPause{})
	settle(m)
	if answer, known := m.Answer(); m.Player.Pos() != 10 || answer || !known || m.Player.Playing {
		t.Fatalf("ended at %d with %v, %v", m.Player.Pos(), answer, known)
	}
	if do(m, PlayPause{}); m.Player.Pos() != 1 || !m.Player.Playing {
		t.Errorf("played again from %d", m.Player.Pos())
	}
	if do(m, Type{Text: "1 1"}); m.Player.Pos() != 0 || m.Player.Playing {
		t.Error("an edit does not put the stage at rest")
	}
}

func TestWatchKeepsItsPlaceWhileAway(t *testing.T) {
	m := open(t, "algo=table&step=5")
	if do(m, SetView(Compare), Step(2), SetView(Check), SetView(Watch)); m.Player.Pos() != 5 {
		t.Errorf("came back to step %d", m.Player.Pos())
	}
	if do(m, SetView(Compare), Type{Text: "1 1 1 1 1"}, SetView(Watch)); m.Player.Pos() != 0 {
		t.Errorf("another array starts at step %d", m.Player.Pos())
	}
}

func TestSpeedScalesPlaying(t *testing.T) {
	covered := func(s Speed) int {
		m := open(t, "gen=ones&n=500")
		do(m, SetSpeed(s), PlayPause{})
		for range 200 {
			do(m, Tick{0.05})
		}
		return m.Player.Pos() - 1
	}
	if normal, fast := covered(normalSpeed), covered(normalSpeed+3); normal < 10 || fast/normal != 10 {
		t.Errorf("%d steps at 1×, %d at 10×", normal, fast)
	}
}

func TestStepsStayWithinTheRun(t *testing.T) {
	m := open(t, "")
	if do(m, Step(-1), Step(1)); m.Player.Pos() != 1 {
		t.Errorf("at %d, want 1", m.Player.Pos())
	}
	if do(m, ToEnd, Step(1), Step(-1)); m.Player.Pos() != 10 {
		t.Errorf("at %d, want 10", m.Player.Pos())
	}
}

func TestCameraFollowsTheAction(t *testing.T) {
	for _, algo := range []string{"coverage", "goal", "table"} {
		m := open(t, "gen=ones&n=40&algo="+algo)
		do(m, Resize{6})
		for !m.Player.AtEnd() {
			do(m, Step(1))
			settle(m)
			if f, _ := m.Frame(); float64(f.At) < m.Camera.First || float64(f.At+1) > m.Camera.First+6 {
				t.Fatalf("%s: cell %d is out of view from %v", algo, f.At, m.Camera.First)
			}
		}
	}
}

func TestReducedMotionHasNoInBetween(t *testing.T) {
	m := open(t, "nums=1"+strings.Repeat(",1", 30))
	if do(m, Step(1)); m.Pace() != NextFrame {
		t.Error("a step does not move")
	}
	if do(m, SetStill(true), Seek(20), Step(1)); m.Pace() != Idle {
		t.Error("something moves")
	}
}
