package e2e

import "testing"

func TestFirefox(t *testing.T) {
	server := serve(t, bundle(t))
	f := startFirefox(t)
	b := &tab{driver: f, t: t, name: "firefox", limit: waitLimit}
	b.runBall(server.URL)
	b.doMainJob(server.URL)
	b.fitViews(server.URL, 320, 1366)
	b.visit(server.URL + "/#view=check")
	b.checkEachLanguage()
	b.checkDeepestPython()
	b.checkDeepGo()

	// The rest is offline.
	b.waitFor(`navigator.serviceWorker.controller?.state === "activated"`)
	stopServer(server)
	b.visit(server.URL + "/#nums=3,2,1,0,4&step=2")
	b.waitValue("step", "2")
	f.reload()
	b.waitMatch("html", "[data-ready]")
	b.waitMatch("verdict", "[data-reachable=false]")

	b.click("view-check")
	b.check("function canJump(a) {"+coverageJS+"}", "pass")
	b.check("function canJump(a) {\nlet x = ;\n}", "error")
	b.screenshot("syntax-error")
	b.waitText("code-result", "Line 2")
	b.check("function canJump(a) {\n\nreturn nowhere }", "error")
	b.waitText("code-result", "Line 3: ReferenceError")
}
