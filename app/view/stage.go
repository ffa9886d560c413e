package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A stage draws the cells, and takes the pointer's events on them.
type stage struct {
	*shell
	size           scene.Size // in the scene's units
	scale          float64    // pixels per unit of the scene
	stripWidth     float64    // the width of the overview, or of a lane's cells, in pixels
	animator       scene.Animator
	motion         motion
	toolsPinnedFor selection // while this is the selection, the tools do not follow the cell
	renderedArray  int       // the revision of the array at the latest render; 0 before the first

	resizes  app.Value            // the ResizeObserver; nil until the app has started
	observed map[string]app.Value // the elements that it watches besides the body, by ID
}

// measure notes the size of the stage, and returns the action that says so.
func (st *stage) measure() model.Resize {
	const usualFont = 15 // pixels; a stage with a larger one is magnified, for a projector
	st.narrow = dom.Media("(max-width: 700px), (max-height: 520px)")
	if stage := dom.ByID("stage"); stage.Truthy() {
		style := app.Window().Call("getComputedStyle", stage)
		pixels := func(property string) float64 { return app.Window().Call("parseFloat", style.Get(property)).Float() }
		// Rows under the cells make the stage taller than its size.
		width, height := pixels("width"), pixels(pick(dom.Matches(stage, ".tall"), "minHeight", "height"))
		if width > 0 && height > 0 {
			st.scale = max(pixels("fontSize")/usualFont, 1)
			st.size = scene.Size{Width: width / st.scale, Height: height / st.scale}
		}
	}
	if strip := dom.Find("#strip, #" + laneID(0)); strip.Truthy() {
		st.stripWidth = strip.Get("clientWidth").Float()
	}
	return model.Resize{Span: st.size.Span()}
}

// remeasure draws the page again if the stage or the window has another size.
func (st *stage) remeasure() {
	st.ctx.Dispatch(func(ctx app.Context) {
		size, stripWidth, narrow := st.size, st.stripWidth, st.narrow
		resize := st.measure()
		if size != st.size || stripWidth != st.stripWidth || narrow != st.narrow {
			st.do(resize)
		} else {
			ctx.PreventUpdate()
		}
	})
}

// start watches the sizes. That of the body changes with the window, and when a scroll bar comes or goes.
func (st *stage) start() {
	st.resizes = app.Window().Get("ResizeObserver").New(dom.Callback(func(app.Value) { st.remeasure() }))
	st.observed = map[string]app.Value{}
	st.resizes.Call("observe", dom.Document().Get("body"))
	st.motion.waitForFrame(st.ctx)
}

// observe watches the element with this ID, if it is a new one, in place of the old.
func (st *stage) observe(id string) {
	element, old := dom.ByID(id), st.observed[id]
	if !element.Truthy() || old != nil && element.Equal(old) {
		return
	}
	if old != nil {
		st.resizes.Call("unobserve", old)
		st.remeasure() // before the browser paints it in the size of the old one
	}
	st.resizes.Call("observe", element)
	st.observed[id] = element
}

// afterRender watches the sizes, and starts the animations.
func (st *stage) afterRender() {
	st.observe("stage")
	st.observe("strip")
	st.observe(laneID(0))
	st.placeTools()
	st.motion.afterRender()
}

func (st *stage) layout() scene.Layout {
	if st.m.Stage.Scrolls() {
		return st.size.Scrolled(st.m.Stage.First)
	}
	return st.size.Whole(st.m.Array.Len(), st.m.Stage.Slots())
}

// waitsForVerdict reports whether this render leaves the stage empty, so that the verdict on a new long array
// is painted at once. Reading that array has already kept the browser busy. The next render draws it.
func (st *stage) waitsForVerdict() bool {
	m := st.m
	replaced := st.renderedArray != 0 && st.renderedArray != m.Array.Revision()
	return replaced && m.Stage.Transition().Kind == picture.Opening && m.Array.Len() > longArray
}

// draw returns the next scene, and begins its motion.
func (st *stage) draw() scene.Scene {
	m, transition := st.m, st.m.Stage.TakeTransition()
	s := st.animator.Draw(transition, st.motion.elapsed(), st.layout(), m.Picture)
	s = st.animator.With(s, scene.Handles{Editable: m.Editor.Editable(), Selected: m.Stage.Selected})
	s.Camera = s.Camera.Magnified(st.scale)
	st.motion.begin(transition)
	return s
}

// render returns the cells with their tools and their overview. To a screen reader they are a list to choose from.
func (st *stage) render() *dom.Node {
	m, s, active := st.m, scene.Scene{Size: st.size}, ""
	strip := s
	var options []*dom.Node
	if st.waitsForVerdict() {
		st.motion.begin(picture.Transition{})
		dom.AfterPaint(st.ctx, st.updated)
	} else {
		s = st.draw()
		strip, options = st.drawStrip(), st.options(st.layout())
		if st.animator.Cell(m.Stage.Selected) != nil && m.Stage.Shows(m.Stage.Selected) {
			active = cellID(m.Stage.Selected)
		}
	}
	st.renderedArray = m.Array.Revision()
	drawn := st.motion.add("stage", s)
	class := "stage" + pick(m.Editor.Editable(), " editable", "") + pick(m.Editor.Hovered >= 0, " pointing", "") +
		pick(s.Height > st.size.Height, " tall", "")
	cells := dom.El("div", class, canvas(s, drawn, dom.SVG("g", "options", options...)).Role("none")).
		ID("stage").TestID("stage").Attr("tabindex", "0").
		Role(pick(len(options) > 0, "listbox", "group")).
		Attr("aria-orientation", pick(len(options) > 0, "horizontal", "")).
		Label("Cells").Attr("aria-activedescendant", active).
		On("pointerdown", st.onPress).On("pointermove", st.onMove).On("pointerup", st.onRelease).
		On("touchstart", st.onTouch).On("wheel", st.onWheel).
		On("pointercancel", st.onLeave).On("pointerleave", st.onLeave).
		On("keyup", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Tab" {
				st.do(model.EnterStage{})
			}
		})
	overview := dom.If(m.Stage.Scrolls(), func() *dom.Node { return st.overview(strip) })
	return dom.El("div", "stage-box", cells, dom.If(m.Editor.ShowsTools(), st.tools), overview)
}

func cellID(i int) string { return "cell-" + strconv.Itoa(i) }

// options returns an invisible, named box over each cell that is visible when the motion has ended.
func (st *stage) options(l scene.Layout) (options []*dom.Node) {
	lo, hi := l.Visible()
	for i := lo; i < hi; i++ {
		cell := st.animator.Cell(i)
		if cell == nil {
			continue
		}
		box, option := l.Box(i), dom.SVG("rect", "")
		box.Attrs(scene.Live, func(name, value string) { option.Attr(name, value) })
		option.ID(cellID(i)).Role("option").Label(cell.Describe(i)).Is("aria-selected", i == st.m.Stage.Selected)
		options = append(options, option.Number("aria-posinset", i+1).Number("aria-setsize", st.m.Array.Len()))
	}
	return options
}
