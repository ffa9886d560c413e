package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// NeedsNPM is the message of a build that has no code host.
const NeedsNPM = `To edit and run code, install Node.js with npm, then rebuild with "make clean build".`

// A codeHost is the page's side of the editor and the runners, which is fetched when
// it is first needed. web/code/host/host.ts describes it.
type codeHost struct {
	*shell
	js      app.Value // nil until it has loaded
	waiting []func(ok bool)
	failed  bool // the latest attempt to load it failed
}

// canRunCode reports whether this build has a host. One that was made without npm has none.
func canRunCode() bool { return loaderSays("loadCode") }

// use loads the host if need be, and then tells f whether it is there.
func (h *codeHost) use(f func(ok bool)) {
	if h.js != nil || !canRunCode() {
		f(h.js != nil)
		return
	}
	h.failed, h.waiting = false, append(h.waiting, f)
	if len(h.waiting) == 1 {
		dom.Await(loader().Call("loadCode"), func(host app.Value, ok bool) {
			h.ctx.Dispatch(func(app.Context) { h.loaded(host, ok) })
		})
	}
}

func (h *codeHost) loaded(host app.Value, ok bool) {
	if ok {
		h.js = host
	}
	waiting := h.waiting
	h.failed, h.waiting = !ok, nil
	for _, f := range waiting {
		f(ok)
	}
	h.updated()
}

// A workerRunner is the [runner.Runner] of one language.
type workerRunner struct {
	host     *codeHost
	language *lang.Language
	js       app.Value // nil until it is first used
}

func (w *workerRunner) Start()                { w.call("start") }
func (w *workerRunner) Send(c runner.Command) { w.call("send", string(c.Op), c.JSON()) }
func (w *workerRunner) Stop()                 { w.call("stop") }

// call calls a method of the host's runner, or replies with a fault if there is none.
func (w *workerRunner) call(method string, args ...any) {
	w.host.use(func(ok bool) {
		if !ok {
			w.fail(runner.Fault{Kind: runner.NotFetched})
			return
		}
		if w.js == nil {
			onReply := dom.Callback(func(reply app.Value) { w.reply(runner.ParseReply(reply.String())) })
			w.js = w.host.js.Call("runner", w.language.ID, onReply)
		}
		if w.js.Truthy() {
			w.js.Call(method, args...)
		} else if method != "stop" {
			w.fail(runner.Fault{Kind: runner.NotStarted, Message: "this site was built without its runner"})
		}
	})
}

func (w *workerRunner) fail(f runner.Fault) {
	w.reply(runner.Reply{Outcome: runner.Outcome{Fault: &f}})
}

// reply passes a reply on. A check has dozens, and to render the page for each would take
// longer than the check, so work that goes on is rendered only at its next [check.Tick].
func (w *workerRunner) reply(r runner.Reply) {
	h := w.host
	h.ctx.Dispatch(func(ctx app.Context) {
		h.m.Update(model.ToCheck(check.Replied{Language: w.language, Reply: r}))
		if h.m.Check.Work.Busy() {
			ctx.PreventUpdate()
			return
		}
		h.updated()
	})
}
