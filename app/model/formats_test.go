package model

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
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
	if m.Hash() != "nums=3,2,1,0,4&algo=ranges&step=2&view=watch" || m.Language != trace.Python || m.Speed != 0 ||
		m.CharacterKeys || m.Store.Progress != (store.Progress{Level: 2, Tried: 7, Solved: 4}) || m.Notice.Text != "" {
		t.Errorf("opened at %s with %+v, %q", m.Hash(), m.Store.Progress, m.Notice.Text)
	}
	wantIn(t, m.Check.Draft.Language.ID(), "javascript")
	wantIn(t, m.Check.Draft.Code, "=>\n  a.length < 2 && 100%7 > 0")
	if do(m, Persist{}); !maps.Equal(s.values, storedV1(t).values) {
		t.Errorf("it is written back as %q", s.values)
	}
	if got := only[message.Download](t, do(m, store.ExportSaved{})).Data; string(got) != string(fixture(t, "arrays.json")) {
		t.Errorf("exported as %s", got)
	}
	do(m, store.OpenSaved("jumpgame.saved.k3x9"))
	wantNums(t, m, 2, 2, 0, math.MaxInt)
}

func TestFileOfVersion1OpensWhole(t *testing.T) {
	m := open(t, "")
	do(m, store.ImportSaved{Name: "arrays.json", Data: fixture(t, "arrays.json")})
	wantSaved(t, m, "big", "Week 3 & <b>")
	do(m, store.OpenSaved(m.Saved.Arrays[0].Key))
	wantIn(t, m.Hash(), "gen=reachable&n=5000&seed=7")
}
