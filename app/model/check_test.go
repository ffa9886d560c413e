package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

// checkedWrong returns an app whose own array is [7, 7, 7], after a check that fails on [0, 0].
func checkedWrong(t *testing.T) *Model {
	m := openWith(t, storetest.New(), "view=check")
	fakeRunner(m).Value = func([]int) string { return "True" }
	do(m, editor.Type{Text: "7 7 7"}, check.TypeCode("def canJump(a): return True"), check.Start{}, finishRunner{})
	wantNums(t, m, 0, 0)
	return m
}

func TestAVerdictShowsItsArrayAsAVisit(t *testing.T) {
	m := checkedWrong(t)
	do(m, Persist{All: true})
	if p := m.Screen.Player(); p == nil || !p.AtEnd() || !strings.HasPrefix(m.Hash(), "nums=7,7,7&") {
		t.Errorf("the player is %+v at %s", p, m.Hash())
	}
	wantNums(t, openWith(t, m.env.Storage, ""), 7, 7, 7)
}

func TestTheOwnArrayComesBackAfterAVisit(t *testing.T) {
	for name, leave := range map[string][]any{
		"the button":   {editor.EndVisit{}},
		"undo":         {editor.Undo{}},
		"another view": {SetView(link.Watch)},
		"a pass":       {check.Start{}, finishRunner{}},
	} {
		t.Run(name, func(t *testing.T) {
			m := checkedWrong(t)
			fakeRunner(m).Value = nil
			do(m, leave...)
			wantNums(t, m, 7, 7, 7)
			if m.Check.Run != nil || m.Array.Visiting().Brief() || m.Editor.Field.Text != "[7, 7, 7]" {
				t.Errorf("the run is %+v, and the field has %s", m.Check.Run, m.Editor.Field.Text)
			}
		})
	}
}

func TestAnEditedVisitBecomesTheOwnArray(t *testing.T) {
	m := checkedWrong(t)
	do(m, editor.Type{Text: "0 0 1"}, SetView(link.Watch), Persist{All: true})
	wantNums(t, openWith(t, m.env.Storage, ""), 0, 0, 1)
	do(m, editor.Undo{}, editor.Undo{})
	wantNums(t, m, 7, 7, 7)
}

func TestAResultLeavesAnArrayAloneThatWasEditedMeanwhile(t *testing.T) {
	m := checkedWrong(t)
	do(m, check.Start{}, editor.Type{Text: "4 4"}, finishRunner{})
	wantNums(t, m, 4, 4)
}

func TestAHintHasItsPictureUntilTheArrayChanges(t *testing.T) {
	m := checkedWrong(t)
	do(m, check.NextHint{})
	hint := m.Problem().Hints[0]
	wantNums(t, m, hint.Nums...)
	if p := m.Picture(0, 10); p.Proved || p.Ball.Cell != 3 || m.Screen.Source() != nil {
		t.Errorf("the stage shows %+v", p)
	}
	do(m, editor.EndVisit{})
	wantNums(t, m, 7, 7, 7)
	if !m.Picture(0, 10).Proved || m.Screen.Narration() != nil {
		t.Errorf("the stage still says %q", m.Screen.Narration())
	}
}

func TestTheBallActsOutAnExampleAndAPass(t *testing.T) {
	m := openWith(t, storetest.New(), "view=check&nums=1,1")
	wantOpening := func(actions ...any) {
		t.Helper()
		m.Stage.TakeTransition()
		do(m, actions...)
		if kind := m.Stage.Transition().Kind; kind != picture.Opening {
			t.Errorf("after %T the transition is %d", actions[0], kind)
		}
	}
	wantOpening(check.Start{}, finishRunner{})
	wantNums(t, m, 1, 1)
	if m.Check.Result.Finish != nil {
		t.Error("a second ball goes to a flag")
	}
	wantOpening(check.PlayExample(1))
	wantOpening(check.PlayExample(1))
	wantNums(t, m, 3, 2, 1, 0, 4)
	do(m, editor.Type{Text: "0 1"}, check.Start{}, finishRunner{})
	wantNums(t, m, 0, 1)
	if p := m.Check.Result.Finish; p == nil || !p.AtFlag() {
		t.Error("beside an array with a wall, no ball goes to a flag")
	}
}

func TestAfterRunAnArrayIsNoLongerCalledFailing(t *testing.T) {
	m := checkedWrong(t)
	fakeRunner(m).Value = nil
	do(m, check.Try{}, finishRunner{})
	wantNums(t, m, 0, 0)
	if m.VisitNote.Title != "An array that Run tried" || m.Check.Run != nil {
		t.Errorf("it is called %q, and has the run %+v", m.VisitNote.Title, m.Check.Run)
	}
}

func TestTheOtherProblemTakesTheHintOffTheStage(t *testing.T) {
	m := openWith(t, storetest.New(), "view=check&nums=7,7")
	do(m, check.NextHint{}, Send(message.Solve{Problem: problem.Fewest}))
	wantNums(t, m, 7, 7)
	if said := m.Screen.Narration(); said != nil {
		t.Errorf("the stage says %q", said)
	}
}

func TestSteppingThroughALongArrayStartsAtItsFirstCell(t *testing.T) {
	m := openWith(t, storetest.New(), "view=check&gen=ones&n=1000")
	fakeRunner(m).Events = func([]int) []runner.Event { return []runner.Event{{Line: 1, Kind: runner.Call}, {Line: 2}} }
	do(m, check.Trace{}, finishRunner{})
	if !m.Stage.Shows(0) {
		t.Errorf("the stage starts at %v", m.Stage.First)
	}
}

func TestAStoredResultIsReadOnlyForItsView(t *testing.T) {
	storage := checkedWrong(t).env.Storage
	if openWith(t, storage, "view=check").Check.Result == nil {
		t.Error("a reload has no result")
	}
	m := openWith(t, storage, "view=watch")
	if m.Check.Result != nil {
		t.Error("Watch has read it")
	}
	do(m, SetView(link.Check))
	if m.Check.Result == nil {
		t.Error("coming from Watch, there is no result")
	}
}
