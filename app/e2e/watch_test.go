package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
)

func TestEachApproachReachesItsAnswer(t *testing.T) {
	p := open(t, "nums=2,2,0,0")
	for _, a := range lesson.For(problem.Reach) {
		answer, reads := a.Run([]int{2, 2, 0, 0})
		p.openApproach(a.ID)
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
	for _, language := range lang.Where((*lang.Language).HasListings) {
		p.choose("language", language.Name)
		want := strings.Fields(listing.For("search", language).Text())
		poll(p, language.Name, element("listing")+".innerText",
			func(got string) bool { return slices.Equal(strings.Fields(got), want) })
	}
}

func TestPlayingAndShortcuts(t *testing.T) {
	p := open(t, "")
	p.press(" ]]]")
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
	p := open(t, "gen=ones&n=60&step=1", phone)
	p.waitVisible("#cell-0")
	p.waitVisible("overview")
	p.click("end")
	p.waitVisible("#cell-59")
	p.waitHidden("#cell-0")
}

func TestAddressFollowsAndSessionReturns(t *testing.T) {
	const link = "nums=1,0,2&algo=goal&step=1&view=watch"
	p := open(t, "")
	p.fill("array-input", "1 0 2")
	p.openApproach("goal")
	p.click("next")
	p.waitFor("location.hash === " + quote("#"+link))
	p.click("export")
	p.waitValue("link", eval[string](p, "location.href")+"&lang=python")

	p.visit("")
	p.waitArray("[1, 0, 2]")
	p.waitText("approaches", "Greedy from the back")
	p.waitValue("step", "1")

	p.exec("location.hash = 'nums=4,4&step=2'")
	p.waitArray("[4, 4]")
	p.waitValue("step", "2")
}

// outOfView lists those of some CSS selectors whose elements cannot be seen whole without scrolling.
const outOfView = `((selectors) => selectors.filter((sel) => {
	const e = document.querySelector(sel), box = e.getBoundingClientRect();
	return [box.top + 2, box.bottom - 2].some((y) => !e.contains(document.elementFromPoint(box.x + box.width / 2, y)));
}))`

func TestWatchFitsOneScreen(t *testing.T) {
	short := func(s *settings) { s.width, s.height, s.touch = 390, 664, true }
	for name, device := range map[string]option{"desktop": devices["desktop"], "phone": phone, "short": short} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, "", device)
			p.fill("array-input", "2,3,1,0,2,0,1,4") // so that the links below are no visits
			parts := `"#stage", ".narration", "#play", ".variables", "#listing [aria-current]"`
			if name != "short" {
				parts += `, ".question h2"`
			}
			for _, l := range lesson.All {
				fits := func() {
					poll(p, l.ID+" to fit", outOfView+"(["+parts+"])",
						func(hidden []string) bool { return len(hidden) == 0 })
				}
				p.follow("nums=2,3,1,0,2,0,1,4&step=4&algo=" + l.ID)
				fits()
				p.click("end")
				p.waitFor(element("narration") + ".dataset.answer")
				fits()
				p.screenshot(name + "-" + l.ID)
			}
		})
	}
}

func TestVariablesAndTheInterviewSection(t *testing.T) {
	p := open(t, "algo=goal", phone)
	p.click("approaches")
	p.click("algo-coverage")
	p.waitText("approaches", "Greedy farthest reach")
	if p.count("[data-testid^=var-]") > 0 {
		t.Error("a variable is shown before it is set")
	}
	p.click("end")
	p.waitAttr("var-coverage", "data-value", "8")
	line := element("variables") + ".dataset.line"
	p.waitFor(`document.querySelector("#listing code > :nth-child(" + ` + line + ` + ")").ariaCurrent`)
	p.click("why")
	p.click(css("asks-1") + " summary")
	p.click("follow-up-1")
	p.waitText("narration", "2 jumps")
	p.click(css("cost") + " summary")
	p.click("worst-case")
	p.waitFor(element("verdict") + ".dataset.length > 5")
}

func TestSelectingACellKeepsTheSentenceAndTheToolsStay(t *testing.T) {
	p := open(t, "gen=ones&n=14&step=3", phone)
	p.click("#cell-1")
	p.waitVisible("overview")
	p.waitFor(outOfView + `([".narration"]).length === 0`)
	at := p.center("cell-delete")
	for length := 13; length > 4; length-- {
		p.tap(at, 1)
		p.waitAttr("verdict", "data-length", strconv.Itoa(length))
	}
	p.waitHidden("overview")
}

func TestAnEndingShowsTheFailureAndThenTheNextIdea(t *testing.T) {
	p := open(t, "algo=longest")
	p.click("end")
	p.waitText("next-step", "See it fail")
	p.click("next-step")
	p.waitArray("[2, 2, 0, 0]")
	p.waitAttr("narration", "data-answer", "false")
	p.waitText("next-step", "Recursion")
	p.focus("next-step")
	p.press(kb.Enter)
	p.waitArray("[2, 3, 1, 1, 4]")
	p.waitText("approaches", "Recursion")
	p.waitFocus("play")
}
