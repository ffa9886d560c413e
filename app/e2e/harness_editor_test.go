package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// waitEditor waits until the editor has loaded. In a build without one, it skips the rest of the test.
func (p *page) waitEditor() {
	p.t.Helper()
	needEditor(p.t)
	p.waitVisible(".cm-editor")
}

// write replaces the code.
func (p *page) write(code string) {
	p.t.Helper()
	p.waitEditor()
	p.focus("code-input")
	p.press("a", kb.ModifierCtrl)
	call(p, input.InsertText, input.InsertTextParams{Text: code})
}

// waitCode waits until the editor holds this short code.
func (p *page) waitCode(want string) {
	p.t.Helper()
	p.waitEditor()
	lines := "[..." + element("code-input") + ".children].map((line) => line.textContent)"
	poll(p, "the code "+quote(want), lines+`.join("\n")`, equals(want))
}

// check runs code, and waits for a result of this status that contains part.
func (p *page) check(code, status, part string) {
	p.t.Helper()
	p.write(code)
	p.checkDraft(status, part)
}

func (p *page) checkDraft(status, part string) {
	p.t.Helper()
	p.waitEditor()
	p.waitFor(`(r => !r || r.textContent.includes("before your latest edit"))(` + element("code-result") + ")")
	p.click("code-run")
	p.waitFor(`(r => r && !r.textContent.includes("before your latest edit"))(` + element("code-result") + ")")
	got, text := p.attr("code-result", "data-status"), p.text("code-result")
	if got != status || !strings.Contains(text, part) {
		p.t.Errorf("%s\n\ngives %s: %s\nwant %s with %q", p.text("code-input"), got, text, status, part)
	}
}

var expectation = regexp.MustCompile(`(?m)^(// )?(want|array|own): .*\n`)

// solution returns the code of a file in the corpus of package grade.
func solution(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../grade/testdata/verdicts", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return expectation.ReplaceAllString(string(text), "")
}
