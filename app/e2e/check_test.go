package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

const coverageJS = "let far = 0; for (let i = 0; i < a.length; i++) { if (i > far) return false; far = Math.max(far, i + a[i]) } return true"

// write replaces the code, once the full editor has loaded.
func (p *page) write(code string) {
	p.t.Helper()
	p.waitVisible(".cm-editor")
	p.focus("code-input")
	p.press("a", kb.ModifierCtrl)
	call(p, input.InsertText, input.InsertTextParams{Text: code})
}

// waitCode waits until the editor, in either of its forms, holds this short code.
func (p *page) waitCode(want string) {
	p.t.Helper()
	poll(p, "the code "+quote(want), `(e => e.value ?? [...e.children].map((line) => line.textContent).join("\n"))(`+element("code-input")+")", equals(want))
}

// check runs code, and waits for a result of this status that contains part.
func (p *page) check(code, status, part string) {
	p.t.Helper()
	p.write(code)
	p.checkDraft(status, part)
}

func (p *page) checkDraft(status, part string) {
	p.t.Helper()
	p.waitFor(`(r => !r || r.textContent.includes("before your latest edit"))(` + element("code-result") + ")")
	p.click("code-run")
	p.waitFor(`(r => r && !r.textContent.includes("before your latest edit"))(` + element("code-result") + ")")
	if got, text := p.attr("code-result", "data-status"), p.text("code-result"); got != status || !strings.Contains(text, part) {
		p.t.Errorf("%s\n\ngives %s: %s\nwant %s with %q", p.text("code-input"), got, text, status, part)
	}
}

// Each file's name begins with the status that it must get.
func TestCheckingTheCorpus(t *testing.T) {
	for _, l := range []trace.Language{trace.Python, trace.JavaScript, trace.TypeScript} {
		t.Run(l.ID(), func(t *testing.T) {
			p := open(t, "view=check")
			files, _ := filepath.Glob("testdata/solutions/" + l.ID() + "/*.txt")
			if len(files) == 0 {
				t.Fatal("there are no solutions")
			}
			for _, file := range files {
				code, err := os.ReadFile(file)
				if err != nil {
					t.Fatal(err)
				}
				status, _, _ := strings.Cut(filepath.Base(file), "-")
				p.check(string(code), status, "")
			}
			for _, a := range lesson.All() {
				p.check(source.Listing(a.ID, l), [...]string{lesson.Wrong: "wrong", lesson.Slow: "slow", lesson.OnePass: "pass"}[a.Group], "")
				p.waitText("code-language", l.String())
			}
		})
	}
}

func TestCheckingEveryMistake(t *testing.T) {
	p := open(t, "view=check")
	for i, c := range []struct{ body, nums string }{
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i === last", "2,0"},
		{"let i = 0; while (i < last && a[i]) i += a[i]; return i >= last", "2,2,0,0"},
		{"return !a.slice(0, -1).includes(0)", "2,0,0"},
		{"let far = 0; for (let i = 0; i <= far && i <= last; i++) far = Math.max(far, i + a[i]); return far > last", "0"},
		{"let far = 0; for (let i = 0; i < last; i++) far = Math.max(far, i + a[i]); return far >= last", "0,1,0"},
		{`let i = 0
		  while (i + a[i] < last) {
		    if (!a[i]) return false
		    let best = i + 1
		    for (let j = best; j <= i + a[i]; j++) if (a[j] >= a[best]) best = j
		    i = best
		  }
		  return true`, "4,2,0,0,1,0"},
		{"for (let i = 0; i < last; i += a[i]) if (!a[i] && !(a[--i] > 1)) return false; return true", "2,3,1,0,0"},
	} {
		p.check("var canJump = function (a) { const last = a.length - 1\n"+c.body+"}", "wrong", mistake.All()[i+1].Idea)
		p.waitAttr("code-result", "data-nums", c.nums)
	}
	p.check("function canJump(a) { let far = 0; a.forEach((v, i) => { far = Math.max(far, i + v) }); return far >= a.length - 1 }", "wrong", "Unreachable cells")
	p.check("function canJump(a) {"+strings.Replace(coverageJS, "Math.max(far, i + a[i])", "i + a[i]", 1)+"}", "wrong", "Forget the max")
	p.check("function canJump(a) {"+strings.Replace(coverageJS, "a[i]", "Math.min(a[i], 20)", 1)+"}", "wrong", "22 cells")
	p.check("let far = 0; function canJump(a) {"+strings.TrimPrefix(coverageJS, "let far = 0;")+"}", "wrong", "outside the function")
}

func TestCheckingEveryKindOfError(t *testing.T) {
	p := open(t, "view=check")
	for code, part := range map[string]string{
		"function canJump(a) {\n let x = ;\n}":                 "Line 2: ",
		"function canJump(a) {\n\n throw Error('<b>x</b>')\n}": "Line 3: Error: <b>x</b>",
		"const canJump = (a) =>\nnowhere()":                    "Line 2: ReferenceError",
		"const canJump = (a) => canJump(a) || 0":               "Stack overflow",
		"function jump(a) { return true }":                     "Jump Game II",
		"const x = 1":                                          "No function",
		"const canJump = (a) => 1":                             "it returned 1",
		"fn can_jump(nums: Vec<i32>) -> bool {}":               "Rust",
	} {
		p.check(code, "error", part)
	}
}

