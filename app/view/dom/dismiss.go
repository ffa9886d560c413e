package dom

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// DismissPopovers closes an open popover at a press outside it, which iOS before 18.3 does not.
// A finger's tap then does nothing else, since a menu leaves little of a phone's screen that is
// safe to tap. Presses on what matches the selector keep are left alone.
func DismissPopovers(keep string) {
	ignorePress := false // the later events of the latest press are cancelled
	body := Document().Get("body")
	capture(body, "pointerdown", func(e app.Value) {
		popover := Find(":popover-open")
		outside := popover.Truthy() && !within(e, keep)
		ignorePress = outside && e.Get("pointerType").String() != "mouse"
		if outside {
			popover.Call("hidePopover")
		}
		if ignorePress {
			e.Call("stopPropagation")
		}
	})
	for _, event := range []string{"mousedown", "click"} {
		capture(body, event, func(e app.Value) {
			if ignorePress && !byKeyboard(e) {
				e.Call("preventDefault")
				e.Call("stopPropagation")
			}
		})
	}
}
