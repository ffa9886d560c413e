package e2e

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// follow opens a link in the running app, which is quicker than a visit. It
// returns once the app has taken the link, and written its own form of it.
func (p *page) follow(hash string) {
	p.t.Helper()
	p.exec("location.hash = " + quote(hash+"&unread"))
	p.waitFor(`!location.hash.endsWith("&unread")`)
}

// A screen is one state of the app that a user can get to.
type screen struct {
	name  string
	reach func(*page) // from the screen before it
}

// screens returns every view, menu and dialog, in each state that looks different.
// In a build without npm, Your code has only one.
func screens(t *testing.T) []screen {
	// at follows a link, clicks its way on, and waits for shown.
	at := func(name, hash, shown string, clicks ...string) screen {
		return screen{name, func(p *page) {
			if hash != "" {
				p.follow(hash)
			}
			for _, sel := range clicks {
				p.click(sel)
			}
			p.waitVisible(shown)
		}}
	}
	checked := func(status, code string) screen {
		return screen{"check-" + status, func(p *page) { p.check(code, status, "") }}
	}
	const walled, open = "nums=3,2,1,0,4", "nums=2,3,1,1,4"

	var runs []screen
	for _, l := range lesson.All {
		runs = append(runs, at("watch-"+l.ID, stones+"&step=5&algo="+l.ID, "#listing [aria-current]"))
	}
	code := []screen{
		at("check", "view=check", ".cm-editor"),
		at("check-hints", "", "code-hint-text", "code-hint", "code-hint"),
		{"check-trial", func(p *page) {
			p.write("function canJump(a) { console.log(a); return a[0] < 3 || missing }")
			p.click("code-try")
			p.waitVisible("code-output")
		}},
		checked("wrong", forgetsTheMax),
		at("check-line", "", "code-show-change", "code-why"),
		at("check-change", "", "code-apply", "code-show-change"),
		{"check-route", func(p *page) {
			p.check(takesTheLongestJump, "wrong", "")
			p.why("route", "")
		}},
		checked("error", "function canJump(a) {\n let x = ;\n}"),
		checked("pass", "function canJump(a) {"+coverageJS+"}"),
		checked("slow", listing.For("memo", lang.JavaScript).Text()),
		at("check-run", "", "call-stack", "trace-result", "next"),
		at("check-languages", "", "write-in-go", "code-language"),
		{"check-drafts", func(p *page) {
			p.press(kb.Escape)
			p.click("start-from")
			p.waitVisible("earlier-draft")
			p.press(kb.Escape)
		}},
		checked("elsewhere", listing.For("coverage", lang.Cpp).Text()),
	}
	if !hasEditor(t) {
		code = []screen{at("check", "view=check", "code-note")}
	}
	return slices.Concat(runs, []screen{
		at("watch", open, "verdict"),
		at("examples", "", "example-1", "examples"),
		at("approaches", open, "algo-goal", "approaches"),
		at("install", open, "install-steps", "install"),
		at("export", open, "export-gif", "export"),
		at("export-run", open+"&step=2", "print-key", "export"),
		at("more", open, "licences", "more"),
		{"shortcuts", func(p *page) {
			p.press(kb.Escape)
			p.waitHidden("licences")
			p.press("?") // a phone's menu does not offer them
			p.waitVisible(".keys")
		}},
		at("ending", walled+"&algo=table&step=13", "next-idea"),
		at("saved-none", open, "save-name", "more", "saved"),
		{"saved", func(p *page) {
			for _, name := range []string{"Deleted", "Renamed", "A name that is far too long for a narrow screen"} {
				p.fill("save-name", name)
				p.press(kb.Enter)
				p.waitText("shelf", name)
			}
			p.click(`[aria-label="Delete Deleted"]`)
			p.waitVisible("undelete")
			p.click(`[aria-label="Rename Renamed"]`)
			p.waitVisible("new-name")
		}},
		at("selected", walled, "cell-tools", "#cell-1"),
		{"choices", func(p *page) {
			p.follow(open)
			p.upload("file-input", "two.csv", "a,b\n5,1\n7,0\n6,3\n")
			p.waitVisible("choice-1")
		}},
		{"error", func(p *page) {
			p.fill("array-input", "1, 2, -3")
			p.waitText("input-error", "index 2")
		}},
		at("large", "gen=zero-ones&n=100000", "next-wall"),
		at("large-share", "gen=ones&n=100000&step=150000", "link", "export"),
		at("empty", "nums=", `[data-length="0"]`),
		at("compare", "nums=2,2,0,0&view=compare&step=3", ".chart[aria-busy=false]"),
		at("compare-end", "", "growth-table", "end", "numbers", "linear"),
		{"compare-all", func(p *page) {
			p.click("all-lanes")
			p.waitVisible("lane-goal") // the new lanes move the next button
			p.click("show-sample")
			p.waitHidden("show-sample")
		}},
		at("mistakes", "", "mistake", "show-mistakes", "mistake-7"),
		at("jumps", open+"&view=practice", "feedback", "hint"),
		at("jumps-over", "", "again", "give-up"),
		at("levels", "", "level-5", "level"),
		at("predict", open+"&view=practice&mode=predict", "guess"),
		at("cards", "view=practice&mode=cards&deck=7", "say-true"),
		at("cards-answered", "", "continue", "say-false"),
		at("cards-number", "", "guess", "continue"),
	}, code, []screen{
		{"tour", func(p *page) {
			p.follow(open)
			if p.visible("tour") { // no code has passed
				p.click("tour")
				return
			}
			p.click("checklist")
			p.click("checklist-tour")
		}},
		at("tour-done", "", "[data-done=true]", "#cell-3", "cell-raise"),
		at("question", "", "[data-testid=reply] .wall", "checklist", "checklist-explained", "answer-0"),
		at("present", "", "reveal", "explain-leave", "more", "present", "guessing", "next"),
		at("embed", stones+"&step=10&embed=1", "full-app"),
		{"notices", func(p *page) {
			p.follow(open)
			p.exec(`HTMLImageElement.prototype.decode = () => new Promise(() => {}) // so that the GIF is never done
				jumpgame.updateReady = jumpgame.canInstall = true`)
			p.click("export")
			p.click("export-gif")
			p.waitVisible("cancel-gif")
		}},
	})
}

// devices are the sizes at which every screen must work. A window of 1366×768
// at 200% zoom lays out as one of half that size.
var devices = map[string]option{
	"desktop": viewport(1366, 768),
	"phone":   phone,
	"320px":   func(s *settings) { s.width, s.height, s.touch = 320, 568, true },
	"zoomed":  viewport(683, 384),
}
