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
)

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
		p.why("change", "Look at line 5")
		p.waitAttr("code-reason", "data-lines", "5")
		p.waitText("narration", "Line 5 set far to 1. With the change it would be 2.")
		p.waitCode(forgetsTheMax)

		p.click("code-show-change")
		p.waitText("code-reason", "Math.max(far, i + nums[i])")
		p.click("code-apply")
		p.waitAttr("code-result", "data-status", "pass")
		p.waitArray("[7, 7]")
		p.waitHidden("variables")
		p.waitCode(strings.Replace(forgetsTheMax, "i + nums[i]", "Math.max(far, i + nums[i])", 1))

		p.focus("code-input")
		p.press("z", kb.ModifierCtrl)
		p.waitCode(forgetsTheMax)
	})
}

func TestWhyShowsTwoArraysThatLookTheSame(t *testing.T) {
	p := open(t, "view=check&nums=7,7")
	p.check(takesTheLongestJump, "wrong", "")
	p.why("unread", "never reads index 1")
	p.waitText("code-pair", "never read")
	p.waitText("narration", "indices 0 and 2")
	p.click("back")
	p.waitHidden("code-pair")
	p.click("own-array")
	p.waitArray("[7, 7]")
}

func TestWhyAfterAnExceptionAnEndlessLoopAndKeptState(t *testing.T) {
	p := open(t, "view=check")
	right := strings.Replace(forgetsTheMax, "i + nums[i]", "Math.max(far, i + nums[i])", 1)
	p.check("def canJump(a):\n    goal = len(a) - 1\n    for i in range(len(a), -1, -1):\n"+
		"        if i + a[i] >= goal: goal = i\n    return goal == 0", "error", "IndexError")
	p.why("change", "line 3")
	p.check("function canJump(a) {\n let goal = a.length - 1, i = goal\n while (i >= 0) {\n"+
		"  if (i + a[i] >= goal) goal = i\n  i -= 0\n }\n return goal === 0\n}", "slow", "never returns")
	p.why("change", "Look at line")
	p.check("let far = 0\n"+strings.Replace(right, "let far = 0;", "", 1), "wrong", "keeps state")
	p.why("state", "first call")
}

func TestOnAPhoneTheReasonLeadsToItsStep(t *testing.T) {
	p := open(t, "view=check", phone)
	p.check(forgetsTheMax, "wrong", "")
	p.waitHidden("code-function")
	p.why("change", "Look at line 5")
	p.click("end")
	p.waitAttr("narration", "data-answer", "false")
	p.click("code-show-step")
	p.waitText("narration", "This is where it goes wrong")
	p.waitFor(`["stage", "narration"].every((id) => {
		const box = document.querySelector("[data-testid=" + id + "]").getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight;
	})`)
}
