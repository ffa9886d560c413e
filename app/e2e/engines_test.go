package e2e

import (
	"fmt"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/solver"
)

// doMainJob edits an array in the app at url, and steps through each approach.
func (b *tab) doMainJob(url string) {
	b.resize(1366, 768)
	b.visit(url)
	b.retype("array-input", "2 0 0 0")
	b.waitMatch("verdict", `[data-reachable=false][data-length="4"]`)
	b.waitMatch("ball", `[data-cell="2"]`)
	b.drag("#cell-1", -56)
	b.waitValue("array-input", "[2, 2, 0, 0]")
	b.waitMatch("verdict", `[data-jumps="2"]`)
	b.waitMatch("ball", `[data-cell="3"]`)
	for _, a := range solver.Approaches() {
		answer, _ := a.Run([]int{2, 2, 0, 0})
		b.click("approaches")
		b.click("algo-" + a.ID)
		b.click("next")
		b.waitValue("step", "1")
		b.click("end")
		b.waitMatch("narration", fmt.Sprintf("[data-answer=%t]", answer))
	}
	b.waitFor(`location.hash.startsWith("#nums=2,2,0,0&algo=goal")`)
}

// runBall lets the ball of the first screen run by the browser's clock. It then holds a second run,
// to see where the browser draws the ball at each moment.
func (b *tab) runBall(url string) {
	b.resize(1366, 768)
	b.visit(url + "/#nums=2,3,1,1,4")
	b.waitMatch("ball", `[data-cell="4"]`)
	b.waitFor("(() => {" + holdAnimations + " return true })()")
	b.click("replay")
	b.waitMatch("ball", `:not([data-cell="4"])`)
	if cells := string(b.waitFor(ballsWay + ".Cells")); cells != `"0 1 4"` {
		b.t.Errorf("the ball touches %s, want 0 1 4", cells)
	}
	b.waitMatch("ball", `[data-cell="4"]`)
}

// checkEachLanguage checks a listing in each language that runs in the page.
func (b *tab) checkEachLanguage() {
	for _, l := range lang.All {
		if l.Runner == "" {
			continue
		}
		b.checkEntered("pass", func() { b.paste("code-input", listing.Text("coverage", l)) })
		b.waitText("code-language", l.Name)
		b.waitText("code-result", "Right on all")
	}
}

// fitViews opens each view from a link, and checks that it fits each width.
func (b *tab) fitViews(url string, widths ...int) {
	for _, width := range widths {
		b.resize(width, 768)
		for _, view := range []string{"watch", "compare", "practice", "check"} {
			b.visit(url + "/#" + stones + "&algo=ranges&step=7&view=" + view)
			b.waitMatch("view-"+view, "[aria-current]")
			if view == "check" && hasEditor(b.t) {
				b.waitMatch(".cm-editor", "")
			}
			b.checkFit(fmt.Sprintf("%d-%s", width, view))
		}
	}
}

// checkFit reports the [misfits] of the screen that is shown, under this name. It waits for them to go,
// since the stage is drawn again a moment after its size has changed.
func (b *tab) checkFit(name string) {
	b.t.Helper()
	b.waitFor(`((found) => { if (found.length) throw Error(` + quote(name) + ` + ": " + found); return true })(` +
		misfits + ")")
	b.screenshot(name)
}

// check types code into the editor, runs it, and waits for a result of this status.
func (b *tab) check(code, status string) {
	b.t.Helper()
	b.checkEntered(status, func() { b.retype("code-input", code) })
}

// checkEntered is [tab.check] for the code that enter puts into the editor.
func (b *tab) checkEntered(status string, enter func()) {
	b.t.Helper()
	needEditor(b.t)
	b.waitMatch(".cm-editor", "")
	enter()
	const isFresh = `?.textContent.includes("before your latest edit") === false`
	b.waitFor("!(" + element("code-result") + isFresh + ")")
	b.click("code-run")
	b.waitFor(element("code-result") + isFresh)
	b.waitMatch("code-result", "[data-status="+status+"]")
}
