package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A point is a place in the viewport, in CSS pixels.
type point struct{ X, Y float64 }

// center scrolls sel into view and returns its centre, once it is visible,
// enabled and at rest. What lies on top there gets the input, as it would a user's.
func (p *page) center(sel string) point {
	p.t.Helper()
	return poll(p, sel+" to take input", centerOf(sel), func(point) bool { return true })
}

// centerOf returns JavaScript for [page.center], which throws while sel is not ready.
func centerOf(sel string) string {
	return fmt.Sprintf(`(async (e) => {
		if (!e) throw "no such element";
		if (!e.checkVisibility({visibilityProperty: true})) throw "not visible";
		if (e.matches(":disabled")) throw "disabled";
		e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const a = e.getBoundingClientRect();
		await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
		const b = e.getBoundingClientRect();
		if (!e.isConnected || a.x !== b.x || a.y !== b.y) throw "moving";
		// A long line makes the editor's text wider than the box in which it scrolls.
		const shown = e.matches(".cm-content") ? e.parentElement.getBoundingClientRect() : b;
		return {X: shown.x + shown.width / 2, Y: b.y + b.height / 2};
	})(%s)`, element(sel))
}

// click clicks sel, or taps it on a touch screen.
func (p *page) click(sel string) {
	p.t.Helper()
	at := p.center(sel)
	if p.touch {
		p.tap(at, 1)
		return
	}
	run(p, chromedp.MouseClickXY(at.X, at.Y))
}

// doubleClick clicks or taps twice on the place where sel is at first.
func (p *page) doubleClick(sel string) {
	p.t.Helper()
	at := p.center(sel)
	if p.touch {
		p.tap(at, 2)
		return
	}
	for count := range 2 {
		run(p, chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(count+1)))
	}
}

// tap taps a point several times in a row. The touches carry their own times, so
// that they are a double tap, or are not one, however busy the machine is.
func (p *page) tap(at point, times int) {
	p.t.Helper()
	p.touchTime = max(p.touchTime+1, float64(time.Now().UnixMilli())/1000)
	for range times {
		for _, e := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
		} {
			p.touchTime += 0.05
			e.Timestamp = input.TimeSinceEpoch(p.touchTime)
			call(p, input.DispatchTouchEvent, e)
		}
	}
}

// hold keeps a finger on sel while during runs. By the touches' own times, that takes a second.
func (p *page) hold(sel string, during func()) {
	p.t.Helper()
	at := p.center(sel)
	send := func(kind input.DispatchTouchEventType, points []*input.TouchPoint) {
		p.touchTime = max(p.touchTime+1, float64(time.Now().UnixMilli())/1000)
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(p.touchTime),
		})
	}
	send(input.DispatchTouchEventTypeTouchStart, []*input.TouchPoint{{X: at.X, Y: at.Y}})
	during()
	send(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{})
}

func (p *page) hover(sel string) {
	p.t.Helper()
	at := p.center(sel)
	run(p, chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
}

// drag presses on sel, moves by dx and dy pixels in several steps, and lets go.
func (p *page) drag(sel string, dx, dy float64) {
	p.t.Helper()
	p.dragFrom(p.center(sel), dx, dy)
}

// dragFrom is [page.drag] from a point.
func (p *page) dragFrom(from point, dx, dy float64) {
	p.t.Helper()
	const steps = 8
	send := func(mouse input.DispatchMouseEventType, finger input.DispatchTouchEventType, part float64) {
		p.t.Helper()
		x, y := from.X+dx*part, from.Y+dy*part
		m := input.DispatchMouseEventParams{Type: mouse, X: x, Y: y, Button: input.MouseButtonLeft,
			Buttons: 1, ClickCount: 1}
		f := input.DispatchTouchEventParams{Type: finger, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}
		if mouse == chromedp.MouseReleased {
			m.Buttons, f.TouchPoints = 0, []*input.TouchPoint{}
		}
		if p.touch {
			call(p, input.DispatchTouchEvent, f)
		} else {
			call(p, input.DispatchMouseEvent, m)
		}
	}
	send(chromedp.MousePressed, input.DispatchTouchEventTypeTouchStart, 0)
	for i := 1.0; i <= steps; i++ {
		send(chromedp.MouseMoved, input.DispatchTouchEventTypeTouchMove, i/steps)
	}
	send(chromedp.MouseReleased, input.DispatchTouchEventTypeTouchEnd, 1)
}

func (p *page) focus(sel string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("(%[1]s.focus(), document.activeElement === %[1]s)", element(sel)))
}

// selectAll returns JavaScript that selects the text of a field or of the code editor.
func selectAll(element string) string {
	return "void (e => e.select ? e.select() : getSelection().selectAllChildren(e))(" + element + ")"
}

// fill replaces the text of the field sel in one edit, as a paste does.
func (p *page) fill(sel, text string) {
	p.t.Helper()
	p.focus(sel)
	p.exec(selectAll(element(sel)))
	if text == "" {
		p.press(kb.Backspace)
		return
	}
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// press types keys, one by one, wherever the focus is. Package kb names the
// special keys and the modifiers: p.press("z", kb.ModifierCtrl).
func (p *page) press(keys string, held ...kb.Modifier) {
	p.t.Helper()
	run(p, chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// download clicks sel and returns the file that this downloads.
func (p *page) download(sel string) (name string, data []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		DownloadPath:     dir,
		EventsEnabled:    new(true),
	})
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	progress := chromedp.Events(ctx, browser.DownloadProgress)
	p.click(sel)
	for event, err := range progress {
		if err != nil || event.State == browser.DownloadProgressStateCanceled {
			p.t.Fatalf("%s downloaded nothing: %v", sel, err)
		}
		if event.State == browser.DownloadProgressStateCompleted {
			data, err = os.ReadFile(event.FilePath)
			if err != nil {
				p.t.Fatal(err)
			}
			return filepath.Base(event.FilePath), data
		}
	}
	p.t.Fatalf("the tab closed before %s downloaded anything", sel)
	return "", nil
}

// choose picks the option with this text in the select sel.
func (p *page) choose(sel, option string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf(`(e => {
		e.value = [...e.options].find((o) => o.text === %s).value;
		return e.dispatchEvent(new Event("change", {bubbles: true}));
	})(%s)`, quote(option), element(sel)))
}

// openApproach shows the code of an approach, paused.
func (p *page) openApproach(id string) {
	p.t.Helper()
	p.click("approaches")
	p.click("algo-" + id)
	p.waitVisible("listing")
}
