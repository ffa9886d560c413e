package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// waitLimit bounds every wait. Only a failing test uses it up.
const waitLimit = 30 * time.Second

// A page is a browser tab with its own storage and its own server.
//
// Its methods wait for what they need and end the test if it does not come.
// An error on the console fails the test too. A selector is a data-testid if
// it is one lower-case word with hyphens, other than html and body, and CSS
// otherwise.
type page struct {
	t         testing.TB
	ctx       context.Context
	server    *httptest.Server
	url       string // of the app, with a final slash
	touch     bool
	touchTime float64  // of the latest tap, in seconds
	allowed   []string // see allowErrors
}

type settings struct {
	width, height int64
	touch         bool
	media         []*emulation.MediaFeature
	scripts       []string
	handler       http.Handler
	path          string
	profile       bool
}

// An option changes how a page is set up. The default is a light desktop of 1366×768.
type option func(*settings)

func viewport(width, height int64) option {
	return func(s *settings) { s.width, s.height = width, height }
}

// touch emulates a touch screen: click taps, and drag moves a finger.
func touch(s *settings) { s.touch = true }

func phone(s *settings) { s.width, s.height, s.touch = 390, 844, true }

// media emulates a media feature, such as prefers-reduced-motion.
func media(name, value string) option {
	return func(s *settings) { s.media = append(s.media, &emulation.MediaFeature{Name: name, Value: value}) }
}

var dark = media("prefers-color-scheme", "dark")

// script runs js in every document, before the document's own scripts.
func script(js string) option { return func(s *settings) { s.scripts = append(s.scripts, js) } }

// servedBy replaces the server with h, which has the app at path.
func servedBy(h http.Handler, path string) option {
	return func(s *settings) { s.handler, s.path = h, path }
}

// inProfile uses the browser's lasting profile. The default is a private
// context, in which no app can be installed.
func inProfile(s *settings) { s.profile = true }

// open returns a page that shows the app, ready for input, at the link hash
// (the part after "#", or "").
func open(t testing.TB, hash string, opts ...option) *page {
	t.Helper()
	p := newPage(t, opts...)
	p.visit(hash)
	return p
}

// newPage returns a page that is still blank.
func newPage(t testing.TB, opts ...option) *page {
	t.Helper()
	s := settings{width: 1366, height: 768, path: "/"}
	for _, opt := range append([]option{ownFonts(t)}, opts...) {
		opt(&s)
	}
	if s.handler == nil {
		s.handler = bundle(t)
	}
	isolation := []chromedp.ContextOption{chromedp.WithNewBrowserContext()}
	if s.profile {
		isolation = nil
	}
	server := serve(t, s.handler)
	p := &page{t: t, server: server, url: server.URL + s.path, touch: s.touch}
	p.attach(chromedp.NewContext(sharedBrowser(t), isolation...))
	p.resize(s.width, s.height)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: s.media})
	p.addScripts(s.scripts)
	return p
}

func (p *page) addScripts(scripts []string) {
	p.t.Helper()
	for _, js := range scripts {
		call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: js})
	}
}

// newTab opens the app at hash in a second tab, which shares p's storage and server.
func (p *page) newTab(hash string) *page {
	p.t.Helper()
	tab := &page{t: p.t, server: p.server, url: p.url}
	tab.attach(chromedp.NewContext(p.ctx))
	var s settings
	ownFonts(p.t)(&s)
	tab.addScripts(s.scripts)
	tab.visit(hash)
	return tab
}

// attach opens the tab of ctx and watches its console until the test ends.
func (p *page) attach(ctx context.Context, closeTab context.CancelFunc) {
	p.t.Helper()
	p.ctx = ctx
	p.t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		p.t.Fatal(err)
	}
	// Without this, only the tab opened last believes that it has the focus.
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})

	const endMarker = "the test has ended"
	watch, stop := context.WithCancel(ctx)
	console, collected := chromedp.Console(watch), make(chan []chromedp.ConsoleMessage)
	go func() {
		var messages []chromedp.ConsoleMessage
		for m, err := range console {
			if err != nil || m.Text == endMarker {
				break
			}
			messages = append(messages, m)
		}
		collected <- messages
	}()
	p.t.Cleanup(func() {
		// Messages keep their order, so none is missed once this one is in.
		defer stop()
		defer time.AfterFunc(waitLimit, stop).Stop()
		mark := chromedp.Evaluate[chromedp.Void]("console.debug(" + quote(endMarker) + ")")
		if _, err := chromedp.Run(watch, mark); err != nil {
			stop()
		}
		p.judge(<-collected)
	})
}

// judge fails the test for each unexpected error. A failed test also gets
// the other messages, among which is the stack of a Go panic.
func (p *page) judge(messages []chromedp.ConsoleMessage) {
	unexpected := func(m chromedp.ConsoleMessage) bool {
		return (m.Type == chromedp.ConsoleError || m.IsException()) &&
			!slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(m.Text, part) })
	}
	if slices.ContainsFunc(messages, unexpected) {
		p.t.Error("the console has errors")
	}
	if p.t.Failed() {
		for _, m := range messages {
			p.t.Logf("console %v %s", m, m.URL)
		}
	}
}

// allowErrors lets console errors pass that contain one of parts.
func (p *page) allowErrors(parts ...string) { p.allowed = append(p.allowed, parts...) }

// visit loads the app afresh at the link hash and waits until it is ready.
func (p *page) visit(hash string) {
	p.t.Helper()
	if hash != "" {
		hash = "#" + strings.TrimPrefix(hash, "#")
	}
	p.navigate(hash)
	p.waitReady()
}

// navigate loads ref, relative to the app, as a new document even if only
// the hash differs. It does not wait for the app.
func (p *page) navigate(ref string) {
	p.t.Helper()
	run(p, chromedp.Steps(chromedp.Navigate("about:blank"), chromedp.Navigate(p.url+ref)))
}

func (p *page) reload() {
	p.t.Helper()
	run(p, chromedp.Reload())
	p.waitReady()
}

// present starts Present from its menu.
func (p *page) present() {
	p.t.Helper()
	p.click("more")
	p.click("present")
}

func (p *page) waitReady() {
	p.t.Helper()
	p.waitFor(`document.querySelector("html[data-ready], [data-testid=crash][open]")`)
	if p.visible("crash") {
		p.t.Fatal("the app crashed")
	}
}

func (p *page) resize(width, height int64) {
	p.t.Helper()
	var opts []chromedp.EmulateViewportOption
	if p.touch {
		opts = append(opts, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(p, chromedp.EmulateViewport(width, height, opts...))
}

// run carries out a chromedp action on p.
func run[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	v, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return v
}

// call sends p a command of the DevTools protocol.
func call[P, R any](p *page, cmd cdp.Command[P, R], params P) R {
	p.t.Helper()
	return run(p, func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, cmd, params) })
}
