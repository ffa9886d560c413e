package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

// These tests emulate in Chromium what Safari does and WebKitGTK does not.

// unfocusedButtons makes a press on a button clear the focus, and not take it.
var unfocusedButtons = script(`addEventListener("mousedown", (e) => {
	if (!e.target.closest("button")) return;
	e.preventDefault();
	document.activeElement.blur();
})`)

func TestPopupsWhereAClickFocusesNoButton(t *testing.T) {
	for _, device := range []string{"desktop", "phone"} {
		t.Run(device, func(t *testing.T) {
			p := open(t, stones, devices[device], unfocusedButtons)
			closedAt := func(sel string) {
				t.Helper()
				p.waitHidden(":popover-open, dialog[open]")
				p.waitFor("document.activeElement === " + element(sel))
			}

			p.click("export")
			p.waitVisible("export-svg")
			p.press(kb.ArrowDown)
			p.waitFocus("link")
			p.press(kb.Tab + kb.ArrowDown)
			p.waitFocus("export-gif")
			p.press(kb.Escape)
			closedAt("export")

			p.click("export")
			p.waitVisible("export-svg")
			p.click("export")
			closedAt("export")

			p.click("more")
			p.click("saved")
			p.waitVisible("save-name")
			p.click("#dialog button")
			closedAt("more")

			p.click("more")
			p.click("saved")
			p.waitVisible("save-name")
			p.press(kb.Escape)
			closedAt("more")

			p.click("examples")
			p.click("example-1")
			closedAt("examples")
		})
	}
}

func TestAnExportWithoutAPictureSaysSo(t *testing.T) {
	for _, c := range []struct{ method, fault, format string }{
		{"toBlob", "(done) => setTimeout(done, 0, null)", "png"},
		{"getContext", "() => null", "png"},
		{"getContext", "() => null", "gif"},
	} {
		t.Run(c.method+"-"+c.format, func(t *testing.T) {
			p := open(t, stones, script("HTMLCanvasElement.prototype."+c.method+" = "+c.fault))
			p.click("export")
			p.click("export-" + c.format)
			p.waitText(".notices", "would not draw the picture")
			p.waitHidden("gif-progress")
			p.export("svg")
		})
	}
}

// iOS zooms in on a field whose text is under 16 pixels.
func TestNoFieldMakesAPhoneZoom(t *testing.T) {
	const small = `[...document.querySelectorAll(".app :is(select, textarea, input[type=text], [contenteditable])")]
		.filter((e) => parseFloat(getComputedStyle(e).fontSize) < 16).map((e) => e.outerHTML.slice(0, 120))`
	p := open(t, "", phone)
	for _, s := range screens(t) {
		s.reach(p)
		for _, field := range eval[[]string](p, small) {
			t.Errorf("%s: %s", s.name, field)
		}
	}
}

func TestControlsKeepToTheSafeArea(t *testing.T) {
	for name, c := range map[string]struct{ width, height, top, side, bottom int64 }{
		"upright":  {390, 844, 47, 0, 34},
		"sideways": {844, 390, 0, 47, 21},
	} {
		t.Run(name, func(t *testing.T) {
			noCanvas := script("HTMLCanvasElement.prototype.getContext = () => null")
			p := open(t, stones, touch, viewport(c.width, c.height), noCanvas)
			call(p, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
				Insets: &emulation.SafeAreaInsets{Top: &c.top, Left: &c.side, Right: &c.side, Bottom: &c.bottom},
			})
			safe := func(sel string) {
				t.Helper()
				p.waitVisible(sel)
				poll(p, sel+" to be in the safe area", fmt.Sprintf(`[...document.querySelectorAll(%s)].filter((e) => {
					const box = e.getBoundingClientRect();
					const [top, right, bottom, left] = [box.top, box.right, box.bottom, box.left].map(Math.round);
					return e.checkVisibility() && (top < %d || left < %d || right > %d || bottom > %d);
				}).map((e) => e.outerHTML.slice(0, 120))`,
					quote(sel), c.top, c.side, c.width-c.side, c.height-c.bottom),
					func(outside []string) bool { return len(outside) == 0 })
			}
			p.click("export")
			p.click("export-png") // which fails, and so leaves a notice
			safe(".notice")
			safe(".top nav .tab")
			p.present()
			safe(".presenting .btn")
			p.screenshot("safe-area-" + name)
		})
	}
}
