package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"github.com/jumpgame/jumpgame/app/testenv"
)

// A firefox is the [driver] of a headless Firefox, over WebDriver BiDi.
// As with a [page], an error on the console fails the test.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
	serial int
	// allowed is the start of the console errors that the test expects, or "".
	allowed string
}

// startFirefox runs Firefox, with a new profile, until the test ends.
func startFirefox(t *testing.T) *firefox {
	t.Helper()
	const origin = "http://localhost" // the WebSocket package always sends one
	program := testenv.Program(t, "firefox-esr", "firefox")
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
		quit := object{"id": 0, "method": "browser.close", "params": object{}}
		if f.socket == nil || websocket.JSON.Send(f.socket, quit) != nil {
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
	f.socket, err = websocket.Dial(address+"/session", "", origin)
	if err != nil {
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
	Result           struct{ Value string }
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
		err = websocket.JSON.Receive(f.socket, &m)
		switch {
		case m.Params.Level != "" && m.Params.Level != "error":
			f.t.Logf("console %s: %s", m.Params.Level, m.Params.Text) // a Go panic prints its stack here
		case f.allowed != "" && strings.HasPrefix(m.Params.Text, f.allowed):
			continue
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

func (f *firefox) evaluate(js string) (string, error) {
	f.t.Helper()
	target := object{"context": f.tab}
	r, err := f.send("script.evaluate", object{"expression": js, "target": target, "awaitPromise": true})
	if err != nil {
		return "", err
	}
	if text := r.ExceptionDetails.Text; text != "" {
		return "", errors.New(text)
	}
	return r.Result.Value, nil
}

func (f *firefox) navigate(url string) {
	f.t.Helper()
	// Firefox's own wait now and then misses the load of a page that replaces its address.
	f.must("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "none"})
}

func (f *firefox) reload() {
	f.t.Helper()
	f.must("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
}

func (f *firefox) resize(width, height int) {
	f.t.Helper()
	size := object{"width": width, "height": height}
	f.must("browsingContext.setViewport", object{"context": f.tab, "viewport": size})
}

func (f *firefox) perform(source object) {
	f.t.Helper()
	f.must("input.performActions", object{"context": f.tab, "actions": []object{source}})
}

func (f *firefox) capture() []byte {
	f.t.Helper()
	return f.must("browsingContext.captureScreenshot", object{"context": f.tab}).Data
}
