package e2e

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

const javaForgetsTheMax = `class Solution {
    public boolean canJump(int[] nums) {
        int far = 0;
        for (int i = 0; i < nums.length; i++) {
            if (i > far) return false;
            far = i + nums[i];
        }
        return true;
    }
}`

func TestJavaIsCheckedSteppedAndExplainedOffline(t *testing.T) {
	needEditor(t)
	p := open(t, "", servedBy(bundle(t), "/"))
	p.waitCached()
	p.goOffline()
	p.allowErrors("Failed to load resource")
	p.visit("view=check&nums=7,7")
	p.check(javaForgetsTheMax, "wrong", "")
	p.waitArray("[2, 0, 0]")
	p.why("value", "Line 6 changes far from 2 to 1")
	p.waitText("narration", "Line 6 changes far from 2 to 1")
	p.click("code-show-change")
	p.click("code-apply")
	p.waitAttr("code-result", "data-status", "pass")
	p.click("code-trace")
	p.waitText("narration", "The call canJump() begins, on line 2.")
	if file, text := p.download("code-checker"); !strings.Contains(string(text), "Math.max(far, i + nums[i])") {
		t.Errorf("%s lacks the code", file)
	}
}

func TestJavaThatCannotPassSaysWhy(t *testing.T) {
	p := open(t, "view=check")
	changed := func(old, text string) string { return strings.Replace(javaForgetsTheMax, old, text, 1) }
	p.check(changed("return true;", ""), "error", "Line 9: A return is missing")
	p.check(changed("nums[i]", "nums[i + 1]"), "error", "Line 6: java.lang.ArrayIndexOutOfBoundsException")
	p.check(changed("= 0;", "= new BitSet().size();"), "elsewhere", "Line 3 uses BitSet")
	p.waitVisible("code-checker")
	p.check(listing.Text("ranges", lang.Java), "pass", "")
}
