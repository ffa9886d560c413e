package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// waitOneMainButton waits until only this button stands out.
func (p *page) waitOneMainButton(testID string) {
	p.t.Helper()
	const main = `[...document.querySelectorAll(".btn.primary")].map((e) => e.dataset.testid).join()`
	poll(p, "only the main button "+testID, main, equals(testID))
}

// waitCases waits until Run lists these cases, each as its array, its result and its answer.
func (p *page) waitCases(want string) {
	p.t.Helper()
	const cases = `[...document.querySelectorAll("[data-testid=code-case]")]
		.map(({dataset: d}) => [d.nums, d.got ?? "-", d.want].join(" ")).join("; ")`
	poll(p, "the cases "+want, cases, equals(want))
}

// waitInReach waits until the top and the bottom of each element are on the screen, and not covered.
func (p *page) waitInReach(selectors ...string) {
	p.t.Helper()
	for _, sel := range selectors {
		p.waitFor(fmt.Sprintf(`((e) => {
			const {left, right, top, bottom} = e.getBoundingClientRect();
			return [top + 4, bottom - 4].every((y) => e.contains(document.elementFromPoint((left + right) / 2, y)));
		})(%s)`, element(sel)))
	}
}

func TestFromTheStatementThroughTheHints(t *testing.T) {
	byMouseAndTouch(t, "view=check&nums=7,7", func(p *page) {
		p.waitEditor()
		p.waitText("statement", "Return True if you can reach the last cell")
		p.waitOneMainButton("code-run")
		p.click("statement-example-1")
		p.waitAttr("ball", "data-cell", "3")
		for i, caption := range []string{"Could it land", "is in reach.", "moves the farthest index"} {
			p.click("code-hint")
			p.waitText("narration", caption)
			p.waitInReach("stage", ".hints > :last-child")
			if n := p.count("code-hint-text"); n != i+1 {
				p.t.Errorf("%d hints are open after press %d", n, i+1)
			}
		}
		p.waitHidden("code-hint")
		p.click("code-hint-text")
		p.waitText("narration", "Could it land")
		p.click("own-array")
		p.waitArray("[7, 7]")
	})
}

func TestRunShowsThePrintsOfUnfinishedCode(t *testing.T) {
	p := open(t, "view=check&nums=1,0")
	for _, c := range []struct{ code, got, fault string }{
		{"def canJump(a):\n    print('<b>', a[0])\n    if a[0] == 3: a[9]", "None", "Line 3: IndexError"},
		{"function canJump(a) {\n console.log('<b>', a[0])\n while (a[0] === 3); }", "undefined", "still running"},
		{"class Solution { public boolean canJump(int[] a) {\n System.out.println(\"<b> \" + a[0]);\n" +
			" return a[0] < 3 || a[9] > 0; } }", "true", "Line 3: "},
	} {
		p.write(c.code)
		p.press(kb.Enter, kb.ModifierCtrl, kb.ModifierShift)
		p.waitCases(fmt.Sprintf("1,0 %s true; 2,3,1,1,4 %[1]s true; 3,2,1,0,4 - false", c.got))
		p.waitText("code-output", "<b> 1")
		p.waitText(".cases > :last-child", c.fault)
		p.waitText(".cases > :last-child", "<b> 3")
		if p.visible("code-result") {
			t.Errorf("Run gives a verdict on %s", c.code)
		}
	}
	p.click(`[data-testid=code-case][data-want=false]`)
	p.waitArray("[3, 2, 1, 0, 4]")
	p.waitAttr("variables", "data-line", "1")
	p.waitOneMainButton("code-run")

	p.write("function canJump(a) {\n let x = ;\n}")
	p.click("code-try")
	p.waitText("code-trial", "Syntax errorLine 2")
}

func TestAResultShowsProgressAndSurvivesAReload(t *testing.T) {
	p := open(t, "view=check&nums=1,0,0")
	p.checkDraft("wrong", "Examples 0 of 2Small arrays 0% right")
	p.waitHidden("statement")
	p.check(forgetsTheMax, "wrong", "Examples 2 of 2Small arrays 65% rightSpeed not yet tested")
	p.waitOneMainButton("code-why")
	before := p.text("code-result")
	p.reload()
	p.waitText("code-result", before)
	p.why("value", farFalls)
	p.click("code-show-change")
	p.click("code-apply")
	p.waitText("code-result", "4.0 times the steps (101, then 401)")
	p.waitAttr("ball", "data-cell", "4")
	p.waitOneMainButton("next-step")

	p.check(listing.Text("recursion", lang.JavaScript), "slow", "exponentially")
	p.waitHidden("[data-testid=code-result] details p")
	p.click("next-step")
	p.waitText("tour-card", "Remember dead ends")
}

func TestWritingOnAPhone(t *testing.T) {
	for _, size := range []option{viewport(390, 844), viewport(360, 640)} {
		p := open(t, "view=check", size, touch)
		p.waitEditor()
		p.waitFor(`new Set([...document.querySelectorAll(".cm-line")].map((e) => e.offsetHeight)).size === 1`)
		p.waitHidden("code-keys")
		p.write("x")
		for _, key := range []string{"Indent", "[", "[", "]", "Undo"} {
			p.click(`.key-row [aria-label="` + key + `"]`)
			if key == "]" {
				p.waitCode("x    [[]")
			}
		}
		poll(p, "the undo", element("code-input")+".textContent", func(s string) bool { return s != "x    [[]" })

		p.write(forgetsTheMax + strings.Repeat("\n", 30))
		p.waitInReach("code-keys", "code-try", "code-run")
		poll(p, "the key row to fit", misfits, func(found []string) bool { return len(found) == 0 })
		p.checkDraft("wrong", "")
		p.waitHidden("code-keys")
		p.waitInReach("code-result", "code-why", "#cell-0", "code-run")
	}
}

func TestExportsOfALearnersRun(t *testing.T) {
	p := open(t, "view=check&nums=1,0")
	const code = "function canJump(a) {\n  const step = 1\n  console.log('seen')\n  return go(step)\n}\n" +
		"function go(i) {\n  return true\n}"
	p.write(code)
	p.click("code-trace")
	p.waitVisible("call-stack")
	p.click("end")
	p.click("back")
	p.waitText("call-stack", "go(1)")
	p.exec(`dispatchEvent(new Event("beforeprint"))`)
	p.waitText("#paper", "CallscanJump() › go(1)Outputseen")

	p.write(code + " // edited")
	p.waitVisible("run-stale")
	p.click("export")
	_, table := p.download("export-csv")
	for _, part := range []string{"step,line,step (variable),", "calls,output", "before your latest edit"} {
		if !strings.Contains(string(table), part) {
			t.Errorf("%s lacks %q", table, part)
		}
	}
}
