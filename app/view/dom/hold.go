package dom

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// OnHold calls f with an element that matches a CSS selector, once a finger has rested on it.
// Lifting that finger is then no click.
func OnHold(ctx app.Context, selector string, f func(element app.Value)) {
	const milliseconds = 600
	serial := 0 // changes whenever a pointer goes down or up
	held, pressedAt := false, 0.0
	capture(app.Window(), "pointerdown", func(e app.Value) {
		serial++
		held, pressedAt = false, e.Get("timeStamp").Float()
		if e.Get("pointerType").String() != "touch" || !within(e, selector) {
			return
		}
		pressed, element := serial, e.Get("target").Call("closest", selector)
		After(ctx, milliseconds, func() {
			if serial == pressed {
				held = true
				f(element)
			}
		})
	})
	capture(app.Window(), "pointerup", func(e app.Value) {
		serial++
		// A busy page may run the timer before it learns that a short tap has ended.
		held = held && e.Get("timeStamp").Float()-pressedAt >= milliseconds
	})
	capture(app.Window(), "pointercancel", func(app.Value) { serial++ })
	capture(app.Window(), "click", func(e app.Value) {
		if held && !byKeyboard(e) {
			swallow(e)
		}
	})
}
