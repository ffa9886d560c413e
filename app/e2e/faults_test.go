package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// stillWorks edits the array and runs an approach to its answer.
func (p *page) stillWorks() {
	p.t.Helper()
	p.fill("array-input", "1 0 7")
	p.waitFor(element(`[data-length="3"][data-reachable=false]`))
	p.waitHidden("input-error")
	p.openApproach("coverage")
	p.click("end")
	p.waitAttr("narration", "data-answer", "false")
}

// crash makes the Go program panic: a call into the browser throws, once.
func (p *page) crash() {
	p.t.Helper()
	p.allowErrors("Jump Game stopped")
	p.exec(`document.getElementById = () => { delete document.getElementById; throw Error("a fault") }
		jumpgame.onchange()`)
	p.waitVisible("crash")
}

func TestDamagedLinks(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	damaged := map[string]string{ // a link, and part of the message about it
		"nums=100%":                        "array cannot be read",
		"nums=%E0%A4%A":                    "array cannot be read",
		"nums=1,-2,3":                      "array cannot be read",
		"nums=1,2.5":                       "array cannot be read",
		"nums=" + markup:                   "array cannot be read",
		"nums=1,1&step=-1":                 "“-1”",
		"nums=1,1&step=5000":               "step 5,000",
		"step=99999999999999999999":        "the step",
		"step=NaN":                         "“NaN”",
		"algo=bogo":                        "no approach called “bogo”",
		"algo=" + markup:                   "“<img src=x",
		"algo=%00%FF":                      "no approach",
		"view=settings":                    "no view",
		"mode=exam":                        "no exercise",
		"gen=ones&n=99999999999":           "the size n",
		"gen=ones&n=-5":                    "the size n",
		"gen=ones":                         "needs a size",
		"gen=primes&n=5":                   "no generator",
		"gen=reachable&n=5&seed=x":         "the seed",
		"v=2&nums=1,1":                     "version",
		"algo=" + strings.Repeat("x", 1e5): "xxx…",
	}
	for way, arrive := range map[string]func(*page, string){"opened": (*page).visit, "followed": (*page).follow} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			p := open(t, "")
			for link, message := range damaged {
				arrive(p, link)
				p.waitText("input-error", message)
				if p.count("main img") > 0 {
					t.Errorf("%s put markup in the page", link)
				}
				p.stillWorks()
			}
		})
	}
}

func TestADamagedLinkIsReportedInEveryView(t *testing.T) {
	p := open(t, "")
	for _, place := range []string{"view=compare", "view=practice", "view=check", "embed=1"} {
		p.follow("nums=1,x&" + place)
		p.waitVisible("input-error")
	}
}

func TestBlockedStorage(t *testing.T) {
	p := open(t, "", script(blockStorage))
	p.waitText("notice", "blocks site data")
	p.click("[aria-label=Dismiss]")
	p.stillWorks()
	p.waitFor(`location.hash.includes("nums=1,0,7")`)
	p.reload()
	p.waitArray("[1, 0, 7]") // from the address
	p.trySaving()
}

// trySaving saves the array where nothing can be stored, and expects to be told.
func (p *page) trySaving() {
	p.t.Helper()
	p.click("more")
	p.click("saved")
	p.fill("save-name", "mine")
	p.press(kb.Enter)
	p.waitFor(`/blocks|full/.test(` + element("shelf-message") + ".textContent)")
	if p.count("open-saved") > 0 {
		p.t.Error("an array that was not stored is listed as saved")
	}
}

func TestFullStorage(t *testing.T) {
	p := open(t, "")
	p.waitFor(`localStorage["jumpgame.session"]`)
	p.exec(`for (let size = 1 << 23, i = 0; size; ) try { localStorage[i++] = "x".repeat(size) } catch { size >>= 1 }`)
	p.fill("array-input", strings.Repeat("1 ", 50))
	p.waitText("notice", "storage is full")
	p.click("[aria-label=Dismiss]")
	p.stillWorks()
	p.fill("array-input", strings.Repeat("2 ", 50))
	p.waitVisible("not-saved")
	p.trySaving()

	p.exec("localStorage.clear()")
	p.waitHidden("not-saved")
	p.waitFor(`localStorage["jumpgame.array"].endsWith("2,2")`)
	p.fill("save-name", "mine")
	p.press(kb.Enter)
	p.waitText("shelf", "mine")
}

func TestDamagedStorage(t *testing.T) {
	p := open(t, "", script(`if (location.host) for (const key of ["session", "array", "progress", "draft"])
		localStorage["jumpgame." + key] = "{%"`))
	p.waitText("notice", "damaged")
	p.stillWorks()
}

func TestAPanicGivesTheArrayBack(t *testing.T) {
	t.Run("just typed", func(t *testing.T) {
		p := open(t, "nums=5,5")
		p.waitFor(`location.hash.includes("view=")`)
		p.holdSaves() // the panic comes before the app's next save
		p.fill("array-input", "4 0 4")
		p.waitAttr("verdict", "data-length", "3")
		p.crash()
		p.waitValue("rescue", "4 0 4")
		p.press(kb.Enter)
		p.waitText("notice", "Your array is back")
		p.waitArray("[4, 0, 4]")
	})
	t.Run("during the tour", func(t *testing.T) {
		p := open(t, "nums=5,5")
		p.click("tour")
		p.waitVisible("tour-card")
		p.crash()
		p.waitValue("rescue", "5,5")
		p.click("reload")
		p.waitArray("[5, 5]")
	})
	t.Run("too long for a link", func(t *testing.T) {
		p := open(t, "nums=5,5")
		p.upload("file-input", "ones.txt", strings.Repeat("1\n", 100_000))
		p.waitFor(`localStorage["jumpgame.array"]?.length > 1e5`)
		p.crash()
		if p.visible("rescue") {
			t.Errorf("the dialog offers an older array: %s", p.value("rescue"))
		}
		p.click("reload")
		p.waitText("notice", "Your array is back")
		p.waitAttr("verdict", "data-length", "100000")
	})
}
