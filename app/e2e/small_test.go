package e2e

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
)

func TestEveryVariableCanBeReadOnASmallPhone(t *testing.T) {
	const unreadable = `[...document.querySelectorAll("[data-testid^=var-]")].filter((e) => {
		const box = e.getBoundingClientRect(), card = e.closest(".card").getBoundingClientRect();
		return e.scrollWidth > e.clientWidth + 1 || box.right > card.right || box.bottom > card.bottom;
	}).map((e) => e.textContent).join()`
	p := open(t, "", touch, viewport(360, 640))
	for _, l := range lesson.All {
		p.visit("nums=2,3,1,1,4&step=5&algo=" + l.ID)
		p.waitVisible("[data-testid^=var-]")
		if cut := eval[string](p, unreadable); cut != "" {
			t.Errorf("%s cuts off %s", l.ID, cut)
		}
	}
}

func TestAPhoneHeldSidewaysShowsTheCellsAndPlay(t *testing.T) {
	for _, hash := range []string{"", "step=1"} {
		p := open(t, hash, touch, viewport(844, 390))
		p.waitFor(element("play") + ".getBoundingClientRect().bottom <= innerHeight")
	}
}

func TestASecondTapOnNextWallDeletesNothing(t *testing.T) {
	p := open(t, "nums="+strings.Repeat("1,1,1,1,1,1,1,1,1,0,", 6), phone)
	p.click("next-wall")
	p.waitAttr("cell-tools", "aria-label", "Index 9")
	at := p.center("next-wall")
	p.tap(at, 1)
	p.waitAttr("cell-tools", "aria-label", "Index 19")
	p.tap(at, 1)
	p.waitAttr("cell-tools", "aria-label", "Index 29")
	p.waitAttr("verdict", "data-length", "60")
}

func TestATapOutsideClosesAMenuThatTheBrowserLeavesOpen(t *testing.T) {
	p := open(t, "", phone)
	p.exec(`document.getElementById("panel-more").popover = "manual"`)
	p.click("more")
	p.waitVisible("licences")
	p.click("view-watch")
	p.waitHidden("licences")
}

func TestATapThatClosesAMenuPressesNothingElse(t *testing.T) {
	p := open(t, "view=practice&nums=2,3,1,1,4", phone)
	p.exec(`document.getElementById("panel-export").style.maxHeight = "100px"`) // so that it covers neither
	for _, below := range []string{"give-up", "#cell-0"} {
		at := p.center(below)
		p.click("export")
		p.waitVisible("link")
		p.tap(at, 1)
		p.waitHidden("link")
	}
	p.click("hint")
	p.waitText("feedback", "Index 1 lands farthest")
}

func TestABrowserWithoutPopoversIsToldWhatItNeeds(t *testing.T) {
	p := newPage(t, script("delete HTMLElement.prototype.showPopover"))
	p.navigate("")
	p.waitText("load-error", "iOS 17")
}

func TestAStepIsInSightOnASmallPhone(t *testing.T) {
	const outOfSight = `["#stage", "[data-testid=narration]", "#listing [aria-current]", "[data-testid=variables]"].
		filter((sel) => {
			const e = document.querySelector(sel), box = e.getBoundingClientRect();
			const bottom = Math.min(document.querySelector(".top nav").getBoundingClientRect().top,
				e.closest("pre")?.getBoundingClientRect().bottom ?? Infinity);
			return box.top < 0 || box.bottom > bottom + 1;
		})`
	p := open(t, "", touch, viewport(360, 640))
	for _, l := range lesson.All {
		for _, nums := range []string{"2,3,1,1,4,0,0,1", "2,3,1,1,4,0,0,1,1,1,1,1,1,1"} {
			hash := "nums=" + nums + "&step=9&algo=" + l.ID
			p.follow(hash)
			poll(p, hash+" to be in sight", outOfSight, func(found []string) bool { return len(found) == 0 })
		}
	}
}

func TestAPhoneNamesEveryIconAndOffersNoShortcuts(t *testing.T) {
	p := open(t, "nums=2,3,1,1,4&step=2", phone)
	p.click("#cell-1")
	p.click("cell-raise")
	p.waitVisible("undo")
	unnamed := eval[[]string](p, `[...document.querySelectorAll("button:has(.icon)")].
		filter((e) => !e.title && ![...e.querySelectorAll("span, b")].some((word) => word.offsetWidth > 1)).
		map((e) => e.outerHTML)`)
	if len(unnamed) > 0 {
		t.Errorf("these have no name: %q", unnamed)
	}
	p.click("more")
	p.waitVisible("licences")
	p.waitHidden("shortcuts")
}

func TestHoldingAnIconNamesItAndDoesNotPressIt(t *testing.T) {
	p := open(t, "nums=2,3,1,1,4&step=2", phone)
	p.hold("close-code", func() { p.waitText("notice", "Close the code") })
	p.click("next")
	p.waitText("place", "step 3")
}
