package model

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// typeText types text into the field, key by key, over all that it holds.
func typeText(m *Model, text string) {
	for i := range text {
		do(m, editor.Type{Text: text[:i+1], At: 100})
	}
}

// withOwnArray returns storage in which the user has made an array.
func withOwnArray(t *testing.T, text string) *storetest.Memory {
	s := storetest.New()
	do(openWith(t, s, ""), editor.Type{Text: text}, watch.ShowCode(true), player.Step(1), Persist{})
	return s
}

func wantRecent(t *testing.T, m *Model, want ...string) {
	t.Helper()
	do(m, ReadRecent{})
	var got []string
	for _, spec := range m.Recent.Arrays {
		got = append(got, spec.Summary())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the recent arrays are %q, want %q", got, want)
	}
}

func TestALinkChangesNothingStored(t *testing.T) {
	s := withOwnArray(t, "7 7 0")
	before := maps.Clone(s.Values)
	do(openWith(t, s, "nums=1,2&algo=goal"), player.Step(1), SetView(link.Compare), Persist{})
	m := openWith(t, s, "")
	do(m, Follow("gen=ones&n=500&step=3"), tour.GoTo(1), tour.Leave{}, Persist{})
	delete(s.Values, "jumpgame.checklist") // the tour is the user's own progress
	if !maps.Equal(s.Values, before) {
		t.Errorf("the storage went from %q to %q", before, s.Values)
	}
	do(m, Follow(""))
	wantIn(t, m.Hash(), "nums=7,7,0&algo=coverage&step=1")
}

func TestEditingAVisitedArrayKeepsTheOwnOneInRecent(t *testing.T) {
	s := withOwnArray(t, "7 7 0")
	for _, m := range []*Model{openWith(t, s, "nums=1,2"), openWith(t, s, "nums=1,2")} {
		do(m, editor.Select(0), editor.Nudge(1), Persist{})
		wantRecent(t, m, "[7, 7, 0]")
	}
	wantNums(t, openWith(t, s, ""), 2, 2)
}

func TestAReloadKeepsAnArrayTheUsersOwn(t *testing.T) {
	m := openWith(t, withOwnArray(t, "7 7 0"), "nums=7,7,0")
	do(m, editor.Select(0), editor.Nudge(1), Persist{})
	wantRecent(t, m)
	do(m, editor.LoadExample(1))
	wantRecent(t, m, "[8, 7, 0]")
}

func TestReplacedArraysGoToRecent(t *testing.T) {
	for name, replace := range map[string]any{
		"paste": editor.Paste{Text: "5 5"}, "paste in the field": editor.Type{Text: "[7, 5, 5, 1]"},
		"select all and type": editor.Type{Text: "5"},
		"file":                editor.OpenFile{Name: "a", Data: []byte("5 5")}, "example": editor.LoadExample(1),
		"random": editor.LoadRandom{Shape: gen.Reachable, Seed: 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := withOwnArray(t, "7 7 0 1")
			do(openWith(t, s, ""), replace, Persist{})
			wantRecent(t, openWith(t, s, ""), "[7, 7, 0, 1]")
		})
	}
}

func TestRecentHoldsNoKeystrokesAndNoExamples(t *testing.T) {
	s := withOwnArray(t, "7 7 0")
	m := openWith(t, s, "")
	typeText(m, "5,1,1,4,0,2")
	do(m, editor.LoadExample(1), Persist{})
	again := openWith(t, s, "")
	do(again, editor.LoadExample(2), Persist{})
	wantRecent(t, again, "[5, 1, 1, 4, 0, 2]", "[7, 7, 0]")
	for k := range 30 {
		do(again, editor.Paste{Text: strconv.Itoa(k) + " 1"})
	}
	do(again, ReadRecent{})
	if len(again.Recent.Arrays) != 8 {
		t.Errorf("%d recent arrays", len(again.Recent.Arrays))
	}
}

