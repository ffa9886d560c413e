package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// waitArray waits until the field shows this text.
func (p *page) waitArray(text string) {
	p.t.Helper()
	p.waitValue("array-input", text)
}

func TestTypingAppliesAndKeepsTheLastGoodArray(t *testing.T) {
	p := open(t, "")
	p.waitAttr("verdict", "data-jumps", "2")
	p.fill("array-input", "3,2,1")
	p.press(",0 ," + kb.Enter + " 4")
	p.waitAttr("verdict", "data-reachable", "false")
	p.press(", -1")
	p.waitText("input-error", "index 5")
	p.waitAttr("verdict", "data-length", "5")
	p.waitArray("3,2,1,0 , 4, -1")

	p.click("repair")
	p.waitArray("[3, 2, 1, 1, 4]")
	p.waitHidden("input-error")
	p.waitFor("document.activeElement === " + element("block")) // the button has another job; the focus stays
}

// raiseByThree drags a cell up.
func (p *page) raiseByThree(cell string) {
	p.t.Helper()
	p.drag(cell, 0, -3*28)
}

// byMouseAndTouch runs test at the link hash on a desktop, and again on a phone.
func byMouseAndTouch(t *testing.T, hash string, test func(*page)) {
	t.Helper()
	for name, device := range map[string]option{"mouse": devices["desktop"], "touch": phone} {
		t.Run(name, func(t *testing.T) { test(open(t, hash, device)) })
	}
}

func TestEditingCellsByPointer(t *testing.T) {
	byMouseAndTouch(t, "nums=1,1,1,1", func(p *page) {
		p.raiseByThree("#cell-1")
		p.waitArray("[1, 4, 1, 1]")
		p.click("undo")
		p.waitArray("[1, 1, 1, 1]")
		p.click("redo")
		p.click("#cell-1")
		p.click("cell-lower")
		p.click("cell-after")
		p.click("cell-raise")
		p.waitArray("[1, 3, 2, 1, 1]")
		p.click("cell-delete")
		p.waitArray("[1, 3, 1, 1]")
	})
}

func TestEditingCellsByKeyboard(t *testing.T) {
	p := open(t, "nums=1,1,1")
	p.focus("random")
	p.press(kb.Tab)
	p.waitAttr("stage", "aria-activedescendant", "cell-0")
	p.press(kb.ArrowRight + "12" + kb.ArrowRight + kb.ArrowDown + "+")
	p.waitArray("[1, 12, 0, 1]")
	p.waitAttr("#cell-2", "aria-label", "Index 2, value 0, reachable")
	p.press("z", kb.ModifierCtrl)
	p.waitArray("[1, 12, 0]")
}

func TestExamplesAndRandomArrays(t *testing.T) {
	p := open(t, "")
	p.click("examples")
	p.click("example-1")
	p.waitArray("[3, 2, 1, 0, 4]")
	for id, reachable := range map[string]string{"random-reachable": "true", "random-unreachable": "false"} {
		p.click("examples")
		p.fill("random-cells", "1")
		p.click(id)
		p.waitVisible("random-error")
		p.fill("random-cells", "40")
		p.waitHidden("random-error")
		p.click(id)
		p.waitAttr("verdict", "data-length", "40")
		p.waitAttr("verdict", "data-reachable", reachable)
	}
}

func TestASecondTapOnInsertInsertsAgain(t *testing.T) {
	p := open(t, "", phone)
	p.click("#cell-1")
	at := p.center("cell-after")
	for _, want := range []string{"[2, 3, 1, 1, 1, 4]", "[2, 3, 1, 1, 1, 1, 4]"} {
		p.tap(at, 1)
		p.waitArray(want)
		p.center("cell-after")
	}
}

func TestAClickOnACellsArrowChangesIt(t *testing.T) {
	p := open(t, "")
	at, height := p.center("#cell-1"), eval[float64](p, element("#cell-1")+".getBoundingClientRect().height")
	p.dragFrom(point{at.X, at.Y - 0.4*height}, 0, 0)
	p.waitArray("[2, 4, 1, 1, 4]")
}

func TestPastingAnArrayIntoTheField(t *testing.T) {
	p := open(t, "")
	// A script's event inserts nothing, so the text is then inserted as the browser would.
	paste := func(text string) {
		p.exec(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", ` + quote(text) + `);
			document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })) }`)
		call(p, input.InsertText, input.InsertTextParams{Text: text})
	}
	p.focus("array-input")
	p.press(kb.End + kb.ArrowLeft)
	paste(", 0, 9")
	p.waitArray("[2, 3, 1, 1, 4, 0, 9]")
	p.press(kb.End)
	paste("1,0,2")
	p.waitValue("array-input", "1,0,2")
	p.waitAttr("verdict", "data-length", "3")
}
