package view

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
)

func (r *root) layout() scene.Layout {
	return scene.Fit(r.dom.stageWidth, r.m.Camera.Slots(), r.m.Camera.First)
}

// picture returns what is on the stage.
func (r *root) picture() picture.Picture {
	p := r.m.Picture(r.layout().Visible())
	r.m.Spotlight(&p)
	return p
}

// stage returns the cells of p. To a screen reader they are a list to choose from.
func (r *root) stage(p picture.Picture) *node {
	m, l := r.m, r.layout()
	handles := scene.Handles{Append: m.Editable(), Selected: m.Selected, Tip: m.Tip()}
	s := scene.Stage(p, l, m.Player.Phase()).With(handles, l, p.Len)

	active := ""
	if m.Selected >= p.First && m.Selected < p.First+len(p.Cells) {
		active = cellID(m.Selected)
	}
	return el("div", pick(m.Hovered() >= 0, "stage pointing", "stage"), drawing(s, r.options(&p, l)).role("none")).
		id("stage").testID("stage").attr("tabindex", "0").
		role(pick(len(p.Cells) > 0, "listbox", "group")).attr("aria-orientation", pick(len(p.Cells) > 0, "horizontal", "")).
		label("Cells").attr("aria-activedescendant", active).
		on("pointerdown", r.onPress).on("pointermove", r.onMove).on("touchstart", r.onTouch).on("wheel", r.onWheel).
		on("pointerup", func(app.Context, app.Event) { r.do(model.Release{}) }).
		on("pointercancel", r.onLeave).on("pointerleave", r.onLeave).
		on("keyup", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Tab" && m.Selected < 0 && !m.Player.Playing {
				r.do(model.EnterStage{})
			}
		})
}

func cellID(i int) string { return "cell-" + strconv.Itoa(i) }

// options returns an invisible, named box over each visible cell.
func (r *root) options(p *picture.Picture, l scene.Layout) *node {
	return svgEl("g", "", each(p.Cells, func(k int, c picture.Cell) *node {
		i := p.First + k
		box, option := l.Box(i), svgEl("rect", "")
		box.Attrs(scene.Live, func(name, value string) { option.attr(name, value) })
		return option.id(cellID(i)).role("option").label(c.Describe(i)).
			is("aria-selected", i == r.m.Selected).number("aria-posinset", i+1).number("aria-setsize", p.Len)
	})...)
}

// pointAt returns where on the stage a pointer event happened.
func (r *root) pointAt(e app.Event) model.Point {
	box := byID("stage").Call("getBoundingClientRect")
	scale := scene.StageHeight / box.Get("height").Float()
	x := (e.Get("clientX").Float() - box.Get("left").Float()) * scale
	y := (e.Get("clientY").Float() - box.Get("top").Float()) * scale
	return model.Point{Slot: r.layout().Slot(x), Rise: scene.Rise(y)}
}

// grab reports whether e is a primary press, and if so sends the pointer's
// later events to the same element, wherever they happen.
func grab(e app.Event, element app.Value) bool {
	if e.Get("button").Int() != 0 || !e.Get("isPrimary").Bool() {
		return false
	}
	attempt(func() { element.Call("setPointerCapture", e.Get("pointerId")) })
	return true
}

func (r *root) onPress(_ app.Context, e app.Event) {
	if grab(e, byID("stage")) {
		r.do(model.Press{Point: r.pointAt(e), Touch: e.Get("pointerType").String() == "touch"})
	}
}

func (r *root) onMove(ctx app.Context, e app.Event) {
	hovered := r.m.Hovered()
	if e.Get("isPrimary").Bool() {
		r.do(model.Move(r.pointAt(e)))
	}
	if hovered == r.m.Hovered() && !r.m.Dragging() {
		ctx.PreventUpdate()
	}
}

func (r *root) onLeave(app.Context, app.Event) { r.do(model.Leave{}) }

// onTouch follows onPress, and is the only chance to keep the page still.
func (r *root) onTouch(_ app.Context, e app.Event) {
	if r.m.Gripping() && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
}

func (r *root) onWheel(ctx app.Context, e app.Event) {
	dx, dy := e.Get("deltaX").Float(), e.Get("deltaY").Float()
	if e.Get("shiftKey").Bool() && dx == 0 {
		dx, dy = dy, 0
	}
	if !r.m.Camera.Scrolls() || math.Abs(dx) <= math.Abs(dy) {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	r.do(model.Pan(dx / r.layout().Pitch()))
}
