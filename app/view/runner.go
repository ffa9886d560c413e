package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A workerRunner is the [check.Runner] of JavaScript. check-worker.js describes
// the messages of its worker.
type workerRunner struct {
	*ui
	worker             app.Value // nil unless code is loaded
	onMessage, onError app.Func
}

func (w *workerRunner) Load(code string) {
	w.Stop()
	failed := model.ToCheck(check.Failed{Kind: check.NoWorker})
	if !dom.Try(func() { w.worker = app.Window().Get("Worker").New("check-worker.js") }) {
		w.dispatch(failed)
		return
	}
	w.onError = dom.Callback(func(app.Value) { w.dispatch(failed) })
	w.onMessage = dom.Callback(func(e app.Value) {
		// There are thousands of these, and most need no new render.
		if effects := w.m.Update(model.ToCheck(decodeReply(e.Get("data")))); len(effects) > 0 {
			w.ctx.Dispatch(func(app.Context) { w.updated(effects) })
		}
	})
	w.worker.Set("onerror", w.onError)
	w.worker.Set("onmessage", w.onMessage)
	w.worker.Call("postMessage", map[string]any{"code": code})
}

func (w *workerRunner) Run(arrays [][]int, timed bool) {
	if w.worker != nil {
		w.worker.Call("postMessage", map[string]any{"arrays": check.JSON(arrays), "timed": timed})
	}
}

func (w *workerRunner) Stop() {
	if w.worker != nil {
		w.worker.Set("onmessage", nil)
		w.worker.Set("onerror", nil)
		w.worker.Call("terminate")
		w.onMessage.Release()
		w.onError.Release()
		w.worker = nil
	}
}

func decodeReply(data app.Value) check.Action {
	switch {
	case data.Type() == app.TypeBoolean:
		return check.Answered{Answer: trace.Bool(data.Bool())}
	case data.Get("fault").Truthy():
		return check.Failed{Kind: check.FaultKind(data.Get("fault").String()), Message: data.Get("message").String(), Line: data.Get("line").Int()}
	}
	return check.Answered{Answer: trace.Bool(data.Get("answer").Bool()), Millis: data.Get("millis").Float()}
}
