package model

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// erase takes the field's text away by Backspace, and types another in its place.
func erase(m *Model, typed string) {
	for text := m.Editor.Field.Text; text != ""; {
		text = text[:len(text)-1]
		do(m, editor.Type{Text: text})
	}
	for k := range typed {
		do(m, editor.Type{Text: typed[:k+1]})
	}
}

func TestAnArrayThatIsErasedAndRetypedIsRecent(t *testing.T) {
	m := open(t, "")
	erase(m, "5 6 7 8 9 1")
	erase(m, "1 2 3")
	erase(m, "4")
	wantRecent(t, m, "[1, 2, 3]", "[5, 6, 7, 8, 9, 1]")
}

func TestARandomArrayIsRecentOnceItIsReplaced(t *testing.T) {
	m := open(t, "")
	do(m, editor.LoadRandom{Shape: gen.Reachable, Seed: 3})
	random := text.Array(m.Array.Nums(), 12)
	do(m, editor.LoadExample(1))
	wantRecent(t, m, random)
}

func TestTabsThatEditInTurnKeepOnlyTheirLatestStates(t *testing.T) {
	first := open(t, "")
	do(first, editor.Paste{Text: "9 9"}, Persist{}, editor.Paste{Text: "1 1"}, Persist{})
	second := openWith(t, first.env.Storage, "")
	do(second, editor.Paste{Text: "0 5"}, Persist{})
	for range 10 {
		do(first, editor.Select(0), editor.Nudge(1), Persist{})
		do(second, editor.Select(0), editor.Nudge(1), Persist{})
	}
	wantRecent(t, second, "[11, 1]", "[9, 9]")
}

func TestUndoingAnEditOfALinkLeavesTheOwnArrayStored(t *testing.T) {
	m := open(t, "")
	do(m, editor.Paste{Text: "7 7"}, Persist{})
	linked := openWith(t, m.env.Storage, "nums=1,2,3")
	do(linked, editor.Type{Text: "1 2 4"}, Persist{}, editor.Undo{}, Persist{})
	wantNums(t, openWith(t, m.env.Storage, ""), 7, 7)
	wantIn(t, linked.VisitNote.Title, "link")
	do(linked, editor.EndVisit{})
	wantNums(t, linked, 7, 7)
}

func TestALinksLanguageIsOnlyVisited(t *testing.T) {
	m := open(t, "")
	do(m, Send(message.SetLanguage{Language: lang.Go}), Persist{})
	linked := openWith(t, m.env.Storage, "nums=1,2&lang=java")
	do(linked, player.SetSpeed(3), Persist{All: true})
	reloaded, bare := openWith(t, m.env.Storage, linked.Hash()), openWith(t, m.env.Storage, "")
	if reloaded.Language != lang.Java || bare.Language != lang.Go {
		t.Errorf("a reload has %v, and the bare address %v", reloaded.Language, bare.Language)
	}
}

func TestAnAddressWithoutItsArraySaysSo(t *testing.T) {
	wantIn(t, open(t, "algo=goal&tab=1").Editor.Field.Problem, "too long for an address")
}

func TestAValueGoesToTheSelectedCell(t *testing.T) {
	m := open(t, "nums=1,0,1,0,1")
	do(m, editor.NextWall{}, screen.Key{Name: "1", Focus: screen.OnButton})
	do(m, editor.NextWall{}, editor.Paste{Text: "42\n"})
	wantNums(t, m, 1, 1, 1, 42, 1)
	wantIn(t, m.Watch.Lesson.ID, "coverage")
}

func TestOpenFileImportsSavedArrays(t *testing.T) {
	m := open(t, "nums=1,2")
	do(m, saveAs("Lecture 10"), saveAs(""), saveAs("lecture 2"), saveAs("Lecture 1"))
	file := screentest.Last[message.Download](t, do(m, saved.Export{}))
	other := open(t, "")
	screentest.Last[message.ShowSaved](t, do(other, OpenFile{Name: file.Name, Data: file.Data}))
	wantSaved(t, other, "Lecture 1", "lecture 2", "Lecture 10")
}

func TestTheWallThatTheVerdictNamesIsOnTheStage(t *testing.T) {
	m := open(t, "nums=1,1,1,1,1,1,1,1,1,0,1,1")
	do(m, Resize{5}, player.Step(1), player.Seek(0))
	if m.Stage.First > 9 || m.Stage.First+5 < 10 {
		t.Errorf("the stage starts at %v", m.Stage.First)
	}
}

func TestEmbeddingIsOfferedOnlyForABuiltInApproach(t *testing.T) {
	if snippet := open(t, "view=check").Snippet(); snippet != "" {
		t.Errorf("Your code offers %s", snippet)
	}
}
