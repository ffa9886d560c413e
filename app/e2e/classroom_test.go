package e2e

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"image/color"
	"image/gif"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const stones = "nums=2,3,1,1,4,0,2,0,3,0,0,1"

func (p *page) export(format string) []byte {
	p.t.Helper()
	p.click("export")
	name, data := p.download("export-" + format)
	if !strings.HasSuffix(name, "."+format) {
		p.t.Errorf("the %s file is called %s", format, name)
	}
	return data
}

func TestEveryExportDecodesOffline(t *testing.T) {
	p := open(t, stones+"&step=10", dark)
	p.waitCached()
	p.goOffline()
	panel := color.RGBA{0x1a, 0x20, 0x29, 0xff}

	var svg struct {
		Title string `xml:"title"`
	}
	data := p.export("svg")
	if xml.Unmarshal(data, &svg) != nil || svg.Title != p.text("narration") || bytes.Contains(data, []byte("var(")) {
		t.Errorf("the SVG is %s", data)
	}
	img, err := png.Decode(bytes.NewReader(p.export("png")))
	if err != nil || img.Bounds().Dx() < 2000 || color.RGBAModel.Convert(img.At(5, 5)) != panel {
		t.Errorf("the PNG is small, light or broken: %v", err)
	}
	rows, err := csv.NewReader(bytes.NewReader(p.export("csv"))).ReadAll()
	if err != nil || len(rows) != 26 || rows[10][6] != svg.Title {
		t.Errorf("the CSV is %q: %v", rows, err)
	}
	if md := string(p.export("md")); strings.Count(md, "\n| ") != 27 {
		t.Errorf("the Markdown is %s", md)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(p.export("gif")))
	if err != nil || len(movie.Image) < 25 || movie.LoopCount != 0 || movie.Image[0].At(5, 5) != panel {
		t.Errorf("the GIF is short, light or broken: %v", err)
	}
	p.waitValue("step", "10")
}

func TestTheLongestGIFOf12CellsIsSmallAndCanBeCancelled(t *testing.T) {
	p := open(t, "gen=zero-ones&n=12&algo=search&step=1")
	p.exec(`new MutationObserver(() => window.shown ||= document.querySelector(".notice progress")?.value > 2)
		.observe(document.body, {subtree: true, attributes: true})`)
	if size := len(p.export("gif")); size > 1e6 || !eval[bool](p, "!!window.shown") {
		t.Errorf("the GIF has %d bytes, or was made without progress", size)
	}
	p.exec("HTMLImageElement.prototype.decode = () => new Promise(() => {})") // so that it cannot finish first
	p.click("export")
	p.click("export-gif")
	p.click("cancel-gif")
	p.waitHidden("gif-progress")
}

// inFrame reports whether js is truthy in the page's first frame.
func (p *page) inFrame(js string) bool {
	p.t.Helper()
	frames := call(p, cdppage.GetFrameTree, cdp.Empty{}).FrameTree.ChildFrames
	if len(frames) == 0 {
		return false
	}
	world := call(p, cdppage.CreateIsolatedWorld, cdppage.CreateIsolatedWorldParams{FrameID: frames[0].Frame.ID})
	got := call(p, runtime.Evaluate,
		runtime.EvaluateParams{Expression: "!!(" + js + ")", ContextID: world.ExecutionContextID})
	return string(got.Result.Value) == "true"
}

