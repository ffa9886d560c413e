package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// hidesVerdict checks the markup too, since that is what a screen reader gets.
func (p *page) hidesVerdict() {
	p.t.Helper()
	if eval[bool](p, `/reachable|dead end/i.test(document.querySelector("main").innerHTML)`) {
		p.t.Error("the page gives the verdict away")
	}
}

func TestMakingTheJumps(t *testing.T) {
	p := open(t, "nums=2,3,1,1,4&view=practice", phone)
	p.hidesVerdict()
	p.click("#cell-1")
	p.click("take-back")
	p.click("hint")
	p.waitText("feedback", "Index 1 lands farthest")
	for _, cell := range []string{"#cell-2", "#cell-3", "#cell-4"} {
		p.hidesVerdict()
		p.click(cell)
	}
	p.waitText("feedback", "From index 0, index 1 was the better jump")
	p.waitAttr("verdict", "data-jumps", "2")
}

func TestDraggingTheBall(t *testing.T) {
	for _, device := range []option{phone, viewport(1366, 768)} {
		p := open(t, "nums=2,3,1,1,4&view=practice", device)
		pitch := p.center("#cell-1").X - p.center("#cell-0").X
		p.drag("#cell-0", 3*pitch, -20)
		p.waitText("feedback", "Too far")
		p.waitText("stakes", "no longer counts")
		p.drag("#cell-0", pitch, -20)
		p.waitAttr("ball", "data-cell", "1")
	}
}

func TestTheFlagIsInSightAtTheTopLevel(t *testing.T) {
	p := open(t, "view=practice", devices["320px"])
	p.click("level")
	p.click("level-5")
	p.waitFor(element("#cell-9") + `?.getAttribute("aria-setsize") === "10"`)
	p.waitHidden("overview")
}

func TestPointingAtTheWallByKeyboard(t *testing.T) {
	p := open(t, "nums=1,0,4&view=practice")
	p.click("declare")
	p.focus("stage")
	p.press(kb.ArrowRight + kb.ArrowRight + kb.Enter)
	p.waitText("prompt", "Right.")
	p.waitAttr("verdict", "data-reachable", "false")
}

func TestPredicting(t *testing.T) {
	p := open(t, "nums=2,0,1,0&view=practice&mode=predict")
	p.fill("guess", "2")
	p.press(kb.Enter)
	p.waitText("prompt", "index 1 holds 0")
	p.click("#cell-1")
	p.waitText("feedback", "never gets smaller")
	p.click("continue")
	p.click("#cell-3")
	p.click("say-true")
	p.waitText("prompt", "3 of 4")
}

func TestPuzzlesShareAndProgressStays(t *testing.T) {
	p := open(t, "view=practice")
	p.waitFor(`/^#nums=(\d,){5}\d&/.test(location.hash)`)
	classmate := open(t, eval[string](p, "location.hash.slice(1)"))
	classmate.waitArray(p.value("array-input"))

	p.click("give-up")
	p.waitVisible("new-puzzle")
	p.waitHidden("give-up")
	p.reload()
	p.click("level")
	p.waitText("progress", "0 of 1")
	p.click("reset-progress")
	p.waitText("progress", "first puzzle")
}

func TestCardsSurviveAReloadAndEndInAReview(t *testing.T) {
	p := open(t, "view=practice&mode=cards&deck=7", phone)
	p.click("say-true")
	p.waitText("feedback", "Right.")
	p.click("export")
	p.waitText("#panel-export", "the same cards")
	p.reload()
	for range 9 {
		p.click("continue")
		p.click("pass")
	}
	p.waitText("deck-title", "1 of 10 right")
	p.click("next-miss")
	p.waitText("prompt", "this wall")
	p.click("copy-result")
	p.waitVisible("notice")
	p.waitFor(element("notice") + `.getBoundingClientRect().bottom < ` +
		element("stage") + `.getBoundingClientRect().top`)
}
