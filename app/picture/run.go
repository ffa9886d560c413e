package picture

import (
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Drawer is a [trace.Source] that draws its own pictures.
type Drawer interface {
	// Draw adds what the code knows at the current event to a blank picture.
	Draw(p *Picture)
}

// OfRun returns the cells from lo up to hi, with what the code knows at a source's position.
func OfRun(source trace.Source, nums []int, lo, hi int) Picture {
	p := Blank(nums, lo, hi)
	if d, ok := source.(Drawer); ok {
		d.Draw(&p)
	} else {
		p.DrawEvent(source.Event())
	}
	return p
}

// DrawEvent draws the open calls as arcs, the marks, and each variable that has
// an entry for each cell as a row.
func (p *Picture) DrawEvent(e trace.Event) {
	p.Paint(0, p.Len, Neutral)
	for k := 1; k < len(e.Stack); k++ {
		if from := e.Stack[k-1].Cell; from >= 0 {
			p.Jump(from, e.Stack[k].Cell, text.Current, Faint)
		}
	}
	for _, m := range e.Marks {
		if m.Var == "" {
			p.Paint(m.Cell, m.Cell, Active)
		} else {
			p.Pointers = append(p.Pointers, Pin{Cell: m.Cell, Label: m.Var, Tone: m.Tone})
		}
	}
	for _, v := range e.Vars {
		if len(v.Entries) == p.Len {
			p.Rows = append(p.Rows, Row{Name: v.Name, Entries: v.Entries[p.First:][:len(p.Cells)]})
		}
	}
}
