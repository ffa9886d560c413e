package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
)

// A worker runs the learner's code. check-worker.js describes its messages.
type worker struct {
	js                 app.Value
	onMessage, onError app.Func
}

func (r *root) command(c model.Worker) {
	if c.Code != "" || c.Arrays == nil {
		r.endWorker()
	}
	message := map[string]any{"arrays": check.Job(c).JSON(), "timed": c.Timed}
	if c.Code != "" {
		message["code"] = c.Code
		r.startWorker()
	}
	if r.worker != nil {
		r.worker.js.Call("postMessage", message)
	}
}

func (r *root) startWorker() {
	failed := model.Hear{Fault: &check.Fault{Kind: check.NoWorker}}
	w := new(worker)
	if !attempt(func() { w.js = app.Window().Get("Worker").New("check-worker.js") }) {
		r.dispatch(failed)
		return
	}
	w.onError = callback(func(app.Value) { r.dispatch(failed) })
	w.onMessage = callback(func(e app.Value) {
		// There are thousands of these, and most need no more than counting.
		if effects := r.m.Update(replyIn(e.Get("data"))); len(effects) > 0 {
			r.ctx.Dispatch(func(app.Context) { r.carryOut(effects) })
		}
	})
	w.js.Set("onerror", w.onError)
	w.js.Set("onmessage", w.onMessage)
	r.worker = w
}

func (r *root) endWorker() {
	if w := r.worker; w != nil {
		w.js.Set("onmessage", nil)
		w.js.Set("onerror", nil)
		w.js.Call("terminate")
		w.onMessage.Release()
		w.onError.Release()
		r.worker = nil
	}
}

func replyIn(data app.Value) model.Hear {
	switch {
	case data.Type() == app.TypeBoolean:
		return model.Hear{Answer: data.Bool()}
	case data.Get("fault").Truthy():
		kind := check.FaultKind(data.Get("fault").String())
		return model.Hear{Fault: &check.Fault{Kind: kind, Message: data.Get("message").String(), Line: data.Get("line").Int()}}
	}
	return model.Hear{Answer: data.Get("answer").Bool(), Millis: data.Get("millis").Float()}
}