func TestRunawayCodeEndsAndTheNextCheckWorks(t *testing.T) {
	p := open(t, "view=check")
	p.write("def canJump(a):\n    return sum(range(10**12)) > 0")
	p.click("code-run")
	p.waitText("code-progress", "small array")
	p.click("code-run")
	p.waitText("#result", "Stopped")
	p.check("def canJump(a):\n    while len(a) == 2:\n        print('x' * 1000)\n    return True", "slow", "On [0, 0]")
	p.check("function canJump(a) { while (a.length === 2); return true }", "slow", "On [0, 0]")
	p.check("function canJump(a) { const all = []; for (;;) all.push(new Array(1e5).fill(0)) }", "slow", "On [0]")
	p.check(source.Listing("coverage", trace.Python), "pass", "")
}

func TestCodeCannotSpoilTheCheckOrUseTheNetwork(t *testing.T) {
	var asked atomic.Bool
	p := open(t, "view=check", servedBy(except(bundle(t), "/probe.js", func(http.ResponseWriter, *http.Request) { asked.Store(true) }), "/"))
	p.allowErrors("Content Security Policy")
	p.check("import(location.origin + '/probe.js').catch(() => {})\n"+
		"export const canJump = (b) => { const a = b.splice(0); "+coverageJS+" }", "pass", "arrays")
	for _, name := range []string{"fetch", "caches", "indexedDB", "localStorage"} {
		p.check("const canJump = () => "+name+".x", "error", name+" is not defined")
		p.check("def canJump(a):\n    import js\n    return js."+name, "error", "Line ")
	}
	if asked.Load() {
		t.Error("the worker reached the server")
	}
}

func TestSteppingThroughAWrongSolution(t *testing.T) {
	byMouseAndTouch(t, "view=check", func(p *page) {
		p.check("def canJump(nums):\n    ok = [False] * len(nums)\n    ok[0] = True\n    for i in range(len(nums)):\n"+
			"        for j in range(i, min(i + nums[i], len(nums))):\n            ok[j] = ok[i]\n    print('done')\n    return ok[-1]", "wrong", "falls one short")
		p.click("trace-result")
		p.waitArray("[1, 0]")
		p.waitAttr("variables", "data-line", "1")
		p.click("next")
		p.click("next")
		p.waitText("narration", "Line 3 set ok[0] to True.")
		p.waitAttr("var-ok", "data-value", "[True, False]")
		p.waitText(".cm-line[aria-current]", "ok[0] = True")
		p.click(".cm-lineNumbers .cm-gutterElement:nth-child(7)") // after a hidden one
		p.waitAttr("variables", "data-line", "6")
		p.click("var-i")
		p.waitAttr("var-i", "aria-pressed", "false")
		p.click("end")
		p.waitAttr("narration", "data-answer", "false")
		p.waitText("narration", "The answer is True, by 0 → 1.")
		p.waitText("run-output", "done")
		p.click("export")
		if _, table := p.download("export-csv"); !strings.Contains(string(table), "Line 3 set ok[0] to True.") {
			t.Errorf("the trace table is %s", table)
		}

		for _, code := range []string{"def canJump(a):\n    a[1] = 7\n    return True", "function canJump(a) {\n a[1] = 7\n return true }"} {
			p.write(code)
			p.waitVisible("run-stale")
			p.click("code-trace")
			p.waitHidden("run-stale")
			p.click("next")
			p.waitText("narration", "Line 2 set a[1] to 7.")
		}
		p.write("function canJump(a) {\n  for (let i = 0; ; ) i = a[i]\n}")
		p.waitVisible("run-stale")
		p.click("code-trace")
		p.waitAttr("step", "max", "2000")
	})
}

func TestCodeForAnotherMachine(t *testing.T) {
	p := open(t, "nums=1,2&lang=go")
	p.click("edit-code")
	p.waitText("code-language", "Go")
	p.checkDraft("elsewhere", "go run")
	if name, data := p.download("code-checker"); !strings.HasSuffix(name, ".go") || !strings.Contains(string(data), "coverage") {
		t.Errorf("%s holds %s", name, data)
	}
	p.click("export")
	if _, data := p.download("save-cases"); !strings.Contains(string(data), "[2, 2, 0, 0]") {
		t.Errorf("the cases are %s", data)
	}
	p.upload("file-input", "mine.py", "def canJump(a): return [1, 2, 3]")
	p.waitCode("def canJump(a): return [1, 2, 3]")
	p.waitArray("[1, 2]")
}

func TestEditorKeysDraftAndOfflineUse(t *testing.T) {
	p := open(t, "view=check")
	p.write("let a; if (a) {")
	p.waitText("code-language", "JavaScript")
	// The driver's Enter would type a line break even though the editor has taken the key.
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: "Enter", WindowsVirtualKeyCode: 13})
	p.press("b" + kb.Escape + kb.Tab)
	const draft = "let a; if (a) {\n    b"
	p.waitCode(draft)
	p.waitFor("document.activeElement !== " + element("code-input"))
	p.click("more")
	p.click("fetch-all")
	p.waitText("notice", "now work offline")
	p.waitCached()
	p.goOffline()
	p.reload()
	p.waitCode(draft)
	if p.visible("code-result") || strings.Contains(eval[string](p, "location.href"), "if") {
		t.Error("the draft ran by itself, or went into the address")
	}
	p.check(source.Listing("goal", trace.Python), "pass", "")
	p.check(source.Listing("goal", trace.TypeScript), "pass", "")
}

func TestOfflineWithoutTheDownloads(t *testing.T) {
	p := open(t, "")
	p.waitCached()
	p.goOffline()
	p.allowErrors("Failed to load resource")
	p.click("view-check")
	p.waitText("code-note", "offline")
	p.checkDraft("error", "Python needs a download")
	p.waitVisible("code-retry")
	p.fill("code-input", "function canJump(a) {"+coverageJS+"}")
	p.checkDraft("pass", "")
}