func TestEmbedInAPageOfAnotherOrigin(t *testing.T) {
	p := open(t, stones+"&step=10")
	p.click("export")
	snippet := p.value("snippet")
	p.fill("array-input", "7 7")
	p.waitFor(`localStorage["jumpgame.array"]?.endsWith("7,7")`)
	host := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel=icon href=data:,>`+
			`<body style="margin:0;width:320px"><input id=mine autofocus>%s`,
			snippet)
	}))
	run(p, chromedp.Navigate(host.URL))

	// The two origins share a site, and so a process and the app's storage.
	inFrame := p.inFrame
	const ready = `document.documentElement.hasAttribute("data-ready")`
	poll(p, "the embedded app", "true", func(bool) bool { return inFrame(ready) })
	inFrame(element("next") + ".click() || true")
	poll(p, "its next step", "true", func(bool) bool { return inFrame(`location.hash.includes("step=11")`) })
	for _, claim := range []string{
		"document.documentElement.scrollWidth <= 320 && document.documentElement.scrollHeight <= innerHeight",
		"!" + element("array-input"),
		element("full-app") + `.hash === "#` + stones + `&algo=coverage&step=11&view=watch"`,
		`localStorage["jumpgame.array"].endsWith("7,7")`,
	} {
		if !inFrame(claim) {
			t.Errorf("in the frame, not: %s", claim)
		}
	}
	p.waitFor("document.activeElement.id === 'mine'")
}

func TestPresentingWithAClicker(t *testing.T) {
	p := open(t, "")
	p.present()
	p.waitHidden("array-input")
	p.press(kb.PageDown + kb.PageDown + kb.PageDown + kb.PageUp)
	p.waitValue("step", "2")
	p.click("exit-present")
	p.waitArray("[2, 3, 1, 1, 4]")
	p.waitValue("step", "2")
}

func (p *page) saveAs(name string) {
	p.t.Helper()
	p.click("more")
	p.click("saved")
	p.fill("save-name", name)
	p.press(kb.Enter)
	p.waitText("shelf", name)
}

func TestSavedArraysAcrossTabsAndFiles(t *testing.T) {
	p := open(t, "nums=1,2")
	p.saveAs("<i>first</i>")
	p.newTab("nums=3,4").saveAs("second")
	p.waitText("shelf", "second")

	p.click("rename")
	p.fill("new-name", "a")
	p.press(kb.Enter)
	p.waitText("shelf-message", "Renamed")
	p.click("delete")
	p.click("undelete")
	p.waitText("shelf-message", "is back")
	_, file := p.download("export-shelf")

	other := open(t, "")
	other.saveAs("second")
	other.upload("import-shelf", "arrays.json", string(file))
	other.waitText("shelf", "second (2)")
	other.click("open-saved")
	other.waitArray("[1, 2]")
}

func TestPrintingFromAPhone(t *testing.T) {
	p := open(t, stones+"&algo=ranges&step=10&lang=java", phone, script("print = () => { window.printed = true }"))
	for _, entry := range []string{"print-handout", "print-worksheet", "print-key"} {
		p.exec(`printed = false
			addEventListener("beforeprint", () => { window.sheet = document.getElementById("paper").textContent })`)
		p.click("export")
		p.click(entry)
		p.waitFor("printed")
		pdf := call(p, cdppage.PrintToPDF, cdppage.PrintToPDFParams{}).Data
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 1 {
			t.Errorf("%s has %d pages", entry, pages)
		}
		sheet := eval[string](p, "sheet")
		isKey := entry == "print-key"
		hasCells := strings.Contains(sheet, "\n11\n")
		if hasCells == isKey || strings.Contains(sheet, "Key") != isKey || strings.Contains(sheet, "Play") {
			t.Errorf("%s says %s", entry, sheet)
		}
	}
}

func TestAWorksheetIsOnePage(t *testing.T) {
	const letterWidth, letterHeight = 8.5, 11 // inches; A4 is longer
	p := open(t, "", script("globalThis.print = () => { globalThis.printing = true }"))
	for _, approach := range []string{"goal&lang=python", "table&lang=java", "memo&lang=cpp"} {
		p.visit("gen=ones&n=30&algo=" + approach)
		p.click("export")
		p.click("print-worksheet")
		p.waitFor("printing")
		pdf := call(p, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PaperWidth: letterWidth, PaperHeight: letterHeight})
		if bytes.Count(pdf.Data, []byte("/Type /Page\n")) != 1 {
			t.Errorf("the worksheet of %s has several pages", approach)
		}
	}
}

func TestPresentOutlastsAReload(t *testing.T) {
	p := open(t, "nums=3,2,1,0,4")
	p.present()
	p.click("guessing")
	p.click("approaches")
	p.click("algo-goal")
	p.reload()
	p.waitText(".bare-head h1", "Greedy from the back")
	p.waitVisible("reveal")
}
