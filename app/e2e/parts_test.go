package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// These tests cover the parts that load after the app: the editor and the runtimes, online and offline.

var withoutServiceWorker = script("delete Navigator.prototype.serviceWorker")

func TestPythonStartsWhateverTypeItsFilesHave(t *testing.T) {
	site := bundle(t)
	server := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/code/python-") {
			site.ServeHTTP(w, r)
			return
		}
		file := httptest.NewRecorder()
		site.ServeHTTP(file, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
		w.Header().Set("Content-Type", "text/plain")
		_, _ = w.Write(file.Body.Bytes())
	})
	p := open(t, "view=check", servedBy(server, "/"))
	p.check(listing.Text("coverage", lang.Python), "pass", "")
}

// uncached returns h with answers that the browser does not keep.
func uncached(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		h.ServeHTTP(answer, r)
		maps.Copy(w.Header(), answer.Header())
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(answer.Code)
		_, _ = w.Write(answer.Body.Bytes())
	})
}

// The harness waits far less than the two minutes after which a silent runtime is given up.
func TestARuntimeThatDoesNotStartSaysSoAndRetryRepeatsTheRequest(t *testing.T) {
	// The download is intact, and the worker gets something else in the place of the wasm.
	const breakWasm = `{
		const create = URL.createObjectURL;
		URL.createObjectURL = (file) =>
			create(file.type === "application/wasm" && !top.repaired ? new Blob(["no wasm"], file) : file);
	}`
	for button, outcome := range map[string]string{"code-run": "[data-status=pass]", "code-trace": "variables"} {
		t.Run(button, func(t *testing.T) {
			p := open(t, "view=check", script(breakWasm))
			p.allowErrors("wasm", "WebAssembly")
			p.write(listing.Text("coverage", lang.Python))
			p.click(button)
			p.waitText("code-result", "Python did not start")
			p.waitText("code-result", "not the fault of your code")

			p.exec("globalThis.repaired = true")
			p.click("code-retry")
			p.waitVisible(outcome)
			if button == "code-trace" && p.visible("code-result") {
				t.Errorf("the step-through has a result: %s", p.text("code-result"))
			}
		})
	}
}

func TestEditorKeysDraftAndOfflineUse(t *testing.T) {
	p := open(t, "view=check")
	p.write("let a; if (a) {")
	p.waitText("code-language", "JavaScript")
	// The driver's Enter would type a line break even though the editor has taken the key.
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown,
		Key: "Enter", WindowsVirtualKeyCode: 13})
	p.press("b" + kb.Escape + kb.Tab)
	const typed = "let a; if (a) {\n    b"
	p.waitCode(typed)
	p.waitFor("document.activeElement !== " + element("code-input"))
	p.click("more")
	p.click("fetch-all")
	p.waitText("notice", "now works offline")
	p.waitCached()
	p.goOffline()
	p.reload()
	p.waitCode(typed)
	if p.visible("code-result") || strings.Contains(eval[string](p, "location.href"), "if") {
		t.Error("the draft ran by itself, or went into the address")
	}
	p.check(listing.Text("goal", lang.Python), "pass", "")
	p.check(listing.Text("goal", lang.TypeScript), "pass", "")
}

func TestOneVisitIsEnoughForJavaScriptOffline(t *testing.T) {
	needEditor(t)
	for name, server := range map[string]option{
		"own server":  servedBy(bundle(t), "/"),
		"static host": servedBy(staticHost(t), "/app/"),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", server)
			p.waitCached()
			p.goOffline()
			p.allowErrors("Failed to load resource")
			p.visit("view=check")
			p.checkDraft("error", "Python needs a download")
			p.waitVisible("code-retry")
			p.check("function canJump(a) {"+coverageJS+"}", "pass", "")
			p.check(listing.Text("goal", lang.TypeScript), "pass", "")
			p.click("code-trace")
			p.waitVisible("variables")
		})
	}
}

func TestPythonWorksOfflineUnderASubPath(t *testing.T) {
	needEditor(t)
	p := open(t, "", servedBy(staticHost(t), "/app/"))
	p.click("more")
	p.click("fetch-all")
	p.waitText("notice", "now works offline")
	p.waitCached()
	p.goOffline()
	p.visit("view=check")
	p.check(listing.Text("goal", lang.Python), "pass", "")
}

func TestNoPartIsFetchedBeforeTheAppIsReady(t *testing.T) {
	// The start yields to the browser on a long array. The parts are asked for by the service worker alone.
	p := open(t, "gen=ones&n=1000000", script(`if (location.host) {
		const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
		navigator.serviceWorker.register = (...values) => {
			globalThis.wasReady = document.documentElement.hasAttribute("data-ready");
			return register(...values);
		};
	}`))
	p.waitCached()
	p.waitFor(`wasReady && !performance.getEntriesByType("resource").some(({name}) => name.includes("/code"))`)
}

func TestAFailedDownloadOfTheEditorOffersRetry(t *testing.T) {
	needEditor(t)
	const impatient = `{
		const schedule = setTimeout;
		globalThis.setTimeout = (f, ms, ...args) => schedule(f, ms === 30000 && !self.patient ? 500 : ms, ...args);
	}`
	for name, c := range map[string]struct {
		prefix string
		answer http.HandlerFunc
	}{
		"the host is missing":   {"/code/host-", http.NotFound},
		"the host stalls":       {"/code/host-", hang},
		"the list is missing":   {"/code-parts.json", http.NotFound},
		"the editor is missing": {"/code/editor-", http.NotFound},
	} {
		t.Run(name, func(t *testing.T) {
			site := bundle(t)
			server := newHost(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasPrefix(r.URL.Path, c.prefix) {
					c.answer(w, r)
					return
				}
				site.ServeHTTP(w, r)
			}))
			p := open(t, "view=check", servedBy(server, "/"), script(impatient))
			p.allowErrors("Failed to load")
			p.waitText("code-note", "could not be downloaded")
			p.click("code-run")
			p.waitText("code-result", "needs a download")
			p.screenshot("no-editor")

			server.deploy(site)
			p.exec("globalThis.patient = true")
			p.click("[data-testid=code-note] button")
			p.check("function canJump(a) {"+coverageJS+"}", "pass", "")
			p.waitHidden("code-note")
		})
	}
}

func TestABuildWithoutNPMSaysWhatToInstall(t *testing.T) {
	site := bundle(t)
	p := open(t, "view=check", servedBy(except(site, "/{$}", func(w http.ResponseWriter, r *http.Request) {
		page := httptest.NewRecorder()
		site.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
		_, _ = w.Write(regexp.MustCompile(`data-host="[^"]*"`).ReplaceAll(page.Body.Bytes(), []byte(`data-host=""`)))
	}), "/"))
	p.waitText("code-note", "install Node.js with npm")
	p.screenshot("no-npm")
	for _, button := range []string{"code-run", "code-trace", "code-language", "start-from"} {
		if p.visible(button) {
			t.Errorf("%s is shown, though it can do nothing", button)
		}
	}
	p.click("view-watch")
	p.stillWorks()
}
