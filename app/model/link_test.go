package model

import (
	"maps"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func TestTheAddressFollowsALink(t *testing.T) {
	const hash = "gen=random&n=5000&seed=9&algo=ranges&step=77&view=watch&embed=1"
	if m := open(t, hash); m.Hash() != hash || m.Editor.Field.Problem != "" {
		t.Errorf("%s became %s: %s", hash, m.Hash(), m.Editor.Field.Problem)
	}
}

func TestADamagedLinkIsReportedUnderTheField(t *testing.T) {
	for hash, want := range map[string]string{
		"nums=1,,2":     "index 1",
		"step=500":      "ends at 11",
		"view=x&algo=y": "“x”. Also, there is no approach",
	} {
		m := open(t, hash)
		wantIn(t, m.Editor.Field.Problem, want)
		wantNums(t, m, 2, 3, 1, 1, 4)
	}
}

func TestABadOptionIsReportedAndTheRestOfTheLinkOpens(t *testing.T) {
	m := open(t, "lang=cobol&algo=goal&step=2")
	wantIn(t, m.Editor.Field.Problem, "left out, because there are no listings in a language called “cobol”.")
	wantIn(t, m.Hash(), "algo=goal&step=2")
}

func TestAStoredSessionWithABadOptionOpensQuietly(t *testing.T) {
	s := storetest.New()
	s.Values["jumpgame.session"] = "v=1&algo=goal&step=2&view=watch&lang=typescript&speed=3"
	m := openWith(t, s, "")
	wantIn(t, m.Hash(), "algo=goal&step=2")
	if m.Language != lang.Default || m.Editor.Field.Problem != "" || m.Notice.Text != "" {
		t.Errorf("it opens in %s, with %q and %q", m.Language.Name, m.Editor.Field.Problem, m.Notice.Text)
	}
}

func TestReopensWhereItWasLeft(t *testing.T) {
	s := storetest.New()
	m := openWith(t, s, "algo=goal")
	do(m, editor.Type{Text: "1 2 0 4"}, player.Seek(2), player.SetSpeed(3))
	do(m, Send(message.SetLanguage{Language: lang.Java}), Persist{})
	again := openWith(t, s, "")
	if again.Hash() != m.Hash() || again.Language != lang.Java || again.Stage.Speed != 3 || again.Array.CanUndo() {
		t.Errorf("reopened at %s", again.Hash())
	}
	linked := openWith(t, s, "nums=5")
	do(linked, editor.Undo{})
	wantNums(t, linked, 1, 2, 0, 4)
}

func TestUnreadableRecordsAreLeftUntouched(t *testing.T) {
	stored := map[string]string{"jumpgame.array": "v=2&cells=AAEC", "jumpgame.session": "\x00?"}
	s := &storetest.Memory{Values: maps.Clone(stored)}
	m := openWith(t, s, "")
	wantIn(t, m.Notice.Text, "left untouched")
	do(m, editor.Type{Text: "8 9"}, Persist{})
	for key, want := range stored {
		if s.Values[key] != want {
			t.Errorf("%s became %q", key, s.Values[key])
		}
	}
	wantNums(t, openWith(t, s, ""), 8, 9)
}

func TestFullOrBlockedStorageIsReported(t *testing.T) {
	m := openWith(t, &storetest.Memory{Full: true}, "nums=1")
	do(m, Persist{})
	wantIn(t, m.Notice.Text, "full")
	wantIn(t, openWith(t, nil, "").Notice.Text, "blocks")
}

func TestLessIsRestoredAfterEachCrash(t *testing.T) {
	s := storetest.New()
	do(openWith(t, s, "algo=table"), editor.Type{Text: "4 4"}, player.Seek(2), Persist{})
	for crashes, want := range map[int]string{1: "nums=4,4&view=watch", 2: "nums=2,3,1,1,4&"} {
		m := New(Environment{Storage: s})
		do(m, Start{Crashes: crashes}, Persist{})
		wantIn(t, m.Hash(), want)
		wantIn(t, s.Values["jumpgame.array"], "nums=4,4")
	}
}
