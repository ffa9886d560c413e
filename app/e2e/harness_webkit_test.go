//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/testenv"
)

// webKitLimit is as long as the app waits for Python, which is slow to start in WebKit on a busy machine.
const webKitLimit = 2 * time.Minute

// A webKit is the [driver] of WebKitGTK on a virtual screen, over classic
// WebDriver. That protocol does not show the console.
type webKit struct {
	t         *testing.T
	url       string // of the session, once there is one
	downloads string // the directory that files are saved in
}

// startWebKit runs WebKit, with a new home directory, until the test ends.
func startWebKit(t *testing.T) *webKit {
	t.Helper()
	program, display := testenv.Program(t, "WebKitWebDriver"), startScreen(t)
	home, port := t.TempDir(), freePort(t)
	w := &webKit{t: t, url: "http://127.0.0.1:" + port, downloads: t.TempDir()}
	dirs := fmt.Appendf(nil, "XDG_DOWNLOAD_DIR=%q\n", w.downloads)
	if err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), dirs, 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, "--host=127.0.0.1", "--port="+port)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_CONFIG_HOME=" + home, "TMPDIR=" + home, "DISPLAY=" + display,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", // or GTK may start a bus that outlives the test
	}
	startGroup(t, cmd, syscall.SIGKILL)
	for end := time.Now().Add(waitLimit); w.send("GET", "/status", nil, nil) != nil && time.Now().Before(end); {
		time.Sleep(10 * time.Millisecond)
	}

	var session struct{ SessionID string }
	w.must("POST", "/session", object{"capabilities": object{"alwaysMatch": object{}}}, &session)
	w.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.send("DELETE", "", nil, nil) })
	return w
}

// startScreen runs an X server until the test ends, and returns its display.
func startScreen(t *testing.T) string {
	t.Helper()
	program := testenv.Program(t, "Xvfb")
	cmd := exec.Command(program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	startGroup(t, cmd, syscall.SIGTERM) // so that it removes its socket
	var number string
	if _, err := fmt.Fscanln(out, &number); err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + number
}

// startGroup starts cmd. When the test ends, it and all that it started get the signal.
func startGroup(t *testing.T, cmd *exec.Cmd, signal syscall.Signal) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, signal)
		_ = cmd.Wait()
	})
}

// freePort returns a loopback port that nothing listens on.
func freePort(t *testing.T) string {
	t.Helper()
	l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	return strconv.Itoa(l.Addr().(*net.TCPAddr).Port)
}

// send carries out a command, and decodes its value into result unless that is nil.
func (w *webKit) send(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, w.url+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: webKitLimit}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return fmt.Errorf("%s: %w", path, err)
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *webKit) must(method, path string, params object, result any) {
	w.t.Helper()
	if err := w.send(method, path, params, result); err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) evaluate(js string) (value string, err error) {
	err = w.send("POST", "/execute/sync", object{"script": "return " + js, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) navigate(url string) {
	w.t.Helper()
	w.must("POST", "/url", object{"url": url}, nil)
}

func (w *webKit) resize(width, height int) {
	w.t.Helper()
	const toolbar = 157 // roughly the part of the window's height that is not the viewport
	w.must("POST", "/window/rect", object{"width": width, "height": height + toolbar}, nil)
}

func (w *webKit) perform(source object) {
	w.t.Helper()
	w.must("POST", "/actions", object{"actions": []object{source}}, nil)
}

func (w *webKit) capture() (png []byte) {
	w.t.Helper()
	w.must("GET", "/screenshot", nil, &png)
	return png
}

// downloaded waits for the one download whose name has this extension, and returns its content.
func (w *webKit) downloaded(extension string) []byte {
	w.t.Helper()
	for end := time.Now().Add(waitLimit); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		// The file is empty until the whole download takes its place.
		if names, _ := filepath.Glob(filepath.Join(w.downloads, "*."+extension)); len(names) == 1 {
			if data, _ := os.ReadFile(names[0]); len(data) > 0 {
				return data
			}
		}
	}
	w.t.Fatalf("no %s file was downloaded", extension)
	return nil
}
