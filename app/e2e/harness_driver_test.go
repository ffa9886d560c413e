package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A driver controls a browser other than Chromium, in some dialect of WebDriver.
// A method that returns no error ends the test if it fails.
type driver interface {
	// evaluate returns the string that the promise js resolves to.
	evaluate(js string) (string, error)
	// navigate starts to load url.
	navigate(url string)
	// resize sets the size of the viewport.
	resize(width, height int)
	// perform carries out the actions of one WebDriver input source.
	perform(source object)
	// capture returns the viewport as a PNG.
	capture() []byte
}

// An object is a JSON object of the protocol.
type object map[string]any

// A tab is to a [driver] what a [page] is to Chromium.
type tab struct {
	driver
	t     *testing.T
	name  string        // of the browser
	limit time.Duration // of every wait
}

// waitFor waits until the expression js is truthy, and returns it as JSON.
func (b *tab) waitFor(js string) []byte {
	b.t.Helper()
	var last error
	for end := time.Now().Add(b.limit); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		value, err := b.evaluate("(async () => JSON.stringify(await (" + js + `) || undefined) ?? "")()`)
		if value != "" {
			return []byte(value)
		}
		last = err
	}
	b.screenshot("failure")
	b.t.Fatalf("gave up waiting for %s; last error: %v", js, last)
	return nil
}

// waitMatch waits until sel exists and matches the CSS selector state.
func (b *tab) waitMatch(sel, state string) {
	b.t.Helper()
	b.waitFor(element(css(sel)+state) + " !== null")
}

// waitText waits until the text of sel contains part.
func (b *tab) waitText(sel, part string) {
	b.t.Helper()
	b.waitFor(element(sel) + ".textContent.includes(" + quote(part) + ")")
}

func (b *tab) waitValue(sel, want string) {
	b.t.Helper()
	b.waitFor(element(sel) + ".value === " + quote(want))
}

// visit loads url as a new document, and waits until the app is ready.
func (b *tab) visit(url string) {
	b.t.Helper()
	b.navigate("about:blank")
	b.waitFor(`location.href === "about:blank"`)
	b.navigate(url)
	b.waitMatch("html", "[data-ready]")
}

// act carries out the actions of a "pointer" or a "key" device.
func (b *tab) act(device string, actions ...object) {
	b.t.Helper()
	b.perform(object{"type": device, "id": device, "actions": actions})
}

// drag presses on sel, moves down by dy pixels, and lets go.
func (b *tab) drag(sel string, dy int) {
	b.t.Helper()
	var at point
	if err := json.Unmarshal(b.waitFor(centerOf(sel)), &at); err != nil {
		b.t.Fatal(err)
	}
	move := func(dy int) object { return object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y) + dy} }
	down, up := object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}
	b.act("pointer", move(0), down, move(dy), up)
}

func (b *tab) click(sel string) {
	b.t.Helper()
	b.drag(sel, 0)
}

// retype types text, key by key, in the place of that of the field sel.
func (b *tab) retype(sel, text string) {
	b.t.Helper()
	b.click(sel)
	b.waitFor("!" + selectAll(element(sel)))
	var keys []object
	for key := range strings.SplitSeq(strings.ReplaceAll(text, "\n", "\ue006"), "") { // WebDriver's Return key
		keys = append(keys, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	b.act("key", keys...)
}

// paste puts text in the place of that of the editor sel, which would indent each line that is typed.
func (b *tab) paste(sel, text string) {
	b.t.Helper()
	b.retype(sel, "\ue003") // WebDriver's Backspace key
	event := `Object.assign(new Event("paste"), {clipboardData: {getData: () => ` + quote(text) + `}})`
	b.waitFor("!void " + element(sel) + ".dispatchEvent(" + event + ")")
}

// screenshot saves the viewport, if JUMPGAME_SHOTS names a directory.
func (b *tab) screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("JUMPGAME_SHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, b.name+"-"+name+".png"), b.capture(), 0o644); err != nil {
			b.t.Fatal(err)
		}
	}
}
