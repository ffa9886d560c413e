package model

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

// The files in testdata/v1 are what users have stored. They never change.

func fixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func storedV1(t *testing.T) *storetest.Memory {
	s := storetest.New()
	if err := json.Unmarshal(fixture(t, "storage.json"), &s.Values); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStorageOfVersion1OpensWhole(t *testing.T) {
	s := storedV1(t)
	m := openWith(t, s, "")
	if m.Hash() != "nums=3,2,1,0,4&algo=ranges&step=2&view=watch" || m.Language != lang.Python || m.Stage.Speed != 0 ||
		m.CharacterKeys || m.Practice.Progress != (practice.Progress{Level: 2, Tried: 7, Solved: 4}) ||
		m.Notice.Text != "" {
		t.Errorf("opened at %s with %+v, %q", m.Hash(), m.Practice.Progress, m.Notice.Text)
	}
	wantIn(t, m.Check.Draft.Language.ID, "javascript")
	wantIn(t, m.Check.Draft.Code, "=>\n  a.length < 2 && 100%7 > 0")
	do(m, Persist{})
	if !maps.Equal(s.Values, storedV1(t).Values) {
		t.Errorf("it is written back as %q", s.Values)
	}
	if got := screentest.Last[message.Download](t, do(m, saved.Export{})).
		Data; string(got) != string(fixture(t, "arrays.json")) {
		t.Errorf("exported as %s", got)
	}
	do(m, saved.Open("jumpgame.saved.k3x9"))
	wantNums(t, m, 2, 2, 0, math.MaxInt)
}

func TestFileOfVersion1OpensWhole(t *testing.T) {
	m := open(t, "")
	do(m, saved.Import{Name: "arrays.json", Data: fixture(t, "arrays.json")})
	wantSaved(t, m, "big", "Week 3 & <b>")
	do(m, saved.Open(m.Saved.Arrays[0].Key))
	wantIn(t, m.Hash(), "gen=reachable&n=5000&seed=7")
}