func TestRecentGivesWayToASavedArray(t *testing.T) {
	s := withOwnArray(t, strings.Repeat("1 ", 300))
	m := openWith(t, s, "")
	do(m, editor.Paste{Text: "3 3"}, editor.Paste{Text: strings.Repeat("2 ", 100)}, Persist{})
	s.Room = s.Size()
	do(m, saveAs("kept"))
	wantSaved(t, m, "kept")
	wantRecent(t, m, "[3, 3]")
}

func TestEachTabReloadsItsOwnLongArray(t *testing.T) {
	shared, tab := storetest.New(), storetest.New()
	m := openTab(t, shared, tab, Start{})
	do(m, editor.Paste{Text: strings.Repeat("1 ", 150_000)}, Persist{})
	for m.Store.Waiting() {
		do(m, Persist{})
	}
	do(openWith(t, shared, ""), editor.Type{Text: "4 4"}, Persist{})
	if again := openTab(t, shared, tab, Start{Hash: m.Hash()}); again.Array.Len() != 150_000 {
		t.Errorf("the tab came back with %d cells", again.Array.Len())
	}
	do(m, Follow("nums=1,1"), Persist{}, Follow(m.Hash()))
	if m.Array.Len() != 150_000 {
		t.Errorf("Back from a link gives %d cells", m.Array.Len())
	}
	wantNums(t, openTab(t, shared, tab, Start{}), 4, 4)
}

func TestAnOlderTabTakesUpNewerCode(t *testing.T) {
	s := storetest.New()
	a, b, c := openWith(t, s, ""), openWith(t, s, ""), openWith(t, s, "")
	do(a, check.TypeCode("mine"))
	for m, action := range map[*Model]any{b: Sync{}, c: check.TypeCode(c.Check.Draft.Code + " ")} {
		if got := screentest.Last[message.SetCode](t, do(m, action, Persist{})).Text; got != "mine" ||
			openWith(t, s, "").Check.Draft.Code != "mine" {
			t.Errorf("after %T the editor has %q, and the storage %q", action, got, s.Values)
		}
	}
}

func TestAFailedWriteIsShownAndRetried(t *testing.T) {
	s := storetest.New()
	m := openWith(t, s, "")
	for _, text := range []string{"4 4", "5 5"} {
		s.Full = true
		do(m, editor.Type{Text: text}, check.TypeCode(text), Persist{}, Persist{All: true})
		wantIn(t, m.Notice.Text, "not saved")
		wantIn(t, m.Store.NotSaved(), "full")
		s.Full = false
		do(m, Persist{All: true})
		if again := openWith(t, s, ""); m.Store.NotSaved() != "" || again.Hash() != m.Hash() ||
			again.Check.Draft.Code != text {
			t.Errorf("%q, with %q stored", m.Store.NotSaved(), s.Values)
		}
	}
}

func TestTheStoredArrayOutlastsTwoCrashes(t *testing.T) {
	s := withOwnArray(t, "4 4")
	m := openTab(t, s, storetest.New(), Start{Crashes: 2})
	do(m, tour.GoTo(0), editor.Nudge(1), tour.Leave{}, Persist{})
	wantNums(t, openWith(t, s, ""), 4, 4)
	do(m, editor.Insert(0), Persist{})
	wantRecent(t, m, "[4, 4]")
}

func TestANormalLinkAfterAnEmbeddedOneUsesStorage(t *testing.T) {
	s := withOwnArray(t, "4 4")
	m := openWith(t, s, "nums=1&embed=1")
	do(m, Follow("nums=2,2"), saveAs("x"), editor.Insert(0), Persist{})
	wantSaved(t, m, "x")
	wantRecent(t, m, "[4, 4]")
}

func TestResettingTheProgressCanBeUndone(t *testing.T) {
	s := storedV1(t)
	do(openWith(t, s, "view=practice"), practice.ResetProgress{}, practice.UndoReset{})
	if got := openWith(t, s, "").Practice.Progress; got != (practice.Progress{Level: 2, Tried: 7, Solved: 4}) {
		t.Errorf("the progress is %+v", got)
	}
}

