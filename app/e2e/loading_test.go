package e2e

import (
	"net/http"
	"os"
	"path"
	"regexp"
	"testing"
)

// quickStall makes the loader take half a second of silence for a stall.
const quickStall = `{
	const schedule = setTimeout;
	globalThis.setTimeout = (f, ms, ...args) => schedule(f, ms === 15000 ? 500 : ms, ...args);
}`

// hang answers nothing for as long as the browser waits.
func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// begin starts to load ref, relative to the app, and does not wait for the page's files.
func (p *page) begin(ref string) {
	p.t.Helper()
	p.exec("void setTimeout(() => location.assign(" + quote(p.url+ref) + "))")
}

// halfWasm sends half of app.wasm, and the rest once resume is closed.
func halfWasm(t *testing.T, resume <-chan struct{}) http.HandlerFunc {
	t.Helper()
	wasm, err := os.ReadFile(path.Join(exported(t), "app.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-resume:
			_, _ = w.Write(wasm[len(wasm)/2:])
		case <-r.Context().Done():
		}
	}
}

func TestFirstPaintNeedsOnlyThePage(t *testing.T) {
	p := newPage(t, servedBy(except(http.HandlerFunc(hang), "/{$}", bundle(t).ServeHTTP), "/"))
	p.begin("#embed=1")
	p.waitFor(`performance.getEntriesByName("first-contentful-paint").length`)
	p.waitVisible("loading")
	p.waitFor(element("html.embed.restoring"))
	p.waitHidden(".top") // The styles apply.
}

func TestPolicyAllowsNoOtherInlineCode(t *testing.T) {
	p := open(t, "")
	p.allowErrors("Content Security Policy")
	p.exec(`for (const [tag, textContent] of [["script", "globalThis.ran = true"], ["style", "body { display: none }"]])
		document.head.append(Object.assign(document.createElement(tag), {textContent}))`)
	if eval[bool](p, `"ran" in globalThis`) || !p.visible("body") {
		t.Error("an inline script or style that is not the app's took effect")
	}
}

func TestAStalledDownloadOffersRetry(t *testing.T) {
	for name, stalled := range map[string]http.Handler{
		"before the first byte": except(bundle(t), "/app.wasm", hang),
		"half-way":              except(bundle(t), "/app.wasm", halfWasm(t, nil)),
		"in Go's script":        except(bundle(t), "/wasm_exec.js", hang),
	} {
		t.Run(name, func(t *testing.T) {
			server := newHost(stalled)
			p := newPage(t, servedBy(server, "/"), script(quickStall))
			p.begin("#nums=5,5")
			p.waitText("load-error", "stalled")
			p.waitFor(`document.readyState !== "loading"`)
			server.deploy(bundle(t))
			p.exec(element("retry") + ".click()") // A pointer would miss it if more bytes came first.
			p.waitReady()
			p.waitArray("[5, 5]")
			p.waitHidden("load-error")
		})
	}
}

func TestAStalledDownloadMayResume(t *testing.T) {
	resume := make(chan struct{})
	p := newPage(t, servedBy(except(bundle(t), "/app.wasm", halfWasm(t, resume)), "/"), script(quickStall))
	p.begin("")
	p.waitText("load-error", "stalled")
	close(resume)
	p.waitReady()
	p.waitHidden("load-error")
}

func TestAnInterruptedOfflineInstallIsRetried(t *testing.T) {
	// The loader's pauses are whole seconds. These never end, so only the event can bring a retry.
	const endlessPauses = `{
		const schedule = setTimeout;
		globalThis.setTimeout = (f, ms, ...args) => (ms >= 2000 && ms % 1000 === 0 ? 0 : schedule(f, ms, ...args));
	}`
	for name, c := range map[string]struct{ missing, setup, nudge string }{
		"after a pause":            {"/icon-512.png", "", ""},
		"without its worker":       {"/sw.js", "", ""},
		"when the network returns": {"/icon-512.png", endlessPauses, `dispatchEvent(new Event("online"))`},
	} {
		t.Run(name, func(t *testing.T) {
			fail := make(chan struct{})
			server := newHost(except(bundle(t), c.missing, func(w http.ResponseWriter, r *http.Request) {
				select {
				case <-fail:
					http.Error(w, "away", http.StatusServiceUnavailable)
				case <-r.Context().Done():
				}
			}))
			p := open(t, "", servedBy(server, "/"), script(c.setup))
			p.allowErrors("503")
			p.click("more")
			p.waitText("offline-state", "Getting ready")
			close(fail)
			p.waitText("offline-state", "Trying again")
			server.deploy(bundle(t))
			p.exec(c.nudge)
			p.waitText("offline-state", "orks offline")
			p.waitCached()
			if p.visible("update") {
				t.Error("the retry was announced as an update")
			}
			p.goOffline()
			p.reload()
			p.click("more")
			p.waitText("offline-state", "orks offline")
		})
	}
}

func TestOfflineUseMayBeImpossible(t *testing.T) {
	for name, setup := range map[string]string{
		"no service workers": "delete Navigator.prototype.serviceWorker",
		"blocked storage":    blockStorage,
		"a refusal": `if (location.host) navigator.serviceWorker.register =
			() => Promise.reject(new DOMException("", "SecurityError"))`,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", script(setup))
			p.click("more")
			p.waitText("offline-state", "not possible here")
		})
	}
}

// staticHost serves the exported site at /app/ with no headers of the app's, and takes a run of slashes for one.
func staticHost(t *testing.T) http.Handler {
	t.Helper()
	files, slashes := http.StripPrefix("/app", http.FileServer(http.Dir(exported(t)))), regexp.MustCompile("/+")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = slashes.ReplaceAllString(r.URL.Path, "/")
		files.ServeHTTP(w, r)
	})
}

func TestADoubledSlash(t *testing.T) {
	static := staticHost(t)
	for at, server := range map[string]http.Handler{"//": bundle(t), "//app/": static, "/app//": static} {
		t.Run(at, func(t *testing.T) {
			p := open(t, "nums=5,5", servedBy(server, at))
			p.waitArray("[5, 5]")
			p.click("view-compare")
			p.waitFor("location.pathname === " + quote(at) + ` && location.hash.includes("view=compare")`)
			p.exec("history.back()")
			p.waitAttr("view-watch", "aria-current", "page")
			p.waitCached()
			p.goOffline()
			p.reload()
			p.stillWorks()
		})
	}
}
