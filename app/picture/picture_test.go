package picture

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

func TestAPictureHoldsOnlyTheVisibleCells(t *testing.T) {
	p := Blank(make([]int, 1000), 500, 503)
	p.Paint(0, 501, Active)
	var active []int
	for i, c := range p.All() {
		if c.State == Active {
			active = append(active, i)
		}
	}
	if len(p.Cells) != 3 || !slices.Equal(active, []int{500, 501}) || p.Cell(499) != nil {
		t.Errorf("it has %d cells, of which %v are painted", len(p.Cells), active)
	}
}

func TestTheProofIsThePathOrTheWall(t *testing.T) {
	reached, blocked := concluded([]int{2, 3, 1, 1, 4}, 0, 5), concluded([]int{3, 2, 1, 0, 4}, 0, 5)
	if len(reached.Arcs) != 2 || reached.Arcs[0].To != 1 || len(reached.Walls) > 0 || !reached.AtFlag() {
		t.Errorf("the path is drawn as %+v", reached.Arcs)
	}
	if len(blocked.Walls) != 1 || blocked.Cell(3).State != Blocked {
		t.Errorf("the wall is drawn as %+v, on %+v", blocked.Walls, blocked.Cell(3))
	}
}

func TestAJumpPastTheEndGetsRoom(t *testing.T) {
	p := Blank([]int{1, 5, 0}, 0, 3)
	p.JumpPastEnd(1, 6, text.Current, Dashed)
	if p.Arcs[0].To != 3 || p.Slots() != 4 {
		t.Errorf("the arc is %+v, in %d slots", p.Arcs[0], p.Slots())
	}
}

func TestAnyRunIsDrawnFromItsEvent(t *testing.T) {
	run := trace.NewRecording("", trace.Code{}, []trace.Event{{
		Marks: []trace.Mark{{Cell: 0, Var: "i"}, {Cell: 1}},
		Vars:  []trace.Var{{Name: "ok", Entries: []text.Span{{Text: "yes"}, {Text: "no"}}}},
	}})
	run.Seek(1, 0)
	p := OfRun(run, []int{1, 0}, 0, 2)
	if p.Pointers[0].Label != "i" || p.Cell(1).State != Active || p.Rows[0].Entries[1].Text != "no" {
		t.Errorf("the picture is %+v", p)
	}
}
