//go:build unix

package e2e

import (
	"bytes"
	"image/png"
	"testing"
)

func TestWebKit(t *testing.T) {
	server := serve(t, bundle(t))
	w := startWebKit(t)
	b := &tab{driver: w, t: t, name: "webkit", limit: webKitLimit}
	b.runBall(server.URL)
	b.doMainJob(server.URL)

	b.click("export")
	b.waitMatch("export-png", "")
	b.checkFit("export")
	b.click("export-png")
	if _, err := png.Decode(bytes.NewReader(w.downloaded("png"))); err != nil {
		t.Errorf("the exported PNG: %v", err)
	}

	const narrowest = 450 // the window does not shrink to a phone's width
	b.fitViews(server.URL, narrowest, 1366)

	b.click("view-watch")
	b.click("more")
	b.click("shortcuts")
	b.waitMatch("#dialog", "[open]")
	b.checkFit("shortcuts")
	b.click("#dialog button")
	b.click("more")
	b.click("present")
	b.waitMatch(".presenting", "")
	b.checkFit("present")

	b.visit(server.URL + "/#view=check")
	// The code has no indentation, since the editor adds it as each line is typed.
	for _, c := range []struct{ language, wrong, right string }{
		{"Python", "def canJump(a):\nfar = a[0]\nreturn far >= len(a) - 1", "def canJump(a):\nfar = 0\n" +
			"for i, v in enumerate(a): far = max(far, i + v) if i <= far else far\nreturn far >= len(a) - 1"},
		{"JavaScript", "function canJump(a) {\nconst far = a[0]\nreturn far >= a.length - 1 }",
			"function canJump(a) {" + coverageJS + "}"},
	} {
		b.check(c.right, "pass")
		b.waitText("code-language", c.language)
		b.check(c.wrong, "wrong")
		b.waitValue("array-input", "[1, 1, 0]")
		b.click("code-trace")
		b.waitMatch("variables", `[data-line="1"]`)
		b.click("next")
		b.waitText("narration", "Line 2 set far to 1.")
		b.click("end")
		b.waitMatch("narration", "[data-answer=false]")
		b.checkFit("trace-" + c.language)
	}
	b.check("function canJump(a) {\nreturn nowhere }", "error")
	b.waitText("code-result", "Line 2")
	b.checkEachLanguage()
	b.checkDeepestPython()
	b.checkDeepGo()
}

func TestCodeIsContainedOnAFirstVisitInWebKit(t *testing.T) {
	b := &tab{driver: startWebKit(t), t: t, name: "webkit", limit: webKitLimit}
	b.probeFirstVisit()
}
