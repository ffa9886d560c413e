package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/check/runner"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// A codeHost is the page's side of the editor and the runners, which is fetched when
// it is first needed. docs/runners.md describes it.
type codeHost struct {
	*ui
	js      app.Value // nil until it has loaded
	waiting []func(host app.Value)
	failed  bool

	fetched, total int // bytes, while everything is being fetched for offline use
}

// use calls f with the host, once that has loaded.
func (h *codeHost) use(f func(host app.Value)) {
	if h.js != nil {
		f(h.js)
		return
	}
	if h.waiting = append(h.waiting, f); len(h.waiting) == 1 || h.failed {
		h.load()
	}
}

func (h *codeHost) load() {
	h.failed = false
	dom.Await(loader().Call("loadCode"), func(host app.Value, ok bool) {
		h.ctx.Dispatch(func(app.Context) {
			if h.failed = !ok; ok {
				h.js = host
				for _, f := range h.waiting {
					f(host)
				}
				h.waiting = nil
			}
			h.updated(nil)
		})
	})
}

// fetchAll stores the editor and the runtimes for offline use.
func (h *codeHost) fetchAll() {
	h.use(func(host app.Value) {
		if !host.Get("included").Bool() {
			h.do(model.Send(message.Notice{Text: "This copy of the app was built without npm, so there is nothing more to download."}))
			return
		}
		h.fetched, h.total = 0, host.Get("totalSize").Int()
		progress := dom.Callback(func(received app.Value) { h.ctx.Dispatch(func(app.Context) { h.fetched = received.Int() }) })
		dom.Await(host.Call("fetchAll", progress), func(_ app.Value, ok bool) {
			notice := message.Notice{Text: "Python and the editor now work offline."}
			if h.total = 0; !ok {
				notice = message.Notice{Text: "The download failed. Check your connection, and try again.", Lasting: true}
			}
			h.dispatch(model.Send(notice))
		})
		h.updated(nil)
	})
}

// progress shows how far fetchAll has come.
func (h *codeHost) progress() *dom.Node {
	if h.total == 0 {
		return dom.Nothing()
	}
	return dom.El("div", "notice", dom.Words("p", "", "Downloading "+text.Megabytes(h.total)),
		dom.El("progress", "").Number("max", h.total).Number("value", h.fetched).Decorative()).TestID("offline-progress")
}

// A workerRunner is the [runner.Runner] of one language.
type workerRunner struct {
	host     *codeHost
	language trace.Language
	js       app.Value // nil until it is first used
}

func (w *workerRunner) use(f func()) {
	w.host.use(func(host app.Value) {
		if w.js == nil {
			w.js = host.Call("runner", w.language.ID(), dom.Callback(func(reply app.Value) {
				w.host.dispatch(model.ToCheck(check.Replied{Language: w.language, Reply: runner.ParseReply(reply.String())}))
			}))
		}
		f()
	})
}

func (w *workerRunner) Start()                { w.use(func() { w.js.Call("start") }) }
func (w *workerRunner) Send(c runner.Command) { w.use(func() { w.js.Call("send", c.JSON()) }) }
func (w *workerRunner) Stop()                 { w.use(func() { w.js.Call("stop") }) }
