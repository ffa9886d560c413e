package dom

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A DoubleClickGuard keeps the second half of a double click or a double tap from
// pressing a button. The first half may have changed what the button does, or
// moved another one under the pointer. A button marked with [Node.Repeats] takes
// every click, provided that the click before it was on such a button too.
type DoubleClickGuard struct {
	// Second is true if the latest press closely followed one in the same place.
	Second bool

	touch                     bool    // the latest press was by a finger or a pen
	x, y, time                float64 // the position and time of the latest press
	firstRepeats              bool    // the press before it was on a button that repeats
	latestRepeats             bool    // the latest press was on such a button
	firstOnItem, latestOnItem bool    // the same for an entry of a menu, which uncovers what lies below it
}

const repeatsSelector = "[data-repeats]"

// Repeats marks a button that people press quickly on purpose.
func (n *Node) Repeats() *Node { return n.Is("data-repeats", true) }

// Start watches every press, before any other handler does.
func (g *DoubleClickGuard) Start() {
	capture(app.Window(), "pointerdown", g.onPointerDown)
	capture(app.Window(), "mousedown", func(e app.Value) {
		if !g.touch {
			g.Second = e.Get("detail").Int() > 1 // the browser counts clicks by the system's double-click time
		}
		if g.blocks(e) {
			e.Call("preventDefault") // the focus stays where the first click put it
		}
	})
	capture(app.Window(), "click", func(e app.Value) {
		if !byKeyboard(e) && g.blocks(e) {
			swallow(e)
		}
	})
}

func (g *DoubleClickGuard) onPointerDown(e app.Value) {
	const milliseconds, pixels = 300, 24
	x, y, time := e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()
	g.touch = e.Get("pointerType").String() != "mouse"
	g.Second = g.touch && time-g.time < milliseconds && math.Hypot(x-g.x, y-g.y) < pixels
	g.x, g.y, g.time = x, y, time
	g.firstRepeats, g.latestRepeats = g.latestRepeats, within(e, repeatsSelector)
	g.firstOnItem, g.latestOnItem = g.latestOnItem, within(e, "[popover] .item")
}

func (g *DoubleClickGuard) blocks(e app.Value) bool {
	onBackdrop := Matches(e.Get("target"), "dialog")
	acts := g.firstOnItem || onBackdrop || within(e, "button, a, summary, label.btn, [type=range]")
	return g.Second && acts && (!g.firstRepeats || !g.latestRepeats)
}

// within reports whether an event's target is, or is inside, a match of a CSS selector.
func within(e app.Value, selector string) bool {
	return Matches(e.Get("target"), selector+", :is("+selector+") *")
}
