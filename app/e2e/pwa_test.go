package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/web"
)

const registration = "(await navigator.serviceWorker.getRegistration())"

// waitCached waits until the app can do without its server.
func (p *page) waitCached() {
	p.t.Helper()
	p.waitFor(`navigator.serviceWorker.controller?.state === "activated"`)
}

func (p *page) goOffline() {
	p.allowErrors("fetching the script") // the browser looks for a new worker
	stopServer(p.server)
}

func (p *page) waitVersion(want string) {
	p.t.Helper()
	p.waitFor(`document.documentElement.hasAttribute("data-ready") && jumpgame.version === ` + quote(want))
}

// exported returns a directory with the static site.
func exported(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := bundle(t).Export(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// nextBuild returns the app with another version, as a new release has.
func nextBuild(t *testing.T) *web.Bundle {
	t.Helper()
	dir, site := exported(t), fstest.MapFS{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if ext := path.Ext(name); err == nil && !d.IsDir() && ext != ".br" && ext != ".gz" {
			site[name] = new(fstest.MapFile)
			site[name].Data, err = os.ReadFile(path.Join(dir, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	replace := func(name, from, to string) {
		site[name].Data = bytes.ReplaceAll(site[name].Data, []byte(from), []byte(to))
	}
	pageHash := func() string {
		sum := sha256.Sum256(site["index.html"].Data)
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	oldHash := pageHash()
	for _, name := range []string{"index.html", "sw.js", "version.txt"} {
		replace(name, bundle(t).Version(), "next")
	}
	replace("sw.js", oldHash, pageHash())
	next, err := web.Load(site)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

// A host is a server whose content a test can replace.
type host struct{ current atomic.Pointer[http.Handler] }

func newHost(h http.Handler) *host {
	var s host
	s.deploy(h)
	return &s
}

func (s *host) deploy(h http.Handler) { s.current.Store(&h) }

func (s *host) ServeHTTP(w http.ResponseWriter, r *http.Request) { (*s.current.Load()).ServeHTTP(w, r) }

// except returns h with the requests for one path sent to other.
func except(h http.Handler, path string, other http.HandlerFunc) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", h)
	mux.Handle(path, other)
	return mux
}

func TestInstallableAndOffline(t *testing.T) {
	files := http.FileServer(http.Dir(exported(t)))
	for name, server := range map[string]option{
		"own server":                    servedBy(bundle(t), "/"),
		"static host, under a sub-path": servedBy(http.StripPrefix("/a/b", files), "/a/b/"),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", server, inProfile)
			p.waitCached()
			for _, e := range call(p, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
				t.Errorf("not installable: %s", e.ErrorID)
			}
			m := call(p, cdppage.GetAppManifest, cdppage.GetAppManifestParams{})
			if len(m.Errors) > 0 || m.Manifest.Scope != p.url {
				t.Errorf("the manifest has %d errors and the scope %s, want none and %s",
					len(m.Errors), m.Manifest.Scope, p.url)
			}
			if p.visible("update") {
				t.Error("the first install was announced as an update")
			}

			p.goOffline()
			const link = "nums=3,2,1,0,4&algo=goal"
			for _, ref := range []string{"", "?from=mail", "index.html", "no/such/page"} {
				p.navigate(ref + "#" + link)
				p.waitReady()
				if got := eval[string](p, "jumpgame.hash"); got != link {
					t.Errorf("offline at %q the app got the link %q, want %q", ref, got, link)
				}
			}
		})
	}
}

func TestFirstVisitDownloadsWasmOnce(t *testing.T) {
	var downloads atomic.Int32
	app := bundle(t)
	p := open(t, "", inProfile, servedBy(except(app, "/app.wasm", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("If-None-Match") == "" {
			downloads.Add(1)
		}
		app.ServeHTTP(w, r)
	}), "/"))
	p.waitCached()
	p.waitFor(element("link[rel=icon]") + `.href.startsWith("data:")`) // or each step would fetch it again
	if n := downloads.Load(); n != 1 {
		t.Errorf("app.wasm was downloaded %d times", n)
	}
}

func TestUpdateIsOfferedNotForced(t *testing.T) {
	old, next := bundle(t), nextBuild(t)
	server := newHost(old)
	p := open(t, "nums=3,2,1,0,4", servedBy(server, "/"))
	p.waitCached()
	foreign := []string{"another app", "jumpgame " + p.url + "below/ 1"}
	for _, name := range foreign {
		p.exec("caches.open(" + quote(name) + ")")
	}

	server.deploy(next)
	p.exec(`dispatchEvent(new Event("online"))`)
	p.waitVisible("update")
	p.reload()
	p.waitVersion(old.Version())
	p.waitVisible("update")
	other := p.newTab("")
	other.waitVisible("update")

	other.allowErrors("fetching the script")
	p.goOffline()
	p.allowErrors("ERR_CONNECTION_REFUSED") // typing starts Python, which was never fetched
	if hasEditor(t) {
		p.click("view-check")
		p.write("// my draft")
	}
	p.click("view-watch")
	p.fill("array-input", "3 2 1 0 9")
	p.openApproach("goal")
	p.choose("language", "Java")
	p.click("next")
	p.click("update")
	p.waitVersion(next.Version())
	p.waitHidden("update")
	p.waitArray("[3, 2, 1, 0, 9]")
	p.waitText("approaches", "Greedy from the back")
	p.waitText("listing", "public boolean")
	p.waitValue("step", "1")
	want := append(foreign, "jumpgame "+p.url+" "+next.Version())
	const ofBuilds = `caches.keys().then((names) => names.filter((name) => !name.startsWith("jumpgame-part")))`
	if got := eval[[]string](p, ofBuilds); !slices.Equal(got, want) {
		t.Errorf("the caches are %q, want %q", got, want)
	}

	other.waitVersion(old.Version())
	other.click("update")
	other.waitVersion(next.Version())
	p.click("view-check")
	p.waitCode("// my draft")
}

func TestBrokenUpdateIsRefused(t *testing.T) {
	old, next := bundle(t), nextBuild(t)
	for name, broken := range map[string]http.Handler{
		"a file is missing":          except(next, "/wasm_exec.js", http.NotFound),
		"a file is of the old build": except(next, "/{$}", old.ServeHTTP),
	} {
		t.Run(name, func(t *testing.T) {
			server := newHost(old)
			p := open(t, "", servedBy(server, "/"))
			p.waitCached()
			p.exec(`navigator.serviceWorker.ready.then((r) => {
				r.onupdatefound = () => globalThis.candidate = r.installing
			})`)
			server.deploy(broken)
			p.exec(`dispatchEvent(new Event("online"))`)
			p.waitFor(`candidate.state === "redundant" && !jumpgame.updateReady && !` + registration + ".waiting")
			p.goOffline()
			p.reload()
			p.waitVersion(old.Version())
		})
	}
}

func TestEmptiedCacheIsRefilled(t *testing.T) {
	p := open(t, "")
	p.waitCached()
	p.exec("caches.keys().then(([name]) => caches.delete(name))")
	p.reload()
	p.waitFor(`caches.match("app.wasm", {ignoreSearch: true, ignoreVary: true})`)
	p.goOffline()
	p.reload()
}

func TestLoadingShowsProgressAndSurvivesACut(t *testing.T) {
	wasm, err := os.ReadFile(path.Join(exported(t), "app.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	cut := make(chan struct{})
	server := newHost(except(bundle(t), "/app.wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)/2+1])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-cut:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	}))
	p := newPage(t, servedBy(server, "/"))
	p.allowErrors("Failed to load resource")
	p.navigate("#embed=1")
	p.waitText("loading", "50%")
	p.waitText("html.embed.restoring > body > :first-child", "Jump Game")
	p.screenshot("loading")

	close(cut)
	p.waitVisible("load-error")
	p.screenshot("load-error")
	server.deploy(bundle(t))
	p.click("retry")
	p.waitReady()
	p.waitHidden("load-error")
	p.waitHidden("loading")
}

// From the service worker's cache, the wasm can be ready before the page is.
func TestStartsWhenTheWasmComesFirst(t *testing.T) {
	site, compiled := bundle(t), make(chan struct{})
	late := except(site, "/wasm_exec.js", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-compiled:
			site.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	server := except(late, "/compiled", func(http.ResponseWriter, *http.Request) { close(compiled) })
	p := open(t, "", servedBy(server, "/"), script(`if (location.host) {
		const value = {controller: {}, register: () => new Promise(() => {})};
		Object.defineProperty(navigator, "serviceWorker", {value});
		const compile = WebAssembly.compileStreaming;
		WebAssembly.compileStreaming = (response) => compile(response).finally(() => void fetch("compiled"));
	}`))
	p.stillWorks()
}

func TestUnparsableAddress(t *testing.T) {
	p := open(t, "nums=100%")
	p.waitFor(`jumpgame.hash === "nums=100%" && location.hash`)
	p.exec(`new Promise((done) => { onhashchange = () => requestAnimationFrame(done); location.hash = "a=200%" })`)
	p.waitReady()
}

const blockStorage = `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(globalThis, name,
	{configurable: true, get() { throw new DOMException("denied", "SecurityError") }})`

func TestStartsWithoutBrowserFeatures(t *testing.T) {
	open(t, "", script("delete Navigator.prototype.serviceWorker")).stillWorks()

	p := newPage(t)
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.navigate("")
	if text := p.text("noscript"); !p.visible("noscript") || !strings.Contains(text, "JavaScript") {
		t.Errorf("with scripts off the page shows no note, or the wrong one: %q", text)
	}
}

func TestCrashGivesTheArrayBackAndCannotLoop(t *testing.T) {
	for name, setup := range map[string]string{"storage works": "", "storage is blocked": blockStorage} {
		t.Run(name, func(t *testing.T) {
			// go-app calls goappGetenv as it starts, and Go panics if that throws.
			const fault = `globalThis.goappGetenv = () => { if (jumpgame.crashCount < 2) throw Error("bad state") }`
			p := newPage(t, script(setup), script(fault))
			p.allowErrors("Jump Game stopped")
			p.navigate("#nums=3,2,1,0,4")
			for _, count := range []string{"0", "1"} {
				p.waitFor(isVisible("crash") + " && jumpgame.crashCount === " + count)
				p.waitValue("rescue", "3,2,1,0,4")
				p.screenshot("crash")
				p.click("reload")
			}
			p.waitFor("jumpgame.crashCount === 2")
			p.waitReady()
			p.stillWorks()
		})
	}
}

func TestAnUpdateFetchesTheNewPythonBeforeItDropsTheOld(t *testing.T) {
	needEditor(t)
	server := newHost(bundle(t))
	p := open(t, "", servedBy(server, "/"))
	p.waitCached()
	p.click("more")
	p.waitText("offline-parts", "The app: stored")
	p.waitText("offline-parts", "Python: not stored")
	p.exec("caches.open(" + quote("jumpgame-part "+p.url+"code/python-0123/") + ")") // as an older build leaves it
	server.deploy(nextBuild(t))
	p.exec(`dispatchEvent(new Event("online"))`)
	p.waitVisible("update")
	p.press(kb.Escape)
	p.click("update")
	p.waitVersion("next")
	p.click("more")
	p.waitText("offline-parts", "Python: stored")
}
