package e2e

import (
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

func TestTheFirstScreensHaveFewControls(t *testing.T) {
	const controls = `[...document.querySelectorAll("button, a, input, select, textarea, summary")]
		.filter((e) => e.checkVisibility() && e.getBoundingClientRect().top < innerHeight).length`
	p := open(t, "")
	for _, c := range []struct {
		view, shows string
		most        int
	}{{"watch", "invitation", 18}, {"compare", "lane-coverage", 24}, {"practice", "hint", 18}} {
		p.click("view-" + c.view)
		p.waitVisible(c.shows)
		if n := eval[int](p, controls); n > c.most {
			t.Errorf("%s has %d controls, want at most %d", c.view, n, c.most)
		}
	}
}

func TestTheHeadingChoosesTheProblem(t *testing.T) {
	p := open(t, "nums=2,3,1,1,4&algo=longest")
	p.click("problem-fewest")
	p.waitText("question", "fewest jumps")
	p.click("end")
	p.waitAttr("narration", "data-answer", "3")
	p.click("view-compare")
	p.click("show-mistakes")
	p.click("mistake-2")
	p.waitFor(`location.hash.includes("problem=fewest&mistake=from-last")`)
	p.reload()
	p.waitAttr("mistake-2", "aria-expanded", "true")
}

func TestEachEndingLeadsOn(t *testing.T) {
	needEditor(t)
	p := open(t, "view=check")
	p.check(listing.Text("longest", lang.JavaScript), "wrong", "")
	p.click("next-step")
	p.waitText("tour-card", "The longest jump")
	p.click("tour-leave")
	p.check(listing.Text("goal", lang.JavaScript)+"// mine", "pass", "")
	p.click("next-step")
	p.click("answer-0")
	p.waitText("reply", "No.")
	for i, q := range explain.Questions() {
		p.waitText("explain-card", q.Asks)
		if i == 1 {
			p.reload()
		}
		p.click("answer-" + strconv.Itoa(slices.IndexFunc(q.Choices, func(c explain.Choice) bool { return c.Right })))
		p.waitText("reply", "Right.")
		p.click("next-step")
	}
	p.waitText("code-input", "function jump(")
	p.visit("")
	p.click("checklist")
	p.waitFor(`document.querySelectorAll(".step [data-done=true]").length === 2`)
}