func TestALaneOfTheSampleLeavesTheOwnArrayAndTheRaceAlone(t *testing.T) {
	for _, typed := range []string{"[4,0,0,1,6]", "[2, 3, 1, 1, 4]"} {
		m := open(t, "")
		do(m, editor.Type{Text: typed}, Persist{})
		own := slices.Clone(m.Array.Nums())
		do(m, SetView(link.Compare), compare.ShowSample{}, player.Step(3), compare.OpenLane(1), Persist{All: true})
		wantNums(t, m, compare.Sample()...)
		wantIn(t, m.VisitNote.Title, "shows the difference")
		wantNums(t, openWith(t, m.env.Storage, "view=watch"), own...)
		wantIn(t, openWith(t, m.env.Storage, m.Hash()).VisitNote.Title, "shows the difference")
		do(m, SetView(link.Compare))
		if pos := m.Screen.Player().Pos(); pos != 3 {
			t.Errorf("the race is back at %d", pos)
		}
		do(m, SetView(link.Watch))
		wantNums(t, m, own...)
		wantRecent(t, m)
	}
}

func TestEachTabsArrayIsItsOwnAfterAReload(t *testing.T) {
	for _, cells := range []int{3, 5000} {
		shared, tab := storetest.New(), storetest.New()
		first := openTab(t, shared, tab, Start{})
		do(first, editor.Paste{Text: strings.Repeat("1 ", cells)}, Persist{})
		do(openWith(t, shared, ""), editor.Type{Text: "4 4"}, Persist{})
		for _, hash := range []string{first.Hash(), "nums=9,9"} {
			again := openTab(t, shared, tab, Start{Hash: hash})
			do(again, Persist{All: true})
			own := again.Array.Own()
			if len(own.Nums) != cells || (again.VisitNote.Title == "") != (hash == first.Hash()) {
				t.Errorf("at %s it owns %s, under %q", hash, own.Summary(), again.VisitNote.Title)
			}
		}
		wantNums(t, openWith(t, shared, ""), 4, 4)
		again := openTab(t, shared, tab, Start{Hash: first.Hash()})
		do(again, editor.Insert(0), Persist{}, ReadRecent{})
		wantIn(t, again.Recent.Arrays[0].Summary(), "[4, 4]")
	}
}

func TestATabThatOnlyLookedKeepsItsArrayToo(t *testing.T) {
	shared, tab := withOwnArray(t, "7 7 0"), storetest.New()
	hash := openTab(t, shared, tab, Start{}).Hash()
	do(openWith(t, shared, ""), editor.Type{Text: "4 4"}, Persist{})
	if again := openTab(t, shared, tab, Start{Hash: hash}); again.VisitNote.Title != "" {
		t.Errorf("its array is labelled %q", again.VisitNote.Title)
	}
}

func TestALinksArrayComesBackAfterAFailingCase(t *testing.T) {
	m := openWith(t, withOwnArray(t, "7 7 0"), "nums=5,5&view=check")
	fakeRunner(m).Value = func([]int) string { return "True" }
	do(m, check.TypeCode("def canJump(a): return True"), check.Start{}, finishRunner{})
	wantIn(t, m.VisitNote.Title+m.VisitNote.Back, "failing arrayBack to the link")
	do(m, SetView(link.Watch))
	wantNums(t, m, 5, 5)
	do(m, editor.EndVisit{})
	wantNums(t, m, 7, 7, 0)
}

func TestAPassInAnotherViewLeavesTheSampleAlone(t *testing.T) {
	m := open(t, "view=check")
	do(m, check.TypeCode("def canJump(a): return f(a)"), check.Start{}, SetView(link.Compare), finishRunner{})
	wantNums(t, m, compare.Sample()...)
}
