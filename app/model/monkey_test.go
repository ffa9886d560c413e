package model

import (
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/watch"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// anyAction returns an action that the view could send, at any moment.
func anyAction(m *Model, rng *gen.Rand) any {
	n := rng.IntN
	of := func(options ...string) string { return options[n(len(options))] }
	array := parse.Format(gen.Recipe{Shape: gen.Shapes()[n(6)], N: n(30), Seed: uint64(n(99))}.Make())
	at := editor.Point{Slot: float64(n(200))/10 - 2, Rise: float64(n(160) - 90)}
	key := ""
	if saved := m.Saved.Arrays; len(saved) > 0 {
		key = saved[n(len(saved))].Key
	}
	pressed := m.ActionFor(Key{
		Name: of("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", " ", "Escape", "Delete",
			"Backspace", "Insert", "+", "0", "3", "9", "w", "z", "]", "[", "?", "PageDown"),
		Ctrl: n(9) == 0, Focus: []Focus{OnPage, OnStage, OnStage}[n(3)],
	})
	if pressed != nil && n(3) == 0 {
		return pressed
	}
	actions := []any{
		editor.Type{Text: array}, editor.Type{Text: of("", "[]", "1,-1", "[1] [2]", "9223372036854775807 0 0")}, editor.Paste{Text: array}, editor.TakeChoice(n(3)),
		editor.Undo{}, editor.Undo{}, editor.Redo{}, editor.Repair{}, editor.LoadExample(n(8)), editor.LoadRandom{Shape: gen.Unreachable, Seed: uint64(n(9))},
		editor.Press{Point: at, Touch: n(2) == 0}, editor.Move(at), editor.Move(at), editor.Release{}, editor.Leave{}, editor.Pan(n(9) - 4), editor.LookAt(0.5), Resize{float64(1 + n(25))},
		editor.GoTo(strconv.Itoa(n(20))), editor.NextWall{}, EnterStage{}, editor.TypeValue(of("7", "x", "")), editor.Nudge(n(3) - 1), editor.Insert(n(20)), editor.Remove{},
		player.PlayPause{}, Tick{0.1}, Tick{0.1}, player.Step(n(3) - 1), player.Seek(n(60)), player.ToEnd, player.Stop{}, player.SetSpeed(n(10)), SetReducedMotion(n(4) == 0),
		watch.Choose(lesson.All()[n(len(lesson.All()))].ID), watch.ShowFollowUp(n(4)), watch.LoadWorstCase{}, SetView(n(4)), SetView(store.Watch), Present(n(4) == 0),
		Follow(of("nums=1,0,1&step=3", "view=practice&mode=predict&algo=goal", "gen=ones&n=250", "embed=1", "nums=%", "")),
		compare.OpenLane(n(6)), compare.OpenMistake(n(len(mistake.All()))), compare.TraceMistake{}, compare.Race(n(2)), tour.Next{}, Advance(2*n(2) - 1), SetGuessing(n(2) == 0),
		tour.GoTo(n(12)), tour.Leave{}, practice.SetMode(n(3)), practice.NewPuzzle(n(99)), practice.Pick(n(12)), practice.Pick(n(12)), practice.Button(n(8)), practice.SetLevel(n(7)),
		practice.NewDeck(n(99)), practice.ShowCard(n(11)), practice.Continue, practice.GiveUp, practice.TryAgain{}, practice.OpenInWatch{}, practice.PickTyped(of("3 ", "x", "99")), Follow("view=practice&mode=cards&deck=7"),
		Persist{}, Sync{}, ReturnTo(n(4)), practice.ResetProgress{}, practice.UndoReset{}, saveAs(of("a", "")), store.OpenSaved(key), store.DeleteSaved(key), store.DeleteSaved(key), store.Undelete{},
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
	for k := range 15_000 {
		a := anyAction(m, rng)
		do(m, a)
		nums := m.Array.Nums()
		if m.Array.Truth.Reachable != reaches(nums) || m.Editor.Selected >= len(nums) {
			t.Fatalf("after action %d, %#v: %s, with cell %d selected", k, a, m.Hash(), m.Editor.Selected)
		}
		if shown, err := parse.Text(m.Editor.Field.Text); err == nil && !slices.Equal(shown.Nums, nums) {
			t.Fatalf("after action %d, %#v: the field has %s, and the array is %v", k, a, m.Editor.Field.Text, nums)
		}
		if problems := store.ParseLink(m.Hash()).Problems; len(problems) > 0 {
			t.Fatalf("after action %d, %#v: %s has %q", k, a, m.Hash(), problems)
		}
		// Whatever the view reads must be there.
		m.Picture(int(m.Stage.First)-1, int(m.Stage.First)+12)
		m.Watch.Narration(true)
		m.Compare.Lanes()
		m.Practice.VerdictHidden()
	}
	do(m, SetView(store.Practice))
	m.resetRuns()
	m.Compare.Growth.Stop()
	do(m, SetView(store.Watch))
	m.Practice.Close()
	m.resetRuns()
	m.Compare.Growth.Stop()
	if leaked := runtime.NumGoroutine() - goroutines; leaked > 0 {
		t.Errorf("%d runs were never closed", leaked)
	}
}
