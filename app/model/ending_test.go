package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
)

func TestTheEndingsLeadThroughEveryApproachToYourCode(t *testing.T) {
	for _, p := range problem.All {
		m := openWith(t, withOwnArray(t, "3 1 1 1"), "algo="+lesson.For(p)[0].ID)
		for _, l := range lesson.For(p) {
			wantNums(t, m, 3, 1, 1, 1)
			if m.Watch.Lesson != l || m.Watch.NextSteps() != nil {
				t.Fatalf("in place of the start of %s it shows %s", l.ID, m.Hash())
			}
			do(m, player.ToEnd)
			if l.Group != lesson.OnePass {
				m.Update(ToWatch(m.Watch.NextSteps()[0].Action))
				wait(m)
				e := m.Watch.Source().Event()
				timedOut := strings.Contains(e.Sentence.String(), "time limit exceeded")
				isGuest := m.Array.Visiting().Brief()
				if !isGuest || m.Watch.AnswersRightly(m.Watch.Source()) || timedOut != (l.Group == lesson.Slow) {
					t.Errorf("%s ends with %q", l.ID, e.Sentence)
				}
			}
			steps := m.Watch.NextSteps()
			if len(steps) != 1 {
				t.Fatalf("%s offers %v", l.ID, steps)
			}
			m.Update(ToWatch(steps[0].Action))
		}
		if m.Screen != m.Check || m.Problem() != p {
			t.Errorf("the last ending leads to %s", m.Hash())
		}
	}
}

func TestTheAddressNamesTheGuestOfAnEndingUntilTheCodeCloses(t *testing.T) {
	m := open(t, "algo=longest")
	m.Update(ToWatch(watch.SeeItFail{}))
	wantIn(t, m.Hash(), "nums=2,2,0,0&")
	m.Update(ToWatch(watch.ShowCode(false)))
	if m.Array.Visiting() != array.NoVisit {
		t.Errorf("the first screen shows %v", m.Array.Nums())
	}
}
