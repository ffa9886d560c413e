package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
)

// A timer calls one function, and is never pending twice.
type timer struct {
	pending bool
	fire    app.Func
}

func (r *root) newTimer(f func(app.Context)) *timer {
	t := new(timer)
	t.fire = callback(func(app.Value) {
		r.ctx.Dispatch(func(ctx app.Context) {
			t.pending = false
			f(ctx)
		})
	})
	return t
}

func (t *timer) after(milliseconds int) {
	if !t.pending {
		t.pending = true
		app.Window().Call("setTimeout", t.fire, milliseconds)
	}
}

func (t *timer) nextFrame() {
	if !t.pending {
		t.pending = true
		app.Window().Call("requestAnimationFrame", t.fire)
	}
}

// A clock holds the app's timers.
type clock struct {
	tick     *timer  // the only one that moves the player
	save     *timer  // writes the address and the session
	pulse    *timer  // keeps time for a check of code
	tickFrom float64 // when the time that the next tick reports began
	notice   int     // the serial of the latest notice that was timed
}

func (r *root) startClock() {
	c := &r.clock
	c.tick = r.newTimer(func(app.Context) {
		t := now()
		seconds := t - c.tickFrom
		r.do(model.Tick{Seconds: seconds})
		c.tickFrom = t
	})
	c.pulse = r.newTimer(func(app.Context) { r.do(model.Pulse{}) })
	c.save = r.newTimer(func(ctx app.Context) {
		notice := r.m.Notice
		if r.save(); notice == r.m.Notice {
			ctx.PreventUpdate()
		}
	})
}

// schedule sets the timers that the model's state calls for.
func (r *root) schedule() {
	// Browsers limit how often a page may change its address.
	const saveEvery, noticeLasts = 320, 4000
	c := &r.clock
	c.save.after(saveEvery)
	if r.m.Checker.Session != nil {
		c.pulse.after(check.PulseMillis)
	}
	if !c.tick.pending {
		c.tickFrom = now()
	}
	switch r.m.Pace() {
	case model.NextFrame:
		c.tick.nextFrame()
	case model.Soon:
		c.tick.after(0)
	case model.Idle:
	}
	if n := r.m.Notice; n.Serial != c.notice && !n.Lasting {
		c.notice = n.Serial
		r.after(noticeLasts, model.Dismiss(n.Serial))
	}
}

// after applies an action once, after a delay.
func (r *root) after(milliseconds int, a model.Action) {
	var t *timer
	t = r.newTimer(func(app.Context) {
		t.fire.Release()
		r.do(a)
	})
	t.after(milliseconds)
}

// save brings the address and the stored session up to date.
func (r *root) save() {
	if hash := r.m.Hash(); hash != r.dom.hash {
		r.dom.hash = hash
		attempt(func() { app.Window().Get("history").Call("replaceState", nil, "", "#"+hash) })
	}
	r.m.Update(model.Persist{})
}
