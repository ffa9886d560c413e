package saved

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var wantIn = screentest.WantIn

var keys uint64

// open returns the list of one more tab.
func open(storage store.Storage) *List {
	out := new(message.Outbox)
	s := store.New(out)
	s.Open(storage, nil)
	return New(s, func() uint64 { keys++; return keys }, out)
}

func do(l *List, actions ...Action) []message.Message {
	for _, a := range actions {
		l.Update(a)
	}
	return l.out.Take()
}

func saveAs(name string) Action { return SaveAs{Name: name, Spec: array.Spec{Nums: []int{5}}} }

// fixture returns a file that users have exported. It never changes.
func fixture(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantSaved(t *testing.T, l *List, want ...string) {
	t.Helper()
	var names []string
	for _, a := range l.Arrays {
		names = append(names, a.Name)
	}
	if !slices.Equal(names, want) {
		t.Fatalf("the list holds %q, want %q (%s)", names, want, l.Message)
	}
}

func TestTwoTabsShareTheSavedList(t *testing.T) {
	s := storetest.New()
	a, b := open(s), open(s)
	do(a, saveAs(" one "))
	do(b, saveAs("one"), SaveAs{Spec: array.Spec{Nums: []int{4, 4}}}, saveAs(""))
	wantSaved(t, b, "one", "one (2)", "Untitled")

	key := b.Arrays[0].Key
	do(b, StartRenaming(key), Rename("zero"), Delete(key))
	do(a, Open(key))
	wantIn(t, a.Message, "another tab")
	opened := screentest.Last[message.Open](t, do(b, Undelete{}, Open(key)))
	wantSaved(t, b, "one (2)", "Untitled", "zero")
	wantIn(t, opened.Array.Summary(), "[5]")
}

func TestImportMergesAndReplacesNothing(t *testing.T) {
	l := open(storetest.New())
	do(l, saveAs("big"))
	file := Import{Name: "a.json", Data: fixture(t)}
	do(l, file)
	wantIn(t, l.Message, "Imported 2 of 2 arrays. Gave 1 a new name")
	do(l, file)
	wantIn(t, l.Message, "Skipped 2")
	wantSaved(t, l, "big", "big (2)", "Week 3 & <b>")
}

func TestBadFilesImportNothing(t *testing.T) {
	const head = `{"format":"jumpgame-arrays","version":1,"arrays":[{"name":"ok","nums":[1]},`
	for text, want := range map[string]string{
		head:    "damaged at character",
		"[1,2]": "use Open file",
		`{"format":"jumpgame-arrays","version":2,"arrays":{}}`: "version 2",
		head + `{"name":"x","nums":[1,-1]}]}`:                  "entry 2, “x”",
		head + `{"name":"x","gen":"ones","n":9999999}]}`:       "n must be from 1 to 1,000,000",
		head + `7]}`: "damaged",
	} {
		l := open(storetest.New())
		do(l, Import{Name: "f", Data: []byte(text)})
		wantIn(t, l.Message, want)
		wantSaved(t, l)
	}
}

func TestSavedListSurvivesBadStorage(t *testing.T) {
	const newer = "v=2&name=x&nums=1"
	s := &storetest.Memory{Values: map[string]string{"jumpgame.saved.a": newer,
		"jumpgame.saved.b": "v=1&name=y&nums=1," + "x"}, Full: true}
	l := open(s)
	do(l, saveAs("x"))
	wantIn(t, l.Message, "full")
	if l.Unreadable != 2 || s.Values["jumpgame.saved.a"] != newer {
		t.Errorf("%d unreadable in %q", l.Unreadable, s.Values)
	}
	l = open(nil)
	do(l, saveAs("x"), Undelete{}, Export{}, Import{Name: "a", Data: fixture(t)})
	wantIn(t, l.Message, "blocks")
}

func TestAnEmptyRenameKeepsTheName(t *testing.T) {
	l := open(storetest.New())
	screentest.Last[message.KeepStorage](t, do(l, saveAs("a"), saveAs("b")))
	do(l, StartRenaming(l.Arrays[0].Key), Rename(" "))
	wantSaved(t, l, "a", "b")
}

func TestEveryFormOfAnArraySurvivesImportStorageAndExport(t *testing.T) {
	entries := map[string][]int{`"nums":[]`: {}, `"nums":[0,10,9223372036854775807]`: {0, 10, math.MaxInt}}
	for _, shape := range gen.Shapes() {
		for _, n := range []int{1, 9, 200, 201} {
			entries[fmt.Sprintf(`"gen":%q,"n":%d,"seed":1`, shape, n)] = gen.Recipe{Shape: shape, N: n, Seed: 1}.Make()
		}
	}
	for entry, want := range entries {
		file := []byte(`{"format":"jumpgame-arrays","version":1,"arrays":[{"name":"a & 名",` + entry + `}]}`)
		for range 2 { // the second time with the file that the first has exported
			storage := storetest.New()
			do(open(storage), Import{Data: file})
			again := open(storage)
			if all := again.Current(); len(all) != 1 || all[0].Name != "a & 名" || !slices.Equal(all[0].Make(), want) {
				t.Fatalf("%s comes back as %v", file, all)
			}
			file = screentest.Last[message.Download](t, do(again, Export{})).Data
		}
	}
}
