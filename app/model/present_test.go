package model

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/lesson"
)

func TestTheTourCanHideItsVerdictAndBeEditedWhilePresenting(t *testing.T) {
	m := open(t, "")
	do(m, present.Switch(true), present.SetGuessing(true), tour.GoTo(0))
	if !m.Screen.HidesVerdict() || len(m.Picture(0, 9).Walls) > 0 || m.Caption().String() != m.Problem().Question {
		t.Errorf("the first stop gives its answer away: %s", m.Caption())
	}
	pressKeys(m, "Enter", "9")
	if !m.Tour.TaskDone() || m.Screen.HidesVerdict() {
		t.Errorf("after an edit the array is %v", m.Array.Nums())
	}
}

func TestAStopWithoutARunExportsNoCode(t *testing.T) {
	m := open(t, "")
	do(m, tour.Open(lesson.OneNumber), tour.Next{})
	if m.Screen.Source() != nil {
		t.Errorf("it exports %s", m.Screen.Source().Name())
	}
	wantIn(t, m.Caption().String(), m.Picture(0, 9).Rows[0].Into.Label)
}

func TestAClassSeesItsVerdictBeforeTheArrayChanges(t *testing.T) {
	m := open(t, "")
	do(m, present.Switch(true), present.SetGuessing(true), tour.GoTo(0))
	if ball := m.Picture(0, 9).Ball; !ball.Shown || ball.Cell != 0 {
		t.Errorf("while the class guesses the ball is %+v", ball)
	}
	pressKeys(m, "PageDown")
	wantNums(t, m, 3, 2, 1, 0, 4)
	if p := m.Picture(0, 9); m.Screen.HidesVerdict() || !p.AtWall() {
		t.Errorf("the first click shows %+v", p)
	}
	pressKeys(m, "PageDown")
	wantNums(t, m, 3, 2, 1, 1, 4)
}

func TestAStopAboutTheTableShowsItWhileVerdictsAreHidden(t *testing.T) {
	for _, topic := range []lesson.Topic{lesson.NoGaps, lesson.OneNumber} {
		m := open(t, "")
		do(m, present.Switch(true), present.SetGuessing(true), tour.Open(topic))
		if len(m.Picture(0, 9).Rows) != 1 {
			t.Errorf("%s has no table", topic)
		}
	}
}
