package e2e

import (
	"fmt"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
)

func TestFirefox(t *testing.T) {
	server := serve(t, bundle(t))
	f := startFirefox(t)
	f.resize(1366, 768)
	f.visit(server.URL)
	holds := func(sel, value string) {
		t.Helper()
		f.waitFor(element(sel) + ".value === " + quote(value))
	}

	// Editing, and each approach.
	f.retype("array-input", "2 0 0 0")
	f.waitMatch("verdict", `[data-reachable=false][data-length="4"]`)
	f.drag("#cell-1", -32)
	holds("array-input", "[2, 2, 0, 0]")
	f.waitMatch("verdict", `[data-jumps="2"]`)
	for _, a := range solver.Approaches() {
		answer, _ := a.Run([]int{2, 2, 0, 0})
		f.click("algo-" + a.ID)
		f.click("next")
		holds("step", "1")
		f.click("end")
		f.waitMatch("narration", fmt.Sprintf("[data-answer=%t]", answer))
	}
	f.waitFor(`location.hash.startsWith("#nums=2,2,0,0&algo=goal")`)

	// Every view fits, from a link.
	for _, width := range []int{320, 1366} {
		f.resize(width, 768)
		for _, view := range []string{"watch", "compare", "practice", "check"} {
			f.visit(server.URL + "/#" + stones + "&algo=ranges&step=7&view=" + view)
			f.waitMatch("view-"+view, "[aria-current]")
			if view == "check" {
				f.waitFor(element(".cm-editor") + " !== null")
			}
			if found := string(f.waitFor(misfits)); found != "[]" {
				t.Errorf("%s at %d pixels: %s", view, width, found)
			}
			f.screenshot(fmt.Sprintf("firefox-%d-%s", width, view))
		}
	}

	// The rest is offline.
	f.waitFor(`navigator.serviceWorker.controller?.state === "activated"`)
	stopServer(server)
	f.visit(server.URL + "/#nums=3,2,1,0,4&step=2")
	holds("step", "2")
	f.must("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
	f.waitMatch("html", "[data-ready]")
	f.waitMatch("verdict", "[data-reachable=false]")

	f.click("view-check")
	f.waitFor(element(".cm-editor") + " !== null")
	f.retype("code-input", "function canJump(a) {"+coverageJS+"}")
	f.click("code-run")
	f.waitMatch("code-result", "[data-status=pass]")
	f.retype("code-input", "function canJump(a) {\nlet x = ;\n}")
	f.click("code-run")
	f.waitMatch("code-result", "[data-status=error]")
	f.screenshot("firefox-syntax-error")
	f.waitFor(element("code-result") + `.textContent.includes("Line 2")`)
}
