package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// Times in milliseconds.
const (
	saveEvery   = 320 // browsers limit how often a page may change its address
	retryEvery  = 2000
	workFor     = 40 // how long work may run before the page is drawn and handles its events
	noticeLasts = 4000
)

// A clock holds the app's timers.
type clock struct {
	*shell
	step      *dom.FrameTimer // moves a player that plays
	work      *dom.Timer      // does long work, a part at a time
	save      *dom.Timer      // writes the address and the session
	retry     *dom.Timer      // tries again to store what could not be stored
	checkTick *dom.Timer      // keeps time for a check of code
	tickFrom  float64         // the next tick reports the seconds since this time
	playing   bool            // the player was playing at the latest update
	notice    int             // the serial of the latest notice that was timed
}

func (c *clock) start() {
	c.step, c.work = dom.NewFrameTimer(c.ctx, c.tick), dom.NewTimer(c.ctx, c.tick)
	c.checkTick = dom.NewTimer(c.ctx, func(app.Context) { c.do(model.ToCheck(check.Tick{})) })
	c.save = dom.NewTimer(c.ctx, func(ctx app.Context) {
		c.navigation.writeAddress()
		c.persist(ctx, model.Persist{})
	})
	c.retry = dom.NewTimer(c.ctx, func(ctx app.Context) { c.persist(ctx, model.Persist{All: true}) })
}

func (c *clock) tick(app.Context) {
	t := dom.Now()
	c.m.Update(model.Tick{Seconds: t - c.tickFrom})
	// How many ticks fit depends on the device, and on how far it has optimised the code.
	for c.m.Pace() == model.Soon && dom.Now()-t < workFor/1000.0 {
		c.m.Update(model.Tick{})
	}
	c.tickFrom = t
	c.updated()
}

// persist stores the user's work, and draws the page again only if a notice or a storage problem changed.
func (c *clock) persist(ctx app.Context, p model.Persist) {
	notice, problem := c.m.Notice, c.m.Store.NotSaved()
	c.m.Update(p)
	if notice != c.m.Notice || problem != c.m.Store.NotSaved() {
		c.updated()
	} else {
		ctx.PreventUpdate()
	}
	if c.m.Store.Waiting() {
		c.save.After(saveEvery)
	}
	if c.m.Store.Failing() {
		c.retry.After(retryEvery)
	}
}

// schedule sets the timers that the model's state calls for.
func (c *clock) schedule() {
	wasPlaying := c.playing
	c.playing = c.m.Pace() == model.NextStep
	if !wasPlaying {
		c.tickFrom = dom.Now()
	}
	if c.playing {
		c.step.Reset(c.tickFrom + c.m.Screen.Player().UntilNext() - dom.Now())
	} else {
		c.step.Stop()
	}
	if !c.playing || !wasPlaying { // the steps between are stored if the page is hidden or left
		c.save.After(saveEvery)
	}
	if c.m.Check.Work.Busy() {
		c.checkTick.After(runner.TickMillis)
	}
	if n := c.m.Notice; n.Serial != c.notice && !n.Lasting {
		c.notice = n.Serial
		dom.After(c.ctx, noticeLasts, func() { c.do(model.Dismiss(n.Serial)) })
	}
}

// afterRender continues long work. Doing that before the render would delay what the user waits to see.
func (c *clock) afterRender() {
	if c.m.Pace() == model.Soon {
		c.work.After(0)
	}
}
