package e2e

import "testing"

// offerInstall does what a browser does that can install the app, and whose user agrees.
const offerInstall = `dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
	prompt() { setTimeout(() => dispatchEvent(new Event("appinstalled"))) },
}))`

func (p *page) install() {
	p.t.Helper()
	p.exec(offerInstall)
	p.waitFor("!" + element("install") + ".hasAttribute('popovertarget')")
	p.click("install")
	p.waitHidden("install")
}

func TestInstallingFetchesPythonAndTakesTheButtonAway(t *testing.T) {
	needEditor(t)
	p := open(t, "")
	p.click("more")
	p.waitText("offline-state", "Works offline, except Python")
	p.install()
	p.waitText("notice", "Everything now works offline")
	p.click("more")
	p.waitText("offline-state", "Works offline, except Go")
	p.click("fetch-all")
	p.waitText("notice", "Everything now works offline.")
	p.click("more")
	p.waitText("offline-state", "Everything works offline")
	p.waitHidden("fetch-all")

	p.reload()
	p.waitHidden("install")
	p.exec(offerInstall) // the user has removed the app
	p.waitVisible("install")
}

func TestInstallingLeavesPythonOutToSaveData(t *testing.T) {
	needEditor(t)
	p := open(t, "", script(`Object.defineProperty(navigator, "connection", {value: {saveData: true}})`))
	p.install()
	p.waitText("notice", "to save data")
	p.click("more")
	p.waitText("offline-parts", "Python: not stored")
}

func TestAnAppOnAHomeScreenFetchesPythonAtItsFirstStart(t *testing.T) {
	needEditor(t)
	p := open(t, "", phone, script("navigator.standalone = true"))
	p.waitText("notice", "Everything now works offline")
	p.waitHidden("install")
}

func TestWithoutAPromptInstallSaysHow(t *testing.T) {
	p := open(t, "", phone, script(`Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (iPhone)"})`))
	p.click("install")
	p.waitText("install-steps", "Add to Home Screen")
}
