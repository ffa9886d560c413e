package model

import (
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// anyAction returns an action that the view could send, at any moment.
func anyAction(m *Model, rng *gen.Rand) any {
	n := rng.IntN
	of := func(options ...string) string { return options[n(len(options))] }
	array := parse.Format(gen.Recipe{Shape: gen.Shapes()[n(6)], N: n(30), Seed: uint64(n(99))}.Make())
	at := editor.Point{X: float64(n(60)), Y: float64(n(160)), Slot: float64(n(200))/10 - 2, OnRow: n(2) == 0}
	key := ""
	if all := m.Saved.Arrays; len(all) > 0 {
		key = all[n(len(all))].Key
	}
	pressed := screen.Key{
		Name: of("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", " ", "Escape", "Delete",
			"Backspace", "Insert", "+", "0", "3", "9", "w", "z", "]", "[", "?", "PageDown", "PageUp"),
		Ctrl: n(9) == 0, Focus: []screen.Focus{screen.OnPage, screen.OnStage, screen.OnStage}[n(3)],
	}
	if n(4) == 0 {
		return pressed
	}
	if fakeRunner(m).Pending != nil && n(30) == 0 {
		return finishRunner{}
	}
	if f := fakeRunner(m); f.Pending != nil && n(9) == 0 {
		return check.Replied{Language: m.Check.Draft.Language, Reply: f.Reply()}
	}
	code := of("def canJump(a): pass", "const jump = (a) => 0", "bool canJump(int* a, int n) {}", "")
	actions := []any{
		check.TypeCode(code), check.Start{}, check.Stop{}, check.Trace{}, check.Trace{}, check.TraceResult{},
		check.Tick{}, check.RunToLine(n(4)), check.ToggleMarker("i"),
		check.WriteIn{Language: lang.All[n(len(lang.All))]}, check.StartFrom("goal"),
		check.Why{}, check.ShowChange{}, check.Apply{}, check.Retry{}, check.Pick(n(2)), editor.EndVisit{},
		tour.Back{}, tour.GoTo(n(12)), present.Switch(true), present.Reveal{}, Freeze{},
		editor.Type{Text: array}, editor.Type{Text: of("", "[]", "1,-1", "[1] [2]", "9223372036854775807 0 0")},
		editor.Paste{Text: array}, editor.TakeChoice(n(3)),
		editor.Undo{}, editor.Undo{}, editor.Redo{}, editor.Repair{}, editor.LoadExample(n(6)),
		editor.LoadRandom{Shape: gen.Unreachable, Seed: uint64(n(9))},
		editor.Press(at), editor.Move(at), editor.Move(at), editor.Release{},
		editor.Leave{}, editor.Pan(n(9) - 4), editor.LookAt(0.5), Resize{float64(1 + n(25))},
		editor.GoTo(strconv.Itoa(n(20))), editor.NextWall{}, EnterStage{}, editor.TypeValue(of("7", "x", "")),
		editor.Nudge(n(3) - 1), editor.Insert(n(20)), editor.Remove{},
		player.PlayPause{}, Tick{0.1}, Tick{0.1}, player.Step(n(3) - 1), player.Seek(n(60)), player.ToEnd,
		player.Stop{}, player.SetSpeed(n(10)), SetReducedMotion(n(4) == 0),
		watch.Choose(lesson.All[n(len(lesson.All))].ID), watch.ShowFollowUp(n(4)), watch.LoadWorstCase{},
		watch.Play("table"), watch.Open("goal"), watch.ShowCode(n(2) == 0), Replay{},
		editor.Block{}, editor.Roll(n(99)),
		SetView(n(4)), SetView(link.Watch), present.Switch(n(4) == 0),
		Follow(of("nums=1,0,1&step=3", "view=practice&mode=predict&algo=goal", "gen=ones&n=250",
			"embed=1", "nums=%", "")),
		compare.OpenLane(n(6)), compare.ToggleMistake(n(len(problem.Reach.Mistakes))),
		compare.TraceMistake{Language: lang.Python},
		compare.ShowSample{}, compare.ShowAll(n(2) == 0), compare.ShowMistakes(n(2) == 0),
		ToChecklist(checklist.Open(m.Checklist.Entries()[n(4)].ID)),
		ToExplain(explain.Choose(n(3))), ToExplain(explain.Next{}),
		Send(message.SetProblem{Problem: problem.All[n(2)]}), check.TakeNextStep{}, check.ShowMistakes{},
		Follow(of("view=compare", "mistake=from-last", "problem=fewest&view=practice&mode=predict")),
		tour.Next{}, present.SetGuessing(n(2) == 0),
		tour.GoTo(n(12)), tour.Leave{}, practice.SetMode(n(3)), practice.NewPuzzle(n(99)),
		practice.Pick(n(12)), practice.Pick(n(12)), practice.Button(n(8)), practice.SetLevel(n(7)),
		practice.NewDeck(n(99)), practice.ShowCard(n(11)), practice.Continue, practice.GiveUp, practice.TryAgain{},
		practice.OpenInWatch{}, practice.PickTyped(of("3 ", "x", "99")), Follow("view=practice&mode=cards&deck=7"),
		Persist{}, Sync{}, practice.ResetProgress{}, practice.UndoReset{}, saveAs(of("a", "")),
		saved.Open(key), saved.Delete(key), saved.Delete(key), saved.Undelete{},
	}
	return actions[n(len(actions))]
}

// reaches is the oracle.
func reaches(nums []int) bool {
	ok := make([]bool, len(nums))
	for i := range nums {
		ok[i] = i == 0
		for from := range i {
			ok[i] = ok[i] || ok[from] && nums[from] >= i-from
		}
	}
	return len(nums) == 0 || ok[len(nums)-1]
}

func TestMonkey(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	rng := gen.NewRand(7)
	m := open(t, "")
	fakeRunner(m).Value = func([]int) string { return "True" }
	for k := range 15_000 {
		a := anyAction(m, rng)
		do(m, a)
		nums := m.Array.Nums()
		if m.Array.Truth.Reachable != reaches(nums) || m.Stage.Selected >= len(nums) {
			t.Fatalf("after action %d, %#v: %s, with cell %d selected", k, a, m.Hash(), m.Stage.Selected)
		}
		if shown, err := parse.Text(m.Editor.Field.Text); err == nil && !slices.Equal(shown.Nums, nums) {
			t.Fatalf("after action %d, %#v: the field has %s, and the array is %v", k, a, m.Editor.Field.Text, nums)
		}
		if problems := link.Parse(m.Hash()).Errors; len(problems) > 0 {
			t.Fatalf("after action %d, %#v: %s has %q", k, a, m.Hash(), problems)
		}
		// Whatever the view reads must be there.
		m.Picture(int(m.Stage.First)-1, int(m.Stage.First)+12)
		m.Screen.Narration()
		m.Screen.HidesVerdict()
		m.Compare.Lanes()
		m.Link()
		m.Check.Lines()
		m.Check.ShowsRoute()
	}
	closeRuns(m)
	if leaked := runtime.NumGoroutine() - goroutines; leaked > 0 {
		t.Errorf("%d runs were never closed", leaked)
	}
}
