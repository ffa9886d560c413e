package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestALinkIsAVisit(t *testing.T) {
	p := open(t, "")
	p.fill("array-input", "[7,7,0,1,5,9]")
	p.follow("nums=1,2")
	p.reload()
	p.waitArray("[1, 2]")
	p.visit("")
	p.waitArray("[7, 7, 0, 1, 5, 9]")

	p.visit("nums=1,2")
	p.fill("array-input", "[1, 2, 3]")
	p.click("examples")
	p.waitText("recent", "[7, 7, 0, 1, 5, 9]")
	p.screenshot("recent")
	p.click("recent")
	p.waitArray("[7, 7, 0, 1, 5, 9]")
}

// holdSaves keeps the app's timer for saving from firing, and collects its callbacks in heldTimers.
// Shorter and longer timers still run, because Go needs them to render the page.
func (p *page) holdSaves() {
	p.t.Helper()
	p.exec(`{
		const schedule = setTimeout;
		globalThis.heldTimers = [];
		globalThis.setTimeout = (f, ms, ...args) => {
			if (ms > 100 && ms < 1000) {
				heldTimers.push(f);
				return 0;
			}
			return schedule(f, ms, ...args);
		};
	}`)
}

// reloadWhileSaving starts a reload, and fires the timers that holdSaves has held while that is under way.
// One of them writes the address.
func (p *page) reloadWhileSaving() {
	p.t.Helper()
	p.exec("location.reload(); heldTimers.forEach((f) => f())")
	p.waitFor("!globalThis.heldTimers")
	p.waitReady()
}

func TestAReloadKeepsTheLatestEdit(t *testing.T) {
	p := open(t, "nums=9,9")
	p.waitFor(`location.hash.includes("view=")`)
	p.holdSaves() // the reload comes before the address is written
	p.fill("array-input", "2 2 3")
	p.waitAttr("verdict", "data-length", "3")
	p.reload()
	p.waitArray("[2, 2, 3]")
}

func TestTheAddressChangesWhileAReloadIsUnderWay(t *testing.T) {
	p := open(t, "nums=9,9")
	p.waitFor(`location.hash.includes("view=")`)
	p.holdSaves()
	p.fill("array-input", "2 2 3")
	p.waitAttr("verdict", "data-length", "3")
	p.reloadWhileSaving()
	p.waitArray("[2, 2, 3]")
}

func TestAModeOutlastsAReloadDuringWhichTheAddressChanges(t *testing.T) {
	p := open(t, "nums=3,2,1,0,4")
	p.present()
	p.click("approaches")
	p.click("algo-memo")
	p.waitFor(`location.hash.includes("algo=memo")`) // no save is pending any more
	p.holdSaves()
	p.click("approaches")
	p.click("algo-goal")
	p.waitText(".bare-head h1", "Greedy from the back")
	p.reloadWhileSaving()
	p.waitText(".bare-head h1", "Greedy from the back")
}

func TestTwoTabsKeepTheirWork(t *testing.T) {
	p := open(t, "")
	other := p.newTab("view=check")
	p.upload("file-input", "ones.txt", strings.Repeat("1\n", 5000))
	p.waitFor(`sessionStorage["jumpgame.tab"]`)
	p.click("view-check")
	p.write("// mine")
	other.waitCode("// mine")
	other.click("view-watch")
	other.fill("array-input", "4 4")
	other.waitFor(`localStorage["jumpgame.array"].endsWith("4,4")`)
	p.reload()
	p.click("view-watch")
	p.waitAttr("verdict", "data-length", "5000")
}

func TestBackAndForwardMoveBetweenViews(t *testing.T) {
	p := open(t, "nums=1,1")
	p.click("view-compare")
	p.fill("array-input", "2 0 2")
	p.click("view-practice")
	p.waitVisible("prompt")
	p.exec("history.go(-2)")
	p.waitVisible("invitation")
	p.waitAttr("verdict", "data-length", "3")
	p.reload()
	p.exec("history.forward()")
	p.waitVisible("lane-coverage")
	p.waitAttr("verdict", "data-length", "3")
}

