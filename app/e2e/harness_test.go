package e2e

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jumpgame/jumpgame/app/testenv"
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

// hasEditor reports whether the app was built with npm, and so can edit and run code.
func hasEditor(t testing.TB) bool {
	t.Helper()
	answer := httptest.NewRecorder()
	bundle(t).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/code-parts.json", nil))
	return answer.Body.String() != "{}"
}

// needEditor skips the rest of a test in a build without npm.
func needEditor(t testing.TB) {
	t.Helper()
	if !hasEditor(t) {
		testenv.Skip(t, "the part that edits or runs code needs Node.js with npm")
	}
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

var errNoBrowser = errors.New("install Chrome or Chromium, or set JUMPGAME_BROWSER to its path")

var closeBrowser = func() {}

var launchOnce = sync.OnceValues(func() (context.Context, error) {
	path, err := findBrowser()
	if err != nil {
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
	if errors.Is(err, errNoBrowser) {
		testenv.Skip(t, err)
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
