package view

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A stage draws the cells, and takes the pointer's events on them.
type stage struct {
	*shell
	width float64 // in the scene's units
}

// measure notes how wide the stage is, and returns the action that says so.
func (st *stage) measure() model.Resize {
	st.narrow = dom.Media("(max-width: 700px), (max-height: 520px)")
	if stage := dom.ByID("stage"); stage.Truthy() {
		// The least height is that of a scene without rows under its cells.
		style := app.Window().Call("getComputedStyle", stage)
		height := app.Window().Call("parseFloat", style.Get("minHeight")).Float()
		if width := stage.Call("getBoundingClientRect").Get("width").Float(); width > 0 && height > 0 {
			st.width = width * scene.StageHeight / height
		}
	}
	return model.Resize{Span: scene.Span(st.width)}
}

func (st *stage) layout() scene.Layout {
	return scene.Fit(st.width, st.m.Stage.Slots(), st.m.Stage.First)
}

// render returns the cells. To a screen reader they are a list to choose from.
func (st *stage) render() *dom.Node {
	m, l := st.m, st.layout()
	p := m.Picture(l.Visible())
	handles := scene.Handles{Append: m.Editor.Editable(), Selected: m.Stage.Selected, Tip: m.Editor.Tip()}
	s := scene.Stage(p, l, m.Stage.Phase).With(handles, l, p.Len)

	active := ""
	if m.Stage.Selected >= p.First && m.Stage.Selected < p.First+len(p.Cells) {
		active = cellID(m.Stage.Selected)
	}
	class := "stage" + pick(m.Editor.Hovered >= 0, " pointing", "") + pick(s.Height > scene.StageHeight, " tall", "")
	return dom.El("div", class, drawing(s, st.options(&p, l)).Role("none")).
		ID("stage").TestID("stage").Attr("tabindex", "0").
		Role(pick(len(p.Cells) > 0, "listbox", "group")).
		Attr("aria-orientation", pick(len(p.Cells) > 0, "horizontal", "")).
		Label("Cells").Attr("aria-activedescendant", active).
		On("pointerdown", st.onPress).On("pointermove", st.onMove).On("pointerup", st.onRelease).
		On("touchstart", st.onTouch).On("wheel", st.onWheel).
		On("pointercancel", st.onLeave).On("pointerleave", st.onLeave).
		On("keyup", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Tab" {
				st.do(model.EnterStage{})
			}
		})
}

func cellID(i int) string { return "cell-" + strconv.Itoa(i) }

// options returns an invisible, named box over each visible cell.
func (st *stage) options(p *picture.Picture, l scene.Layout) *dom.Node {
	return dom.SVG("g", "", dom.Each(p.Cells, func(k int, c picture.Cell) *dom.Node {
		i := p.First + k
		box, option := l.Box(i), dom.SVG("rect", "")
		box.Attrs(scene.Live, func(name, value string) { option.Attr(name, value) })
		return option.ID(cellID(i)).Role("option").Label(c.Describe(i)).
			Is("aria-selected", i == st.m.Stage.Selected).Number("aria-posinset", i+1).Number("aria-setsize", p.Len)
	})...)
}

// pointAt returns where on the stage a pointer event happened.
func (st *stage) pointAt(e app.Event) editor.Point {
	box := dom.ByID("stage").Call("getBoundingClientRect")
	scale := st.width / box.Get("width").Float()
	x := (e.Get("clientX").Float() - box.Get("left").Float()) * scale
	y := (e.Get("clientY").Float() - box.Get("top").Float()) * scale
	return editor.Point{Slot: st.layout().Slot(x), Rise: scene.Rise(y)}
}

func (st *stage) onPress(_ app.Context, e app.Event) {
	if dom.CapturePointer(e, dom.ByID("stage")) {
		st.edit(editor.Press{Point: st.pointAt(e), Touch: e.Get("pointerType").String() == "touch"})
	}
}

func (st *stage) onMove(ctx app.Context, e app.Event) {
	hovered := st.m.Editor.Hovered
	if e.Get("isPrimary").Bool() {
		st.edit(editor.Move(st.pointAt(e)))
	}
	if hovered == st.m.Editor.Hovered && !st.m.Editor.Dragging() {
		ctx.PreventUpdate()
	}
}

func (st *stage) onRelease(app.Context, app.Event) {
	if st.doubleClick.Second && !st.m.Editor.Editable() && !st.m.Practice.Building() {
		st.edit(editor.Leave{}) // it would answer the next question too
	} else {
		st.edit(editor.Release{})
	}
}

func (st *stage) onLeave(app.Context, app.Event) { st.edit(editor.Leave{}) }

// onTouch follows onPress, and is the only chance to keep the page still.
func (st *stage) onTouch(_ app.Context, e app.Event) {
	if st.m.Editor.BlocksScrolling() && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
}

func (st *stage) onWheel(ctx app.Context, e app.Event) {
	dx, dy := e.Get("deltaX").Float(), e.Get("deltaY").Float()
	if e.Get("shiftKey").Bool() && dx == 0 {
		dx, dy = dy, 0
	}
	if !st.m.Stage.Scrolls() || math.Abs(dx) <= math.Abs(dy) {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	st.edit(editor.Pan(dx / st.layout().Pitch()))
}
