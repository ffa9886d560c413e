package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/solver"
)

func TestEachApproachReachesItsAnswer(t *testing.T) {
	p := open(t, "nums=2,2,0,0")
	for _, a := range solver.Approaches() {
		answer, reads := a.Run([]int{2, 2, 0, 0})
		p.click("algo-" + a.ID)
		p.click("next")
		p.waitValue("step", "1")
		p.waitVisible("#listing [aria-current]")
		p.click("end")
		p.waitAttr("narration", "data-answer", strconv.FormatBool(answer))
		p.waitText("reads", strconv.Itoa(reads))
		if !answer {
			p.waitText("narration", "missed the path 0 → 1 → 3")
		}
	}
}

func TestListingsShowTheirText(t *testing.T) {
	p := open(t, "algo=search")
	for _, language := range listing.Languages() {
		p.click("lang-" + language.ID())
		want := strings.Fields(listing.For("search", language).Text())
		poll(p, language.String(), element("listing")+".innerText", func(got string) bool { return slices.Equal(strings.Fields(got), want) })
	}
}

func TestPlayingAndShortcuts(t *testing.T) {
	p := open(t, "")
	p.press("]]] ")
	p.waitAttr("narration", "data-answer", "true")
	p.waitText("play", "Play")
	p.press(kb.ArrowLeft)
	p.waitValue("step", "10")
	p.press(kb.Home + "?")
	p.waitText("#dialog", "Play or pause")
	p.press(kb.Escape)
	p.waitHidden("#dialog")
	p.waitValue("step", "0")
	p.click("listing") // it fits, so it has no use for the arrows
	p.press(kb.ArrowRight)
	p.waitValue("step", "1")
}

func TestTheViewFollowsAWideArray(t *testing.T) {
	p := open(t, "gen=ones&n=60", phone)
	p.waitVisible("overview")
	p.click("end")
	p.waitVisible("#cell-59")
	p.waitHidden("#cell-0")
}

func TestAddressFollowsAndSessionReturns(t *testing.T) {
	const link = "nums=1,0,2&algo=goal&step=1&view=watch"
	p := open(t, "")
	p.fill("array-input", "1 0 2")
	p.click("algo-goal")
	p.click("next")
	p.waitFor("location.hash === " + quote("#"+link))
	p.click("share")
	p.waitValue("link", eval[string](p, "location.href")+"&lang=go")

	p.visit("")
	p.waitArray("[1, 0, 2]")
	p.waitAttr("algo-goal", "aria-pressed", "true")
	p.waitValue("step", "1")

	p.exec("location.hash = 'nums=4,4&step=2'")
	p.waitArray("[4, 4]")
	p.waitValue("step", "2")
}
