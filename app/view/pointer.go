package view

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// pointAt returns where on the stage a pointer event happened.
func (st *stage) pointAt(e app.Event) editor.Point {
	box, l := dom.ByID("stage").Call("getBoundingClientRect"), st.layout()
	p := editor.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
	x, y := (p.X-box.Get("left").Float())/st.scale, (p.Y-box.Get("top").Float())/st.scale
	p.Slot, p.OnRow = l.Slot(x), l.OnRow(y)
	ball := st.animator.Ball()
	p.OnBall = ball.Playable && int(math.Floor(p.Slot)) == ball.Cell
	if e.Get("pointerType").String() == "mouse" { // a finger would hit an arrow by chance
		p.Arrow = l.ArrowAt(x, y)
	}
	return p
}

// scrolling returns where the view is, and whether it is still on its way along a row that scrolls.
func (st *stage) scrolling() (first float64, scrolling bool) {
	first, scrolling = st.animator.Scrolling(st.motion.elapsed())
	return first, scrolling && st.m.Stage.Scrolls()
}

// stopScrolling holds the view where it is, so that the cell under the pointer is the one that the user sees.
func (st *stage) stopScrolling() {
	if first, scrolling := st.scrolling(); scrolling {
		st.edit(editor.ScrollTo(first))
	}
}

func (st *stage) onPress(_ app.Context, e app.Event) {
	if dom.CapturePointer(e, dom.ByID("stage")) {
		st.stopScrolling()
		st.edit(editor.Press(st.pointAt(e)))
	}
}

// onMove draws the page again only if the move has changed something.
func (st *stage) onMove(ctx app.Context, e app.Event) {
	type state struct {
		hovered, selected, revision int
		first                       float64
		tools                       bool
	}
	m := st.m
	now := func() state {
		return state{m.Editor.Hovered, m.Stage.Selected, m.Array.Revision(), m.Stage.First, m.Editor.ShowsTools()}
	}
	before := now()
	if _, scrolling := st.scrolling(); e.Get("isPrimary").Bool() && (!scrolling || m.Editor.Dragging()) {
		m.Update(model.ToEditor(editor.Move(st.pointAt(e))))
	}
	if now() == before {
		ctx.PreventUpdate()
	} else {
		st.updated()
	}
}

func (st *stage) onRelease(app.Context, app.Event) {
	e := st.m.Editor
	if st.doubleClick.Second && !e.Editable() && !e.Aiming() && !st.m.Practice.Building() {
		st.edit(editor.Leave{}) // it would answer the next question too
	} else {
		st.edit(editor.Release{})
	}
}

func (st *stage) onLeave(app.Context, app.Event) { st.edit(editor.Leave{}) }

// onTouch follows onPress, and is the only chance to keep the page still. That also keeps the
// browser from moving the focus, which would leave a phone's keyboard open.
func (st *stage) onTouch(_ app.Context, e app.Event) {
	if st.m.Editor.BlocksScrolling() && e.Get("cancelable").Bool() {
		e.PreventDefault()
		dom.FocusQuietly(dom.ByID("stage"))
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
	st.stopScrolling()
	st.edit(editor.Pan(dx / st.layout().Pitch()))
}
