package model

import (
	"strings"
	"testing"
)

func TestExportsSayWhatTheyLeaveOut(t *testing.T) {
	m := open(t, "nums=0"+strings.Repeat(",1", 11)+"&algo=search") // the longest run on 12 cells
	if pictures, gif, table := m.Omissions(); pictures+gif+table != "" {
		t.Errorf("omits %q, %q, %q", pictures, gif, table)
	}
	m = open(t, "gen=ones&n=5000&step=700")
	settle(m)
	_, gif, table := m.Omissions()
	wantIn(t, gif, "20 of 5,000 cells, around the action. Only steps 700 to 799.")
	wantIn(t, table, "700 to 2,699")

	rows := strings.Split(string(only[Download](t, do(m, Export{Format: CSV})).Data), "\r\n")
	if len(rows) != tableSteps+2 || !strings.HasPrefix(rows[1], "700,") || m.Player.Pos() != 700 {
		t.Errorf("%d rows from %s, and then at step %d", len(rows), rows[1], m.Player.Pos())
	}
	wantIn(t, string(only[Download](t, do(m, Export{SVG, true})).Data), ">349</text>")
}

func TestAMovieOutlivesEditsAndCanBeCancelled(t *testing.T) {
	answer := func(p Paint) Action { return Painted{p.Serial, make([]byte, 4*p.Width*p.Height)} }
	m := open(t, "nums=1,1")
	stale := only[Paint](t, do(m, Export{GIF, false}))
	if effects := do(m, CancelMovie{}, answer(stale)); len(effects) > 0 {
		t.Errorf("after Cancel: %T", effects[0])
	}
	effects := do(m, Export{GIF, false}, answer(stale), Type{Text: "[]"})
	for m.Movie != nil {
		effects = do(m, answer(only[Paint](t, effects)))
	}
	wantIn(t, string(only[Download](t, effects).Data[:6]), "GIF89a")
}
