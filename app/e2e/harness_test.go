package e2e

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jumpgame/jumpgame/web"
)

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

var buildOnce = sync.OnceValues(func() (*web.Bundle, error) {
	// go test reuses a result until a file that the test itself looked at
	// changes, and it does not see what the build reads.
	for _, dir := range []string{"..", "../../solver", "../../web"} {
		err := filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
			if err == nil {
				_, err = os.Stat(name)
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return web.Build(context.Background(), "-quality", "2")
})

// bundle returns the app as built from the current source.
// Like every test here, it needs a browser.
func bundle(t testing.TB) *web.Bundle {
	t.Helper()
	sharedBrowser(t)
	b, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// serve serves h on a loopback port, and so on an origin, of its own.
func serve(t testing.TB, h http.Handler) *httptest.Server {
	srv := httptest.NewServer(h)
	t.Cleanup(func() { stopServer(srv) })
	return srv
}

func stopServer(srv *httptest.Server) {
	srv.CloseClientConnections()
	srv.Close()
}

var errNoBrowser = errors.New("no Chrome or Chromium found: install one (on Debian, `sudo apt-get install chromium`) " +
	"or set JUMPGAME_BROWSER to its path")

var closeBrowser = func() {}

var launchOnce = sync.OnceValues(func() (context.Context, error) {
	path, err := findBrowser()
	if errors.Is(err, errNoBrowser) && installBrowser() {
		path, err = findBrowser()
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "\nTHE BROWSER TESTS DID NOT RUN: %v\n\n", err)
		return nil, err
	}
	flags := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	alloc, release := chromedp.NewExecAllocator(context.Background(), flags...)
	ctx, cancel := chromedp.NewContext(alloc)
	closeBrowser = func() { cancel(); release() }
	return ctx, chromedp.Do(ctx)
})

// sharedBrowser returns the context of the one browser that all tests use.
func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	ctx, err := launchOnce()
	if errors.Is(err, errNoBrowser) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ctx
}

func findBrowser() (string, error) {
	if name := os.Getenv("JUMPGAME_BROWSER"); name != "" {
		return exec.LookPath(name)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoBrowser
}

// installBrowser installs Debian's Chromium, if it may, and reports success.
func installBrowser() bool {
	if _, err := exec.LookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return false
	}
	fmt.Fprintln(os.Stderr, "No browser found: installing Debian's chromium.")
	for _, args := range [][]string{{"update", "-qq"}, {"install", "-qq", "-y", "--no-install-recommends", "chromium"}} {
		cmd := exec.Command("apt-get", args...)
		cmd.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
		if out, err := cmd.CombinedOutput(); err != nil {
			fmt.Fprintf(os.Stderr, "apt-get %s: %v\n%s", args[0], err, out)
			return false
		}
	}
	return true
}
