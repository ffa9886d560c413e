package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	forgetsTheMax = `function canJump(nums) {
  let far = 0;
  for (let i = 0; i < nums.length; i++) {
    if (i > far) return false;
    far = i + nums[i];
  }
  return true;
}`
	takesTheLongestJump = `def canJump(nums):
    at = 0
    while at < len(nums) - 1:
        if nums[at] == 0:
            return False
        at += nums[at]
    return True`
	farFalls = "Line 5 changes far from 2 to 1, but index 0, which holds 2, still reaches index 2."
)

var keepsTheMax = strings.Replace(forgetsTheMax, "i + nums[i]", "Math.max(far, i + nums[i])", 1)

// why asks for the reason, and waits for one of this kind that contains part.
func (p *page) why(kind, part string) {
	p.t.Helper()
	p.click("code-why")
	p.waitAttr("code-reason", "data-kind", kind)
	p.waitText("code-reason", part)
}

func TestWhyLeadsFromTheLineToTheChange(t *testing.T) {
	byMouseAndTouch(t, "view=check&nums=7,7", func(p *page) {
		p.check(forgetsTheMax, "wrong", "")
		p.waitArray("[2, 0, 0]")
		p.waitAttr("narration", "data-answer", "false")
		p.why("value", farFalls)
		p.waitAttr("code-reason", "data-lines", "5")
		p.waitText("narration", farFalls)
		p.waitCode(forgetsTheMax)

		p.click("code-show-change")
		p.waitText("code-reason", "Math.max(far, i + nums[i])")
		p.click("code-apply")
		p.waitAttr("code-result", "data-status", "pass")
		p.waitArray("[7, 7]")
		p.waitHidden("variables")
		p.waitCode(keepsTheMax)

		p.focus("code-input")
		p.press("z", kb.ModifierCtrl)
		p.waitCode(forgetsTheMax)
	})
}

func TestWhySendsTheBallIntoTheDeadEndAndExportsThat(t *testing.T) {
	const sentence = "Line 6 makes at jump from index 0 to index 2, from where the end cannot be reached."
	p := open(t, "view=check&nums=7,7")
	p.check(takesTheLongestJump, "wrong", "")
	p.why("route", sentence)
	p.waitText("narration", sentence)
	p.waitAttr("ball", "data-cell", "2")
	p.waitText("stage", "dead end")
	p.waitHidden("code-show-change")
	p.click("export")
	_, svg := p.download("export-svg")
	if !strings.Contains(string(svg), sentence) || !strings.Contains(string(svg), "dead end") {
		t.Errorf("the export lacks the reason:\n%s", svg)
	}
	p.click("back")
	p.waitHidden("ball")
	p.click("own-array")
	p.waitArray("[7, 7]")
}

func TestTheVerdictTheReasonAndTheStageHaveOneArray(t *testing.T) {
	p := open(t, "view=check&nums=7,7")
	p.check(strings.Replace(keepsTheMax, "i > far", "i >= far", 1), "wrong", "On [0]")
	p.why("route", "Line 4 gives up at index 0")
	p.waitArray("[1, 1, 0]")
	p.waitText("code-result", "On [1, 1, 0], your code returned false")
	p.reload()
	p.waitAttr("code-result", "data-nums", "1,1,0")
}

func TestWhyAfterAnExceptionAnEndlessLoopAndKeptState(t *testing.T) {
	p := open(t, "view=check")
	p.check("def canJump(a):\n    goal = len(a) - 1\n    for i in range(len(a), -1, -1):\n"+
		"        if i + a[i] >= goal: goal = i\n    return goal == 0", "error", "IndexError")
	p.why("fault", "Line 4 asks for a[i], which is a[1], but a has length 1")
	p.check("function canJump(a) {\n let goal = a.length - 1, i = goal\n while (i >= 0) {\n"+
		"  if (i + a[i] >= goal) goal = i\n  i -= 0\n }\n return goal === 0\n}", "slow", "never returns")
	p.why("fault", "Line 5 keeps leaving i at 0")
	p.check("let far = 0\n"+strings.Replace(keepsTheMax, "let far = 0;", "", 1), "wrong", "keeps state")
	p.why("state", "first call")
}

func TestOnAPhoneTheReasonLeadsToItsStep(t *testing.T) {
	p := open(t, "view=check", phone)
	p.check(forgetsTheMax, "wrong", "")
	p.waitHidden("code-function")
	p.why("value", farFalls)
	p.click("end")
	p.waitAttr("narration", "data-answer", "false")
	p.click("code-show-step")
	p.waitText("narration", farFalls)
	p.waitFor(`["stage", "narration"].every((id) => {
		const box = document.querySelector("[data-testid=" + id + "]").getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight;
	})`)
}
