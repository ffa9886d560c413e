package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

var testID = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// css returns the CSS form of a selector.
func css(sel string) string {
	if testID.MatchString(sel) && sel != "html" && sel != "body" {
		return "[data-testid=" + sel + "]"
	}
	return sel
}

// element returns JavaScript for the first match of sel, which may be null.
func element(sel string) string { return "document.querySelector(" + quote(css(sel)) + ")" }

// quote returns s as a JavaScript string.
func quote(s string) string {
	b, _ := json.Marshal(s) // a string always encodes
	return string(b)
}

// eval returns the value of js, awaited if it is a promise.
func eval[T any](p *page, js string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](js, chromedp.EvalAwaitPromise))
}

// exec runs js for its effect.
func (p *page) exec(js string) {
	p.t.Helper()
	eval[chromedp.Void](p, js)
}

// poll evaluates the expression js until ok accepts its value, which it
// returns. An exception, or a navigation under way, only means "not yet".
func poll[T any](p *page, what, js string, ok func(T) bool) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	last := "no answer"
	for ctx.Err() == nil {
		v, err := chromedp.Run(ctx, chromedp.Evaluate[T](js, chromedp.EvalAwaitPromise))
		switch {
		case err == nil && ok(v):
			return v
		case err == nil:
			last = fmt.Sprintf("%#v", v)
		case ctx.Err() == nil:
			last = err.Error()
		}
		time.Sleep(10 * time.Millisecond)
	}
	p.t.Fatalf("gave up waiting for %s; last saw %s", what, last)
	panic("unreachable")
}

// waitFor waits until the expression js, which may use await, is truthy.
func (p *page) waitFor(js string) {
	p.t.Helper()
	poll(p, js, "(async () => Boolean(await ("+js+")))()", func(ok bool) bool { return ok })
}

// read waits for sel to exist and for ok to accept the JavaScript member of it.
func (p *page) read(sel, member, want string, ok func(string) bool) string {
	p.t.Helper()
	return poll(p, fmt.Sprintf("%s: %s %s", sel, member, want), element(sel)+"."+member+` ?? ""`, ok)
}

func anything(string) bool { return true }

func equals(want string) func(string) bool { return func(got string) bool { return got == want } }

// text returns the text of sel now; waitText is for text that is about to change.
func (p *page) text(sel string) string {
	p.t.Helper()
	return strings.TrimSpace(p.read(sel, "textContent", "", anything))
}

// waitText waits until the text of sel contains part.
func (p *page) waitText(sel, part string) {
	p.t.Helper()
	p.read(sel, "textContent", "to contain "+quote(part), func(got string) bool { return strings.Contains(got, part) })
}

// attr returns an attribute of sel, or "" if it has none.
func (p *page) attr(sel, name string) string {
	p.t.Helper()
	return p.read(sel, "getAttribute("+quote(name)+")", "", anything)
}

func (p *page) waitAttr(sel, name, want string) {
	p.t.Helper()
	p.read(sel, "getAttribute("+quote(name)+")", "to be "+quote(want), equals(want))
}

// value returns the content of a form control.
func (p *page) value(sel string) string {
	p.t.Helper()
	return p.read(sel, "value", "", anything)
}

func (p *page) waitValue(sel, want string) {
	p.t.Helper()
	p.read(sel, "value", "to be "+quote(want), equals(want))
}

// count returns how many elements match sel now.
func (p *page) count(sel string) int {
	p.t.Helper()
	return eval[int](p, "document.querySelectorAll("+quote(css(sel))+").length")
}

func isVisible(sel string) string {
	return "Boolean(" + element(sel) + "?.checkVisibility({visibilityProperty: true}))"
}

// visible reports whether sel exists and is rendered now.
func (p *page) visible(sel string) bool {
	p.t.Helper()
	return eval[bool](p, isVisible(sel))
}

func (p *page) waitVisible(sel string) {
	p.t.Helper()
	p.waitFor(isVisible(sel))
}

// waitHidden waits until sel is absent or not rendered.
func (p *page) waitHidden(sel string) {
	p.t.Helper()
	p.waitFor("!" + isVisible(sel))
}

// screenshot returns the viewport as a PNG. If the variable JUMPGAME_SHOTS
// names a directory, it also saves it there as name.png.
func (p *page) screenshot(name string) []byte {
	p.t.Helper()
	png := run(p, chromedp.CaptureScreenshot())
	if dir := os.Getenv("JUMPGAME_SHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
	return png
}
