package explain

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
)

func do(t *testing.T, e *Explain, a Action) []message.Message {
	t.Helper()
	e.Update(a)
	sent := e.Out.Take()
	if slices.ContainsFunc(sent, func(m message.Message) bool { _, opens := m.(message.Open); return opens }) {
		e.Out.Send(sent...)
		screentest.Load(t, e.Base, e)
	}
	return sent
}

func open(t *testing.T) *Explain {
	e := New(screentest.Base("nums="))
	t.Cleanup(e.ArrayChanged)
	do(t, e, GoTo(0))
	return e
}

func TestOnlyTheRightChoiceLeadsOn(t *testing.T) {
	e := open(t)
	var sent []message.Message
	for index, q := range Questions() {
		for i, c := range q.Choices {
			if !c.Right {
				do(t, e, Choose(i))
				do(t, e, Next{})
				screentest.WantIn(t, e.Reply().String(), "No. ")
			}
		}
		if e.Index != index {
			t.Fatalf("a wrong choice led from question %d to %d", index, e.Index)
		}
		sent = do(t, e, Choose(slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Right })))
		sent = append(sent, do(t, e, Next{})...)
	}
	screentest.Last[message.Explained](t, sent)
	if solve := screentest.Last[message.Solve](t, sent); solve.Problem != problem.Fewest {
		t.Errorf("the questions lead to %s", solve.Problem.Name)
	}
}

func TestTheStageShowsWhatEachReplySays(t *testing.T) {
	e := open(t)
	for _, c := range []struct {
		question, choice int
		want             string
	}{
		{0, 0, "coverage=4 i=1 jump=1"},
		{0, 2, "coverage=3 i=2 jump=1"},
		{1, 0, "it missed the path 0 → 1 → 3"},
		{1, 1, "the answer is true"},
		{1, 2, "ok=[True, True, True, True, False, False]"},
		{2, 1, "reads=6"},
		{2, 2, "coverage grows from 4 to 5"},
	} {
		do(t, e, GoTo(c.question))
		do(t, e, Choose(c.choice))
		event := e.Source().Event()
		shown := fmt.Sprint(event.Sentence, " reads=", event.Reads)
		for _, v := range event.Vars {
			shown += " " + v.Name + "=" + v.Value
		}
		screentest.WantIn(t, shown, c.want)
	}
}
