package tour

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
)

// do applies actions, and loads the arrays that they ask for.
func do(t *testing.T, tour *Tour, actions ...Action) {
	t.Helper()
	for _, a := range actions {
		tour.Update(a)
		sent := tour.Out.Take()
		if slices.ContainsFunc(sent, func(m message.Message) bool { _, ok := m.(message.Open); return ok }) {
			tour.Out.Send(sent...)
			screentest.Load(t, tour.Base, tour)
		}
	}
}

func start(t *testing.T, stop int) *Tour {
	tour := New(screentest.Base("nums="))
	t.Cleanup(tour.ArrayChanged)
	do(t, tour, GoTo(stop))
	return tour
}

func TestNextShowsEachConclusion(t *testing.T) {
	var road []string
	for tour := start(t, 0); tour.Stop().Task != Read; do(t, tour, Next{}) {
		stop := tour.Stop()
		if tour.TaskDone() || (tour.Cells() == screen.Editable) != stop.Edits() {
			t.Fatalf("%s begins done, or with the wrong tools", stop.Name)
		}
		do(t, tour, Next{})
		if !tour.TaskDone() || tour.Stop().Name != stop.Name {
			t.Fatalf("Next does not conclude %s", stop.Name)
		}
		p := tour.Picture(0, 20)
		for _, figure := range regexp.MustCompile(`= \d+|[1-9]`).FindAllString(stop.Says+stop.Asks+stop.Then, -1) {
			screentest.WantIn(t, fmt.Sprint(p.Rows, p.Rows[0].Into), figure)
		}
		road = append(road, stop.Approach)
	}
	screentest.WantIn(t, strings.Join(road, " "), "longest recursion memo table table table coverage")
}

func TestAStopThatWasChangedSaysSo(t *testing.T) {
	tour := start(t, 2)
	tour.Array.Replace(array.Spec{Nums: []int{1, 1}}, array.Made, false)
	tour.ArrayChanged()
	tour.Player().Update(player.ToEnd)
	if !tour.Strayed() || tour.TaskDone() {
		t.Errorf("the tour is %+v", tour)
	}
	do(t, tour, Next{})
	if tour.Strayed() || !tour.TaskDone() {
		t.Errorf("after Next the tour is %+v", tour)
	}
}

func TestTheDetourLeadsToTheRecap(t *testing.T) {
	tour := start(t, 8)
	screentest.WantIn(t, tour.Place(), "Optional, 1 of 2")
	do(t, tour, Next{}, Next{}, Next{}, Next{})
	screentest.WantIn(t, tour.Place(), "9 of 9")
	do(t, tour, Back{})
	if tour.Offer() == "" {
		t.Errorf("Back leads to %s", tour.Stop().Name)
	}
}

func TestTheStopAboutLevelsLeadsToTheSecondProblem(t *testing.T) {
	tour := start(t, 0)
	do(t, tour, Open(lesson.Levels), Next{})
	screentest.WantIn(t, tour.Stop().Then, "{r "+tour.Source().Event().Answer.String()+"}")
	tour.Update(Next{})
	if solve := screentest.Last[message.Solve](t, tour.Out.Take()); solve.Problem != problem.Fewest {
		t.Errorf("it leads to %s", solve.Problem.Name)
	}
}

func TestTheTopicOfAMistakeIsAStop(t *testing.T) {
	for _, m := range problem.Reach.Mistakes {
		tour := start(t, 3)
		do(t, tour, Open(lesson.TopicOf(m)))
		if topic := lesson.TopicOf(m); topic != "" && tour.Stop().Topic != topic {
			t.Errorf("%s opens %s", m.ID, tour.Stop().Name)
		}
	}
}

func TestTheClickerGoesBackToTheEndOfAStop(t *testing.T) {
	tour := start(t, 2)
	tour.Advance(-1)
	screentest.Load(t, tour.Base, tour)
	if tour.Index != 1 || !tour.Player().AtEnd() {
		t.Errorf("it is at step %d of %s", tour.Player().Pos(), tour.Stop().Name)
	}
}
