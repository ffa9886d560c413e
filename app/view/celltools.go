package view

import (
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// tools returns the tools of the selected cell, which float under it.
func (st *stage) tools() *dom.Node {
	i := st.m.Stage.Selected
	tool := func(g glyph, label, testID string, a editor.Action) *dom.Node {
		return squareButton("btn square quiet", g, label).TestID(testID).Repeats().OnClick(func() { st.useTool(a) })
	}
	return dom.El("div", "cell-tools",
		tool(glyphPlus, "Raise the value", "cell-raise", editor.Nudge(1)),
		tool(glyphMinus, "Lower the value", "cell-lower", editor.Nudge(-1)),
		tool(glyphAfter, "Insert a cell after it", "cell-after", editor.Insert(i+1)),
		tool(glyphTrash, "Delete the cell", "cell-delete", editor.Remove{}),
	).ID("cell-tools").TestID("cell-tools").Group("Index " + text.Number(i))
}

// A selection is a cell of the array as it is after some edit.
type selection struct{ revision, cell int }

func (st *stage) selection() selection { return selection{st.m.Array.Revision(), st.m.Stage.Selected} }

// useTool leaves the tools under the finger, for the next tap, even if the cells move.
func (st *stage) useTool(a editor.Action) {
	st.edit(a)
	st.toolsPinnedFor = st.selection()
}

// placeTools tells the style sheet where the selected cell is.
func (st *stage) placeTools() {
	if tools := dom.ByID("cell-tools"); tools.Truthy() {
		placed := tools.Call("hasAttribute", "style").Bool()
		if placed && st.toolsPinnedFor == st.selection() {
			return
		}
		box := st.layout().Box(st.m.Stage.Selected)
		dom.SetPixels(tools, "--cell-middle", (box.X+box.W/2)*st.scale)
		dom.SetPixels(tools, "--cell-bottom", (box.Y+box.H)*st.scale)
	}
}
