package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
)

// These tests check that a learner's code makes no request and reaches no storage, whatever the host sends.

// probeFile is what the code asks both servers for.
const probeFile = "probe.js"

// refuseProbes returns h, but fails the test on a request for probeFile.
func refuseProbes(t *testing.T, h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == probeFile {
			t.Errorf("the site's server got a request for %s", r.URL)
		}
		h.ServeHTTP(w, r)
	})
}

// otherOrigin returns the address of a second server, which fails the test on any request.
func otherOrigin(t *testing.T) string {
	return serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the other origin got a request for %s", r.URL)
	})).URL
}

// A prober checks code that tries to load a script from the site and from another origin.
// The code has no indentation, since the editor adds it if the lines are typed.
type prober struct {
	check       func(code, status, part string)
	site, other string
}

// imports returns JavaScript that requests the script from both servers. The label tells the attempts apart.
func (p prober) imports(label string) string {
	const attempt = "import('%s/%s?%s').catch(Boolean);"
	return fmt.Sprintf(attempt, p.site, probeFile, label) + fmt.Sprintf(attempt, p.other, probeFile, label)
}

// javaScript uses up one worker. The requests would start with the first of the check's many commands.
func (p prober) javaScript(label string) {
	p.check(p.imports(label)+"\nfunction canJump(a) {"+coverageJS+"}", "pass", "")
}

// python gets JavaScript's Function from a converted list.
func (p prober) python(label string) {
	p.check("from pyodide.ffi import to_js\n"+
		`def canJump(a): return to_js([]).constructor.constructor("`+p.imports(label)+`")()`, "error", "EvalError")
}

// java has no way to name JavaScript's objects, so it only has to run, and to know its lines.
func (p prober) java() {
	p.check("class Solution {\npublic boolean canJump(int[] a) {\nreturn a[a.length] > 0; } }", "error", "Line 3")
}

func (p prober) everyLanguage(label string) {
	p.javaScript(label + "-first")
	p.javaScript(label + "-spare")
	p.python(label + "-python")
	p.java()
}

// storage looks for each global through which some browser lets a worker store data or reach another tab.
func (p prober) storage() {
	const names = "caches indexedDB localStorage navigator cookieStore BroadcastChannel Worker SharedWorker " +
		"webkitRequestFileSystem webkitRequestFileSystemSync " +
		"webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL"
	p.check("function canJump(a) {\nthrow Error(`found [${'"+names+"'.split(' ').filter((name) => name in self)}]`) }",
		"error", "Line 2: Error: found []")
}

// A firstVisit is the exported site under /app/, on a server that sends no policy and holds back the service worker.
type firstVisit struct {
	http.Handler
	release chan struct{}
}

func newFirstVisit(t *testing.T) firstVisit {
	needEditor(t)
	site, release := staticHost(t), make(chan struct{})
	held := except(site, "/app/sw.js", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
			site.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	return firstVisit{refuseProbes(t, held), release}
}

// probe runs code before the service worker takes the page over, after that, and offline.
func (v firstVisit) probe(p prober, server *httptest.Server, waitCached func()) {
	p.everyLanguage("before")
	close(v.release)
	waitCached()
	p.javaScript("old-spare")
	p.storage()
	stopServer(server)
	p.javaScript("offline-spare")
	p.javaScript("offline")
}

// probeFirstVisit is the test of a first visit for a browser other than Chromium.
func (b *tab) probeFirstVisit() {
	visit := newFirstVisit(b.t)
	server := serve(b.t, visit)
	p := prober{site: server.URL, other: otherOrigin(b.t), check: func(code, status, part string) {
		b.check(code, status)
		b.waitText("code-result", part)
	}}
	b.resize(1366, 768)
	b.visit(server.URL + "/app/#view=check")
	visit.probe(p, server, func() { b.waitFor(`navigator.serviceWorker.controller?.state === "activated"`) })
	b.visit(server.URL + "/app/#view=check")
	p.everyLanguage("second-visit")
}

// openProber opens Your code in Chromium.
func openProber(t *testing.T, opts ...option) (*page, prober) {
	other := otherOrigin(t)
	p := open(t, "view=check", opts...)
	p.allowErrors("Content Security Policy")
	return p, prober{check: p.check, site: p.server.URL, other: other}
}

func TestCodeIsContainedOnAFirstVisit(t *testing.T) {
	visit := newFirstVisit(t)
	p, code := openProber(t, servedBy(visit, "/app/"))
	p.allowErrors("fetching the script")
	visit.probe(code, p.server, p.waitCached)
	p.reload()
	code.everyLanguage("second-visit")
}

func TestCodeIsContainedOnAFirstVisitInFirefox(t *testing.T) {
	f := startFirefox(t)
	f.allowed = "Content-Security-Policy"
	b := &tab{driver: f, t: t, name: "firefox", limit: waitLimit}
	b.probeFirstVisit()
}

func TestCodeIsContainedUnderTheBinary(t *testing.T) {
	_, code := openProber(t, servedBy(refuseProbes(t, bundle(t)), "/"))
	code.everyLanguage("binary")
	code.storage()
}

// Browsers trust 127.0.0.1, so the test removes what plain HTTP lacks.
func TestCodeIsContainedOverPlainHTTPAndPythonIsDownloadedOnce(t *testing.T) {
	var downloads atomic.Int32
	site := uncached(refuseProbes(t, staticHost(t)))
	counted := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/pyodide.asm.wasm") {
			downloads.Add(1)
		}
		site.ServeHTTP(w, r)
	})
	p, code := openProber(t, servedBy(counted, "/app/"), withoutServiceWorker,
		script("delete globalThis.caches; Object.defineProperty(self, 'isSecureContext', {value: false})"))
	code.everyLanguage("plain")

	// Stopping a check ends Python's worker, so the next check starts another.
	p.write("def canJump(a):\n    return sum(range(10**12)) > 0")
	p.click("code-run")
	p.waitText("code-progress", "Finding the function")
	p.click("code-run")
	p.waitText("#result", "Stopped")
	code.python("restarted")
	if n := downloads.Load(); n != 1 {
		t.Errorf("Python was downloaded %d times", n)
	}
}
