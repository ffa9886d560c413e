package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// A firefox is a tab of a headless Firefox, driven over WebDriver BiDi.
// As with a [page], an error on the console fails the test.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
	serial int
}

// An object is a JSON object of the protocol.
type object map[string]any

// startFirefox runs Firefox, with a new profile, until the test ends.
func startFirefox(t *testing.T) *firefox {
	t.Helper()
	const origin = "http://localhost" // the WebSocket package always sends one
	program := needProgram(t, "firefox-esr", "firefox")
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", t.TempDir(),
		"--remote-debugging-port=0", "--remote-allow-origins="+origin)
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	kill := func() { _ = cmd.Process.Kill() }
	t.Cleanup(func() {
		// An orderly exit leaves no process writing to the profile.
		defer time.AfterFunc(waitLimit, kill).Stop()
		if f.socket == nil || websocket.JSON.Send(f.socket, object{"id": 0, "method": "browser.close", "params": object{}}) != nil {
			kill()
		}
		_ = cmd.Wait()
	})

	defer time.AfterFunc(2*waitLimit, kill).Stop()
	address, found := "", false
	for lines := bufio.NewScanner(log); !found && lines.Scan(); {
		_, address, found = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	if f.socket, err = websocket.Dial(address+"/session", "", origin); err != nil {
		t.Fatalf("Firefox did not start: %v", err)
	}
	f.must("session.new", object{"capabilities": object{}})
	f.must("session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.must("browsingContext.create", object{"type": "tab"}).Context
	return f
}

// A reply has the members of the results that these tests read.
type reply struct {
	Context          string
	Data             []byte
	Result           struct{ Value json.RawMessage }
	ExceptionDetails struct{ Text string }
}

// send carries out a command.
func (f *firefox) send(method string, params object) (reply, error) {
	f.t.Helper()
	f.serial++
	err := f.socket.SetDeadline(time.Now().Add(waitLimit))
	if err == nil {
		err = websocket.JSON.Send(f.socket, object{"id": f.serial, "method": method, "params": params})
	}
	for err == nil {
		var m struct {
			ID             int
			Error, Message string
			Params         struct{ Level, Text string }
			Result         reply
		}
		switch err = websocket.JSON.Receive(f.socket, &m); {
		case m.Params.Level != "" && m.Params.Level != "error":
			f.t.Logf("console %s: %s", m.Params.Level, m.Params.Text) // a Go panic prints its stack here
		case m.Params.Level == "error":
			f.t.Errorf("on the console: %s", m.Params.Text)
		case m.Error != "":
			err = fmt.Errorf("%s: %s", m.Error, m.Message)
		case m.ID == f.serial:
			return m.Result, nil
		}
	}
	return reply{}, fmt.Errorf("%s: %w", method, err)
}

func (f *firefox) must(method string, params object) reply {
	f.t.Helper()
	r, err := f.send(method, params)
	if err != nil {
		f.t.Fatal(err)
	}
	return r
}

// waitFor waits until the expression js is truthy, and returns it as JSON.
func (f *firefox) waitFor(js string) []byte {
	f.t.Helper()
	var last string
	for end := time.Now().Add(waitLimit); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		r, err := f.send("script.evaluate", object{
			"expression": "(async () => JSON.stringify(await (" + js + ") || undefined))()",
			"target":     object{"context": f.tab}, "awaitPromise": true,
		})
		var value string
		if json.Unmarshal(r.Result.Value, &value) == nil {
			return []byte(value)
		}
		last = fmt.Sprint(r.ExceptionDetails.Text, " ", err)
	}
	f.t.Fatalf("gave up waiting for %s: %s", js, last)
	return nil
}

// waitMatch waits until sel exists and matches the CSS selector state.
func (f *firefox) waitMatch(sel, state string) {
	f.t.Helper()
	f.waitFor(element(css(sel)+state) + " !== null")
}

// visit loads url as a new document, and waits until the app is ready.
func (f *firefox) visit(url string) {
	f.t.Helper()
	// Firefox's own wait now and then misses the load of a page that replaces its address.
	f.must("browsingContext.navigate", object{"context": f.tab, "url": "about:blank", "wait": "none"})
	f.waitFor(`location.href === "about:blank"`)
	f.must("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "none"})
	f.waitMatch("html", "[data-ready]")
}

func (f *firefox) resize(width, height int) {
	f.t.Helper()
	f.must("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
}

func (f *firefox) perform(device string, actions ...object) {
	f.t.Helper()
	f.must("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// drag presses on sel, moves down by dy pixels, and lets go.
func (f *firefox) drag(sel string, dy int) {
	f.t.Helper()
	var at point
	if err := json.Unmarshal(f.waitFor(centerOf(sel)), &at); err != nil {
		f.t.Fatal(err)
	}
	move := func(dy int) object { return object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y) + dy} }
	f.perform("pointer", move(0), object{"type": "pointerDown", "button": 0}, move(dy), object{"type": "pointerUp", "button": 0})
}

func (f *firefox) click(sel string) {
	f.t.Helper()
	f.drag(sel, 0)
}

// retype types text, key by key, in the place of that of the field sel.
func (f *firefox) retype(sel, text string) {
	f.t.Helper()
	f.click(sel)
	f.waitFor("!" + selectAll(element(sel)))
	var keys []object
	for _, key := range strings.ReplaceAll(text, "\n", "\ue006") { // WebDriver's Return key
		keys = append(keys, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.perform("key", keys...)
}

// screenshot saves the viewport as name.png, if JUMPGAME_SHOTS names a directory.
func (f *firefox) screenshot(name string) {
	f.t.Helper()
	if dir := os.Getenv("JUMPGAME_SHOTS"); dir != "" {
		png := f.must("browsingContext.captureScreenshot", object{"context": f.tab}).Data
		if err := os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644); err != nil {
			f.t.Fatal(err)
		}
	}
}
