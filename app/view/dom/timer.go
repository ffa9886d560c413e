package dom

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Now returns the seconds since the page opened.
func Now() float64 { return app.Window().Get("performance").Call("now").Float() / 1000 }

// A Timer calls one function on the UI goroutine, and is never pending twice.
type Timer struct {
	pending bool
	fire    app.Func
}

// NewTimer returns a timer that is not set.
func NewTimer(ctx app.Context, f func(app.Context)) *Timer {
	t := new(Timer)
	t.fire = Callback(func(app.Value) {
		ctx.Dispatch(func(ctx app.Context) {
			t.pending = false
			f(ctx)
		})
	})
	return t
}

// After sets the timer, unless it is pending.
func (t *Timer) After(milliseconds int) {
	if !t.pending {
		t.pending = true
		app.Window().Call("setTimeout", t.fire, milliseconds)
	}
}

// After calls f once on the UI goroutine, after a delay.
func After(ctx app.Context, milliseconds int, f func()) {
	app.Window().Call("setTimeout", dispatchOnce(ctx, f), milliseconds)
}

// BeforePaint calls f once on the UI goroutine, as the next frame begins. No render follows it.
func BeforePaint(ctx app.Context, f func()) {
	app.Window().Call("requestAnimationFrame", Once(func(app.Value) {
		ctx.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			f()
		})
	}))
}

// AfterPaint calls f once on the UI goroutine, when the browser has painted the next frame.
func AfterPaint(ctx app.Context, f func()) {
	app.Window().Call("requestAnimationFrame", dispatchOnce(ctx, func() { After(ctx, 0, f) }))
}

func dispatchOnce(ctx app.Context, f func()) app.Func {
	return Once(func(app.Value) { ctx.Dispatch(func(app.Context) { f() }) })
}

// A FrameTimer calls one function on the UI goroutine, in the first frame after a delay.
// A hidden page has no frames, so it waits there.
type FrameTimer struct {
	requestFrame app.Value // a bound requestAnimationFrame, so that the timeout runs no Go code
	timeout      app.Value
}

// NewFrameTimer returns a timer that is not set.
func NewFrameTimer(ctx app.Context, f func(app.Context)) *FrameTimer {
	fire := Callback(func(app.Value) { ctx.Dispatch(f) })
	w := app.Window().Get("self")
	return &FrameTimer{w.Get("requestAnimationFrame").Call("bind", w, fire), app.Undefined()}
}

// Reset sets the timer anew. It does not cancel a frame that has already been requested.
func (t *FrameTimer) Reset(seconds float64) {
	t.Stop()
	t.timeout = app.Window().Call("setTimeout", t.requestFrame, 1000*seconds)
}

// Stop keeps the timer from asking for a frame.
func (t *FrameTimer) Stop() { app.Window().Call("clearTimeout", t.timeout) }