func TestPlayingLeavesTheAddressAloneAndSharePauses(t *testing.T) {
	p := open(t, "gen=ones&n=300&lang=java")
	p.click("play")
	p.waitText("play", "Pause")
	before := eval[string](p, "location.hash")
	p.waitFor(element("step") + ".value > 2")
	if now := eval[string](p, "location.hash"); now != before {
		t.Errorf("the address went from %s to %s", before, now)
	}
	p.exec("navigator.clipboard.writeText = async (text) => { globalThis.copied = text }")
	p.click("export")
	p.waitText("play", "Play")
	p.click("copy-link")
	p.waitFor(element("link") + `.value === copied && copied.endsWith("&lang=java")`)
}

func TestASecondClickDoesNoHarm(t *testing.T) {
	byMouseAndTouch(t, "step=0", func(p *page) {
		p.doubleClick("next")
		p.waitValue("step", "2")
		p.click("more")
		p.doubleClick("saved")
		for _, name := range []string{"a", "b", "c"} {
			p.fill("save-name", name)
			p.doubleClick("form button")
			p.waitText("shelf-message", "“"+name+"”")
		}
		p.waitVisible("not-persistent")
		p.doubleClick("delete")
		p.waitText("shelf-message", "Deleted “a”")
		p.doubleClick("rename")
		p.waitValue("new-name", "b")
		if n := p.count("[data-testid=shelf] li"); n != 2 {
			p.t.Errorf("%d arrays are left", n)
		}
	})
}

func TestRenamingSurvivesAnotherTabAndEscape(t *testing.T) {
	p := open(t, "")
	p.saveAs("mine")
	p.click("rename")
	p.fill("new-name", "half")
	p.newTab("").saveAs("earlier")
	p.waitText("shelf", "earlier")
	p.waitValue("new-name", "half")
	p.press(kb.Escape)
	p.waitHidden("new-name")
	p.waitText("shelf", "mine")
}

func TestUndoInTheFieldAndRefusedValues(t *testing.T) {
	p := open(t, "nums=3,2,1,0,4")
	p.click("#cell-1")
	p.waitVisible("cell-tools")
	p.press("1,000")
	p.waitText("notice", "“1,000”")
	p.waitArray("[3, 2, 1, 0, 4]")
	p.click("cell-raise")
	p.waitArray("[3, 3, 1, 0, 4]")
	p.focus("array-input")
	p.press(kb.End + kb.Backspace)
	p.waitText("verdict", "last good array")
	p.press("z", kb.ModifierCtrl)
	p.waitArray("[3, 3, 1, 0, 4]")
	p.press("z", kb.ModifierCtrl)
	p.waitArray("[3, 2, 1, 0, 4]")
}

func TestAnotherAppsStorageIsLeftAlone(t *testing.T) {
	const expired = `{"Value":"1","ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := open(t, "step=0")
	p.exec("localStorage.theirs = " + quote(expired))
	p.reload()
	p.click("next")
	p.waitValue("step", "1")
	if got := eval[string](p, `localStorage.theirs ?? ""`); got != expired {
		t.Errorf("the entry is %q", got)
	}
}

func TestBackClosesTheCode(t *testing.T) {
	p := open(t, "")
	p.click("way-slow")
	p.waitFor(`location.hash.includes("algo=table")`)
	p.exec("history.back()")
	p.waitVisible("invitation")
	p.exec("history.forward()")
	p.waitText("approaches", "DP table")
}

func TestAReloadedTabOwnsItsArray(t *testing.T) {
	p := open(t, "")
	p.fill("array-input", "[4,0,0,1,6]")
	p.waitFor(`localStorage["jumpgame.array"]`)
	other := p.newTab("")
	other.fill("array-input", "4 4")
	other.waitFor(`localStorage["jumpgame.array"].endsWith("4,4")`)
	p.reload()
	p.waitArray("[4, 0, 0, 1, 6]")
	p.waitHidden("own-array")
}

func TestWritingCodeAsksToKeepTheStorageUnlessThatPrompts(t *testing.T) {
	const count = `globalThis.asked = 0; if (isSecureContext) navigator.storage.persist = async () => ++asked > 0;`
	const firefox = `Object.defineProperty(navigator, "userAgent", { value: "Gecko/20100101 Firefox/140.0" });`
	for setup, want := range map[string]int{count: 1, count + firefox: 0} {
		p := open(t, "view=check", script(setup))
		p.check("const canJump = (a) => true", "wrong", "")
		if got := eval[int](p, "asked"); got != want {
			t.Errorf("it asked %d times, want %d", got, want)
		}
	}
}
