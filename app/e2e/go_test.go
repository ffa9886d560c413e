package e2e

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

func TestInstallingFetchesGoForItsUserWhoCanThenWorkOffline(t *testing.T) {
	needEditor(t)
	p := open(t, "lang=go&algo=goal", servedBy(bundle(t), "/"))
	p.waitCached()
	p.install()
	p.waitText("notice", "Everything now works offline.")
	p.goOffline()
	p.allowErrors("Failed to load resource")
	p.visit("view=check&nums=7,7")
	p.check(solution(t, "go/wrong-shadowed-variable"), "wrong", "")
	p.why("fault", "Line 4 declares a new far")
	p.click("code-show-change")
	p.click("code-apply")
	p.waitAttr("code-result", "data-status", "pass")
	p.click("code-trace")
	p.waitText("narration", "The call canJump() begins, on line 1.")
	p.click("code-try")
	p.waitAttr("code-case", "data-got", "true")
}

func TestGoIsCheckedAfterCodeThatReachesALimit(t *testing.T) {
	p := open(t, "view=check")
	p.check(solution(t, "go/error-declared-and-not-used"), "error", "Line 2: declared and not used: n")
	p.check(solution(t, "go/error-needs-a-package"), "error", "Line 2 uses os")
	p.check(solution(t, "go/error-endless-recursion"), "error", "Stack overflow")
	p.check(solution(t, "go/error-slice-that-doubles"), "error", "Out of memory")
	p.check(solution(t, "go/pass-deep-recursion"), "pass", "")
	// No hook sees these two, and each ends the worker.
	const hugeArray, printsACycle = "var a [1 << 28]int; a[nums[0]]++", "a := []any{0}; a[0] = a; _ = fmt.Sprint(a)"
	for _, statements := range []string{hugeArray, printsACycle} {
		p.check("func canJump(nums []int) bool {\n"+statements+"\nreturn true\n}", "error", "The runner stopped")
	}
	p.check(listing.Text("ranges", lang.Go), "pass", "")
}

func TestCppSaysWhereItIsCheckedBeforeAnyCodeIsTyped(t *testing.T) {
	needEditor(t)
	p := open(t, "view=check", phone)
	p.click("code-language")
	p.click("write-in-cpp")
	p.waitText("code-elsewhere", "checked on your machine")
	p.click("code-language")
	p.click("write-in-go")
	p.waitHidden("code-elsewhere")
}

func TestGoIsIndentedAsItIsTyped(t *testing.T) {
	const code = "import (\n\t\"fmt\"\n)\nfunc f(a []int) {\n\tfar := 0\n\tfor range a { // each\n\t\tswitch {\n" +
		"\t\tcase far > 0:\n\t\t\tfar++\n\t\tdefault:\n\t\t\tfar--\n\t\t}\n\t}\n}"
	needEditor(t)
	p := open(t, "view=check")
	p.click("code-language")
	p.click("write-in-go")
	for i, line := range strings.Split(code, "\n") {
		if i == 0 {
			p.write(line)
			continue
		}
		// chromedp would type the line break too, although the editor has handled the key.
		p.exec(element("code-input") + `.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}))`)
		p.press(strings.TrimSpace(line))
	}
	p.waitCode(code)
}

// checkDeepGo checks a recursion of 10,000 calls, for which no browser's own stack has room.
func (b *tab) checkDeepGo() {
	b.check("func canJump(a []int) bool { return from(a, 0, 0) }\nfunc from(a []int, i, far int) bool {\n"+
		"return i == len(a) || i <= far && from(a, i+1, max(far, i+a[i])) }", "pass")
	b.waitText("code-result", "Right on all")
}
