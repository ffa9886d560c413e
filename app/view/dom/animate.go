package dom

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// An Animation is one that the browser plays by itself.
type Animation struct{ js app.Value }

// Animate plays keyframes, given as JSON, on an element. The first keyframe applies during the delay.
// Times are in seconds, and a negative delay starts in the middle.
func Animate(element app.Value, keyframes string, delay, duration float64) Animation {
	timing := map[string]any{"delay": 1000 * delay, "duration": 1000 * duration, "fill": "backwards"}
	return Animation{element.Call("animate", app.Window().Get("JSON").Call("parse", keyframes), timing)}
}

// Seconds returns how long the animation has played, with its delay. That is 0 before its start,
// which a browser may put just after the current frame's time.
func (a Animation) Seconds() float64 { return max(a.js.Get("currentTime").Float(), 0) / 1000 }

// Finished reports whether the animation has come to its end, or something else has cancelled it.
func (a Animation) Finished() bool {
	state := a.js.Get("playState").String()
	return state == "finished" || state == "idle"
}

// Cancel ends the animation at once.
func (a Animation) Cancel() { a.js.Call("cancel") }

// Withhold removes an attribute until the animation has finished. The browser restores it without Go.
func (a Animation) Withhold(element app.Value, name, value string) {
	element.Call("removeAttribute", name)
	a.js.Set("onfinish", element.Get("setAttribute").Call("bind", element, name, value))
}
