package model

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store"
)

func wantSaved(t *testing.T, m *Model, want ...string) {
	t.Helper()
	var names []string
	for _, a := range m.Saved.Arrays {
		names = append(names, a.Name)
	}
	if !slices.Equal(names, want) {
		t.Fatalf("the list holds %q, want %q (%s)", names, want, m.Saved.Message)
	}
}

func TestTwoTabsShareTheSavedList(t *testing.T) {
	s := newMemory()
	a, b := openWith(t, s, "nums=1"), openWith(t, s, "nums=")
	do(a, saveAs(" one "))
	do(b, saveAs("one"), saveAs(""))
	wantSaved(t, b, "one", "one (2)", "Untitled")

	key := b.Saved.Arrays[0].Key
	do(b, store.StartRenaming(key), store.Rename("zero"), store.DeleteSaved(key))
	do(a, store.OpenSaved(key))
	wantIn(t, a.Saved.Message, "another tab")
	do(b, store.Undelete{}, store.OpenSaved(key))
	wantSaved(t, b, "one (2)", "Untitled", "zero")
	wantNums(t, b, 1)
}

func TestImportMergesAndReplacesNothing(t *testing.T) {
	m := open(t, "nums=5")
	do(m, saveAs("big"))
	file := store.ImportSaved{Name: "a.json", Data: fixture(t, "arrays.json")}
	do(m, file)
	wantIn(t, m.Saved.Message, "Imported 2 of 2 arrays. Gave 1 a new name")
	do(m, file)
	wantIn(t, m.Saved.Message, "Skipped 2")
	wantSaved(t, m, "big", "big (2)", "Week 3 & <b>")
}

func TestBadFilesImportNothing(t *testing.T) {
	const head = `{"format":"jumpgame-arrays","version":1,"arrays":[{"name":"ok","nums":[1]},`
	for text, want := range map[string]string{
		head:    "damaged at character",
		"[1,2]": "use Open file",
		`{"format":"jumpgame-arrays","version":2,"arrays":{}}`: "version 2",
		head + `{"name":"x","nums":[1,-1]}]}`:                  "entry 2, “x”",
		head + `{"name":"x","gen":"ones","n":9999999}]}`:       "entry 2",
		head + `7]}`: "damaged",
	} {
		m := open(t, "")
		do(m, store.ImportSaved{Name: "f", Data: []byte(text)})
		wantIn(t, m.Saved.Message, want)
		wantSaved(t, m)
	}
}

func TestSavedListSurvivesBadStorage(t *testing.T) {
	const newer = "v=2&name=x&nums=1"
	s := &memory{values: map[string]string{"jumpgame.saved." + "a": newer, "jumpgame.saved." + "b": "v=1&name=y&nums=1," + "x"}, full: true}
	m := openWith(t, s, "")
	do(m, saveAs("x"))
	wantIn(t, m.Saved.Message, "full")
	if m.Saved.Unreadable != 2 || s.values["jumpgame.saved."+"a"] != newer {
		t.Errorf("%d unreadable in %q", m.Saved.Unreadable, s.values)
	}
	m = openWith(t, nil, "")
	do(m, saveAs("x"), store.Undelete{}, store.ExportSaved{}, store.ImportSaved{Name: "a", Data: fixture(t, "arrays.json")})
	wantIn(t, m.Saved.Message, "blocks")
}

func TestEmbeddingLeavesStorageAlone(t *testing.T) {
	s := newMemory()
	m := openWith(t, s, "nums=1,2&embed=1")
	do(m, player.Step(1), Persist{})
	if link, _ := m.Link(); len(s.values) > 0 || strings.Contains(link, "embed") {
		t.Errorf("stored %q; links to %s", s.values, link)
	}
}

func TestAnEmptyRenameKeepsTheName(t *testing.T) {
	m := open(t, "")
	only[message.KeepStorage](t, do(m, saveAs("a"), saveAs("b")))
	do(m, store.StartRenaming(m.Saved.Arrays[0].Key), store.Rename(" "))
	wantSaved(t, m, "a", "b")
}
