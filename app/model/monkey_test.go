package model

import (
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// anyAction returns an action that the view could send, at any moment.
func anyAction(m *Model, rng *gen.Rand) Action {
	n := rng.IntN
	of := func(options ...string) string { return options[n(len(options))] }
	array := parse.Format(gen.Recipe{Shape: gen.Shapes()[n(6)], N: n(30), Seed: uint64(n(99))}.Make())
	at := Point{float64(n(200))/10 - 2, float64(n(160) - 90)}
	key := ""
	if saved := m.Shelf.Arrays; len(saved) > 0 {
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
	actions := []Action{
		Type{Text: array}, Type{Text: of("", "[]", "1,-1", "[1] [2]", "9223372036854775807 0 0")}, Paste{array}, TakeChoice(n(3)),
		Undo{}, Undo{}, Redo{}, Repair{}, LoadExample(n(8)), LoadRandom{gen.Unreachable, uint64(n(9))},
		Press{at, n(2) == 0}, Move(at), Move(at), Release{}, Leave{}, Pan(n(9) - 4), LookAt(0.5), Resize{float64(1 + n(25))},
		GoTo(strconv.Itoa(n(20))), NextWall{}, EnterStage{}, TypeValue(of("7", "x", "")), Nudge(n(3) - 1), Insert(n(20)), Remove{},
		PlayPause{}, Tick{0.1}, Tick{0.1}, Step(n(3) - 1), Seek(n(60)), ToEnd, Stop{}, SetSpeed(n(10)), SetStill(n(4) == 0),
		Choose(lesson.All()[n(6)].ID), SetView(n(4)), SetView(Watch), Toggle(n(8)), Toggle(NoPopup), Toggle(NoPopup), Present(n(4) == 0),
		Follow(of("nums=1,0,1&step=3", "view=practice&mode=predict&algo=goal", "gen=ones&n=250", "embed=1", "nums=%", "")),
		OpenLane(n(6)), ShowMistake(n(len(mistake.All()))), LoadCounterexample{}, WatchLongestFail{}, LoadWorst(gen.ZeroOnes),
		GoToStop(n(12)), LeaveTour{}, SetPredicting(n(2) == 0), NewPuzzle(n(99)), Pick(n(12)), Pick(n(12)), Turn(n(7)), SetLevel(n(7)),
		Export{Format(n(5)), true}, CancelMovie{}, Persist{}, SaveAs(of("a", "")), OpenSaved(key), DeleteSaved(key), DeleteSaved(key), Undelete{},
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
		m.Update(a)
		nums := m.Array.Nums()
		if m.Array.Truth.Reachable != reaches(nums) || m.Selected >= len(nums) {
			t.Fatalf("after action %d, %#v: %s, with cell %d selected", k, a, m.Hash(), m.Selected)
		}
		if shown, err := parse.Text(m.Field.Text); err == nil && !slices.Equal(shown.Nums, nums) {
			t.Fatalf("after action %d, %#v: the field has %s, and the array is %v", k, a, m.Field.Text, nums)
		}
		if problems := parseLink(m.Hash()).problems; len(problems) > 0 {
			t.Fatalf("after action %d, %#v: %s has %q", k, a, m.Hash(), problems)
		}
		// Whatever the view reads must be there.
		p := m.Picture(int(m.Camera.First)-1, int(m.Camera.First)+12)
		m.Spotlight(&p)
		m.Narration()
		m.Lanes()
		m.Explanation()
		m.Secret()
	}
	// A race holds twelve coroutines, and the chart one.
	if leaked := runtime.NumGoroutine() - goroutines; leaked > 13 {
		t.Errorf("%d runs were never closed", leaked)
	}
}
