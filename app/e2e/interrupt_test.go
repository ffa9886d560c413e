package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// interrupt ends the page's script while Go's scheduler is setting a timer,
// as Firefox may when a tab leaves the page.
func (p *page) interrupt() {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	console := chromedp.Console(ctx)
	p.exec(`{
		const schedule = setTimeout;
		const nudging = setInterval(() => dispatchEvent(new Event("storage")), 50);
		globalThis.setTimeout = (f, ms) => {
			if (!String(f).includes("_scheduledTimeouts")) return schedule(f, ms);
			globalThis.setTimeout = schedule;
			clearInterval(nudging);
			console.info("hanging");
			for (;;);
		};
	}`)
	for m, err := range console {
		if err != nil {
			p.t.Fatal(err)
		}
		if m.Text == "hanging" {
			break
		}
	}
	call(p, runtime.TerminateExecution, cdp.Empty{})
}

func TestAnInterruptedScript(t *testing.T) {
	const link = "nums=5,5&view=compare"
	for name, then := range map[string]func(*page){
		"on the way to another page": func(p *page) {
			p.exec(`dispatchEvent(new Event("pagehide"))`)
			p.visit(link)
		},
		"and back again": func(p *page) {
			p.exec(`dispatchEvent(new Event("pagehide")); globalThis.old = true; dispatchEvent(new Event("pageshow"))`)
			p.waitFor("!globalThis.old")
			p.waitReady()
		},
		"on a page that stays": func(p *page) {
			p.click("view-watch")
			p.waitText("crash", "interrupted")
			p.waitValue("rescue", "[5, 5]")
			p.click("reload")
			p.waitHidden("crash")
			p.waitReady()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, link)
			p.allowErrors("the browser ended the script")
			p.interrupt()
			then(p)
			// A start after a crash would have ignored the link's view.
			p.waitFor(element("[data-testid=view-compare][aria-current]"))
			p.waitArray("[5, 5]")
		})
	}
}
