package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

const coverageJS = "let far = 0; for (let i = 0; i < a.length; i++) { if (i > far) return false; far = Math.max(far, i + a[i]) } return true"

// check runs code, and waits for a result of this status that contains part.
func (p *page) check(code, status, part string) {
	p.t.Helper()
	p.fill("code-input", code)
	p.waitText("code-run", "Run")
	p.click("code-run")
	p.waitFor(`(r => r && !r.textContent.includes("before your latest edit"))(` + element("code-result") + ")")
	if got, text := p.attr("code-result", "data-status"), p.text("code-result"); got != status || !strings.Contains(text, part) {
		p.t.Errorf("%s\n\ngives %s: %s\nwant %s with %q", code, got, text, status, part)
	}
}

func TestCheckingEveryListing(t *testing.T) {
	p := open(t, "view=check")
	for _, l := range lesson.All() {
		status := "pass"
		if l.ID == "longest" {
			status = "wrong"
		} else if l.Group == lesson.Slow {
			status = "slow"
		}
		p.check(listing.For(l.ID, trace.JavaScript).Text(), status, "")
	}
}

func TestCheckingEveryMistake(t *testing.T) {
	p := open(t, "view=check")
	for i, c := range []struct{ body, nums string }{
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i === last", "2,0"},
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i >= last", "2,2,0,0"},
		{"return !a.slice(0, -1).includes(0)", "2,0,0"},
		{"let far = 0; for (let i = 0; i <= far && i <= last; i++) far = Math.max(far, i + a[i]); return far > last", "0"},
		{"let far = 0; for (let i = 0; i < last; i++) far = Math.max(far, i + a[i]); return far >= last", "0,1,0"},
		{`let i = 0
		  while (i + a[i] < last) {
		    if (!a[i]) return false
		    let best = i + 1
		    for (let j = best; j <= i + a[i]; j++) if (a[j] >= a[best]) best = j
		    i = best
		  }
		  return true`, "4,2,0,0,1,0"},
		{"for (let i = 0; i < last; i += a[i]) if (!a[i] && !(a[--i] > 1)) return false; return true", "2,3,1,0,0"},
	} {
		p.check("var canJump = function (a) { const last = a.length - 1\n"+c.body+"}", "wrong", mistake.All()[i].Idea)
		p.waitAttr("code-result", "data-nums", c.nums)
	}
	p.click("watch-result")
	p.waitArray("[2, 3, 1, 0, 0]")

	p.click("view-check")
	p.check("function canJump(a) {"+strings.Replace(coverageJS, "a[i]", "Math.min(a[i], 20)", 1)+"}", "wrong", "22 cells")
	p.check("let far = 0; function canJump(a) {"+strings.TrimPrefix(coverageJS, "let far = 0;")+"}", "wrong", "outside the function")
}

func TestCheckingEveryKindOfError(t *testing.T) {
	p := open(t, "view=check")
	for code, part := range map[string]string{
		"function canJump(a) {\n let x = ;\n}":                 "Line 2: Unexpected",
		"function canJump(a) {\n\n throw Error('<b>x</b>')\n}": "Line 3: Error: <b>x</b>",
		"\nnowhere()":                            "Line 2: ReferenceError",
		"const canJump = (a) => canJump(a) || 0": "Stack overflow",
		"function jump(a) { return true }":       "No function canJump",
		"const canJump = (a) => 1":               "it returned 1",
		"def canJump(nums):\n    return True":    "Python",
	} {
		p.check(code, "error", part)
	}
}

func TestEndlessCodeIsStoppedOrTimesOut(t *testing.T) {
	const endless = "function canJump(a) { while (a.length === 2); return true }"
	p := open(t, "view=check")
	p.fill("code-input", endless)
	p.click("code-run")
	p.waitVisible("code-progress")
	p.click("code-run")
	p.waitText("#result", "Stopped")
	p.check(endless, "slow", "on [0, 0]")
}

func TestCodeCannotSpoilTheCheckOrUseTheNetwork(t *testing.T) {
	var asked atomic.Bool
	p := open(t, "view=check", servedBy(except(bundle(t), "/probe.js", func(http.ResponseWriter, *http.Request) { asked.Store(true) }), "/"))
	p.allowErrors("Content Security Policy")
	p.check("import(location.origin + '/probe.js').catch(() => {})\n"+
		"export const canJump = (b) => { const a = b.splice(0); "+coverageJS+" }", "pass", "arrays")
	p.check("const canJump = () => fetch('probe.js')", "error", "fetch is not defined")
	if asked.Load() {
		t.Error("the worker reached the server")
	}
}

func TestEditorKeysDraftAndOfflineUse(t *testing.T) {
	p := open(t, "view=check")
	p.fill("code-input", "if (a) {")
	p.press(kb.Enter + "b" + kb.Enter + kb.Tab + "c" + kb.Escape + kb.Tab)
	const draft = "if (a) {\n    b\n        c"
	p.waitValue("code-input", draft)
	p.waitFor("document.activeElement.id !== 'code'")

	p.waitCached()
	p.goOffline()
	p.reload()
	p.waitValue("code-input", draft)
	if p.visible("code-result") || strings.Contains(eval[string](p, "location.href"), "if") {
		t.Error("the draft ran by itself, or went into the address")
	}
	p.check("function canJump(a) {"+coverageJS+"}", "pass", "")
	if _, data := p.download("save-cases"); !strings.HasPrefix(string(data), "[2,0]\n[2,2,0,0]\n") {
		t.Errorf("the cases are %q", data)
	}
}
