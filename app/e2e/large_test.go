package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// upload gives a file input a file with this name and content.
func (p *page) upload(sel, name, content string) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		p.t.Fatal(err)
	}
	run(p, chromedp.SetUploadFiles(chromedp.CSS(css(sel)), []string{file}))
}

func TestOpeningAndDroppingFiles(t *testing.T) {
	p := open(t, "")
	p.upload("file-input", "week3.csv", "\ufeffindex;jump\r\n0;4\r\n1;0\r\n2;2\r\n")
	p.waitArray("[4, 0, 2]")
	p.waitVisible("input-note")

	p.upload("file-input", "book.xlsx", "PK\x03\x04\x14\x00\x00\x00")
	p.waitText("input-error", "book.xlsx")
	p.waitAttr("verdict", "data-length", "3")

	p.exec(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["a,b\n5,1\n7,0\n6,3\n"], "two.csv"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	p.click("choice-1")
	p.waitArray("[1, 0, 3]")
}

func TestAMillionCells(t *testing.T) {
	const oneView, opening = 400, 500 // an opening draws the view that it starts in, too
	p := open(t, "")
	wantElements := func(limit int) {
		t.Helper()
		if n := p.count("#stage *"); n > limit {
			t.Errorf("%d elements on the stage, want at most %d", n, limit)
		}
	}
	p.upload("file-input", "ones.txt", strings.Repeat("1\n", 900_000)+"0\n"+strings.Repeat("1\n", 99_999))
	p.waitAttr("verdict", "data-length", "1000000")
	wantElements(opening)
	p.waitVisible("#cell-900000")
	p.click("overview")
	p.waitHidden("#cell-900000")
	wantElements(oneView)
	p.click("next-wall")
	p.waitVisible("#cell-900000")
	p.click("repair")
	p.waitAttr("verdict", "data-jumps", "999999")
	p.openApproach("coverage")
	p.click("end")
	p.waitAttr("narration", "data-answer", "true")
	wantElements(oneView)

	p.click("export")
	if _, data := p.download("share-file"); strings.Count(string(data), "1") != 1_000_000 {
		t.Errorf("the file has %d bytes", len(data))
	}
	p.reload()
	p.waitAttr("verdict", "data-jumps", "999999")
}

func TestALongTableSaysThatItIsBeingRead(t *testing.T) {
	p := open(t, "")
	p.exec(`new MutationObserver(() => window.said ||= ` + element("verdict") + `.dataset.length === "5" && ` +
		element("busy") + `?.parentElement.textContent)
		.observe(document.body, {subtree: true, childList: true})`)
	p.upload("file-input", "long.csv", "name,nums\n"+strings.Repeat("cell,1\n", 100_000))
	p.waitAttr("verdict", "data-length", "100000")
	p.waitFor(`said.startsWith("Reading 0.7 MB")`)
	p.waitHidden("notice")
}

func TestTheVerdictOnALongArrayComesBeforeItsCells(t *testing.T) {
	p := open(t, "")
	p.exec(`new MutationObserver(() => {
		if (` + element("verdict") + `.dataset.length === "5") return;
		window.cellsAtVerdict ??= document.querySelectorAll("[role=option]").length;
	}).observe(document.body, {subtree: true, attributes: true})`)
	p.upload("file-input", "long.txt", strings.Repeat("1 ", 100_001))
	p.waitAttr("ball", "data-cell", "100000")
	p.waitVisible("#cell-100000")
	if cells := eval[int](p, "cellsAtVerdict"); cells != 0 {
		t.Errorf("the verdict came with %d cells", cells)
	}
}
