package e2e

import (
	"fmt"
	"testing"
)

// misfits lists what overflows the page, a popup or a row of buttons sideways, the
// controls and cells that are under 24 pixels wide or high, and a button over the verdict.
// It allows half a pixel, since a browser rounds the widths of text, which depend on the fonts.
const misfits = `(() => {
	const found = [], name = (e) => e.outerHTML.slice(0, 120), slack = 0.5;
	for (const e of document.querySelectorAll("html, dialog[open], .panel, .transport, .cell-tools, .array-row")) {
		if (e.scrollWidth > e.clientWidth) found.push(name(e) + " overflows, to " + e.scrollWidth);
	}
	for (const e of document.querySelectorAll("a, button, input, select, textarea, summary, [role=option], .strip")) {
		const {width, height, left, right} = e.getBoundingClientRect();
		if (!e.checkVisibility({visibilityProperty: true})) continue;
		if (Math.min(width, height) < 24 - slack) found.push(name(e) + " is only " + width + "×" + height);
		const beyond = Math.max(-left, right - document.documentElement.clientWidth);
		if (!e.closest("svg") && beyond > slack) found.push(name(e) + " is cut off by " + beyond);
	}
	const boxOf = (sel) => document.querySelector(".verdict " + sel)?.getBoundingClientRect();
	const pill = boxOf(".pill"), button = boxOf(".btn");
	if (pill && button && button.left < pill.right - slack && button.top < pill.bottom - slack) {
		found.push("a button covers the verdict");
	}
	return found;
})()`

func TestEveryScreenFits(t *testing.T) {
	for name, look := range map[string][]option{
		"320px":  {devices["320px"]},
		"zoomed": {devices["zoomed"]},
		"forced": {devices["desktop"], dark, media("forced-colors", "active")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, "", look...)
			for _, s := range screens(t) {
				s.reach(p)
				for _, misfit := range eval[[]string](p, misfits) {
					t.Errorf("%s: %s", s.name, misfit)
				}
				p.screenshot(name + "-" + s.name)
			}
		})
	}
}

// A layout is tightest just above the width at which it gives way to a simpler one.
func TestItFitsAboveEachBreakpoint(t *testing.T) {
	for _, newcomer := range []bool{true, false} {
		p := open(t, "", phone)
		if !newcomer {
			p.click("tour")
		}
		for _, hash := range []string{
			"nums=1,0,0,0,2&algo=search", "gen=zero-ones&n=1000", "gen=zero-ones&n=1000&view=compare",
			"view=practice", "view=check",
		} {
			p.follow(hash)
			for _, width := range []int64{361, 371, 390, 701, 861, 1001, 1180} {
				p.resize(width, 700)
				p.waitFor(fmt.Sprint("outerWidth === ", width))
				// The stage follows a moment after the window.
				what := fmt.Sprintf("%s to fit %d pixels", hash, width)
				poll(p, what, misfits, func(found []string) bool { return len(found) == 0 })
			}
		}
	}
}

func TestItFitsWithLargeText(t *testing.T) {
	for name, hash := range map[string]string{"first": "", "code": "nums=2,1,0,2,1,0,1,3&algo=search&step=3"} {
		p := open(t, hash, phone)
		p.exec(`document.documentElement.style.setProperty("font-size", "200%")`)
		poll(p, "the page to fit", misfits, func(found []string) bool { return len(found) == 0 })
		p.screenshot("large-text-" + name)
	}
}

func TestAFingerScrollsThePageOnlyFromOutsideTheCells(t *testing.T) {
	p := open(t, "nums=1,1,1,1&step=0", phone)
	p.drag("#cell-1", 0, 28) // the page could not go this way
	p.raiseByThree("#cell-2")
	p.waitArray("[1, 0, 4, 1]")
	if y := eval[float64](p, "scrollY"); y != 0 {
		t.Errorf("dragging a cell scrolled the page by %v", y)
	}
	cell := p.center("#cell-1")
	p.dragFrom(point{cell.X, cell.Y - 60}, 0, -80)
	p.waitFor("scrollY > 0")
	p.waitArray("[1, 0, 4, 1]")
}
