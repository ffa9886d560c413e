package model

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// The files in testdata/v1 are what users have stored. They never change.

func fixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func storedV1(t *testing.T) *memory {
	s := newMemory()
	if err := json.Unmarshal(fixture(t, "storage.json"), &s.values); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStorageOfVersion1OpensWhole(t *testing.T) {
	s := storedV1(t)
	m := openWith(t, s, "")
	if m.Hash() != "nums=3,2,1,0,4&algo=ranges&step=2&view=watch" || m.Language != listing.Python || m.Player.Speed != 0 ||
		m.PlainKeys || m.Trainer.Progress != (Progress{2, 7, 4}) || m.Notice.Text != "" {
		t.Errorf("opened at %s with %+v, %q", m.Hash(), m.Trainer.Progress, m.Notice.Text)
	}
	wantIn(t, m.Checker.Draft, "=>\n  a.length < 2 && 100%7 > 0")
	if do(m, Persist{}); !maps.Equal(s.values, storedV1(t).values) {
		t.Errorf("it is written back as %q", s.values)
	}
	if got := only[Download](t, do(m, ExportShelf{})).Data; string(got) != string(fixture(t, "arrays.json")) {
		t.Errorf("exported as %s", got)
	}
	do(m, OpenSaved("jumpgame.saved.k3x9"))
	wantNums(t, m, 2, 2, 0, math.MaxInt)
}

func TestFileOfVersion1OpensWhole(t *testing.T) {
	m := open(t, "")
	do(m, ImportShelf{"arrays.json", fixture(t, "arrays.json")})
	wantShelf(t, m, "big", "Week 3 & <b>")
	do(m, OpenSaved(m.Shelf.Arrays[0].Key))
	wantIn(t, m.Hash(), "gen=reachable&n=5000&seed=7")
}
