package model

import (
	"slices"
	"strings"
	"testing"
)

func wantShelf(t *testing.T, m *Model, want ...string) {
	t.Helper()
	var names []string
	for _, a := range m.Shelf.Arrays {
		names = append(names, a.Name)
	}
	if !slices.Equal(names, want) {
		t.Fatalf("the shelf holds %q, want %q (%s)", names, want, m.Shelf.Message)
	}
}

func TestTwoTabsShareTheShelf(t *testing.T) {
	s := newMemory()
	a, b := openWith(t, s, "nums=1"), openWith(t, s, "nums=")
	do(a, SaveAs(" one "))
	do(b, SaveAs("one"), SaveAs(""))
	wantShelf(t, b, "one", "one (2)", "Untitled")

	key := b.Shelf.Arrays[0].Key
	do(b, StartRenaming(key), Rename("zero"), DeleteSaved(key))
	do(a, OpenSaved(key))
	wantIn(t, a.Shelf.Message, "another tab")
	do(b, Undelete{}, OpenSaved(key))
	wantShelf(t, b, "one (2)", "Untitled", "zero")
	wantNums(t, b, 1)
}

func TestImportMergesAndReplacesNothing(t *testing.T) {
	m := open(t, "nums=5")
	do(m, SaveAs("big"))
	file := ImportShelf{"a.json", fixture(t, "arrays.json")}
	do(m, file)
	wantIn(t, m.Shelf.Message, "Imported 2 of 2 arrays. Gave 1 a new name")
	do(m, file)
	wantIn(t, m.Shelf.Message, "Skipped 2")
	wantShelf(t, m, "big", "big (2)", "Week 3 & <b>")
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
		do(m, ImportShelf{"f", []byte(text)})
		wantIn(t, m.Shelf.Message, want)
		wantShelf(t, m)
	}
}

func TestShelfSurvivesBadStorage(t *testing.T) {
	const newer = "v=2&name=x&nums=1"
	s := &memory{values: map[string]string{savedPrefix + "a": newer, savedPrefix + "b": "v=1&name=y&nums=1," + "x"}, full: true}
	m := openWith(t, s, "")
	do(m, SaveAs("x"))
	wantIn(t, m.Shelf.Message, "full")
	if m.Shelf.Unreadable != 2 || s.values[savedPrefix+"a"] != newer {
		t.Errorf("%d unreadable in %q", m.Shelf.Unreadable, s.values)
	}
	m = openWith(t, nil, "")
	do(m, SaveAs("x"), Undelete{}, ExportShelf{}, ImportShelf{"a", fixture(t, "arrays.json")})
	wantIn(t, m.Shelf.Message, "blocks")
}

func TestEmbeddingLeavesStorageAlone(t *testing.T) {
	s := newMemory()
	m := openWith(t, s, "nums=1,2&embed=1")
	if do(m, Step(1), Persist{}); len(s.values) > 0 || strings.Contains(m.FullLink(), "embed") {
		t.Errorf("stored %q; links to %s", s.values, m.FullLink())
	}
}
