package e2e

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// fixture is a page that reports the input it gets.
var fixture = servedBy(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, `<!doctype html><html data-ready><meta name=viewport content="width=device-width">
		<textarea data-testid=field onkeydown="this.dataset.key = event.ctrlKey + ' ' + event.key">old</textarea>
		<button data-testid=hide onclick="this.hidden = true" onpointerenter="this.textContent = 'over'">Hide</button>
		<a data-testid=save download=a.txt href="data:,saved">Save</a>
		<p data-testid=pad style="height: 200px; touch-action: none" onpointerdown="this.y = event.clientY"
			onpointerup="this.textContent = event.pointerType + ' ' + Math.round(event.clientY - this.y)">`)
}), "/")

func TestHarnessInput(t *testing.T) {
	p := open(t, "", fixture)
	p.fill("field", "1,2")
	p.press(kb.ArrowLeft + "3")
	p.waitValue("field", "1,32")
	p.press("b", kb.ModifierCtrl)
	p.waitAttr("field", "data-key", "true b")
	p.fill("field", "")
	if value, key := p.value("field"), p.attr("field", "data-key"); value != "" || key != "false Backspace" {
		t.Errorf("the emptied field holds %q after the key %q", value, key)
	}
	p.hover("hide")
	p.waitText("hide", "over")
	p.click("hide")
	p.waitHidden("hide")
	p.drag("pad", 0, -40)
	p.waitText("pad", "mouse -40")
	if name, data := p.download("save"); name != "a.txt" || string(data) != "saved" {
		t.Errorf("downloaded %s with %q", name, data)
	}
	if n := p.count("body > *"); n != 4 {
		t.Errorf("counted %d elements, want 4", n)
	}
}

func TestHarnessEmulation(t *testing.T) {
	for size, device := range map[image.Point]option{{390, 844}: phone, {320, 568}: viewport(320, 568)} {
		p := open(t, "", fixture, device, touch, dark)
		p.waitFor(`matchMedia("(prefers-color-scheme: dark) and (pointer: coarse)").matches`)
		p.click("hide")
		p.waitHidden("hide")
		p.drag("pad", 0, 40)
		p.waitText("pad", "touch 40")
		shot, err := png.DecodeConfig(bytes.NewReader(p.screenshot("harness")))
		if got := image.Pt(shot.Width, shot.Height); err != nil || got != size {
			t.Errorf("the screenshot is %v (%v), want %v", got, err, size)
		}
	}
}

// A witness notes an error instead of failing the test.
type witness struct {
	testing.TB
	sawError bool
}

func (w *witness) Error(...any) { w.sawError = true }

func TestHarnessReportsConsoleErrors(t *testing.T) {
	w := &witness{TB: t}
	t.Cleanup(func() {
		if !w.sawError && !t.Skipped() {
			t.Error("a console error went unnoticed")
		}
	})
	open(w, "", fixture).exec(`console.error("at the last moment")`)
}
