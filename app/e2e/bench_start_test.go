package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const floor = "./app/e2e/testdata/floor"

// bytesToAnswer returns the kilobytes of the files that a site needs before it answers, as make dist compresses them.
func bytesToAnswer(site http.Handler) (kB float64) {
	for _, path := range []string{"/", "/wasm_exec.js", "/app.wasm"} {
		request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "br")
		site.ServeHTTP(answer, request)
		kB += float64(answer.Body.Len()) / 1e3
	}
	return kB
}

func BenchmarkBytes(b *testing.B) {
	ours := bytesToAnswer(buildWith(b, "-quality", "11"))
	released := bytesToAnswer(buildWith(b, "-quality", "11", "-main", floor))
	patched := bytesToAnswer(buildWith(b, "-quality", "11", "-main", floor, "-optimise"))
	ratio(b, "bytes until the app answers, against the empty go-app as released", "kB", ours, released, 1.1)
	compared(b, "the same, against the empty go-app with our patches", "kB", ours, patched)
}

func BenchmarkWarmStart(b *testing.B) {
	var (
		pages  []*page
		starts [2][]float64
	)
	for _, site := range []http.Handler{bundle(b), buildWith(b, "-main", floor)} {
		p := open(b, "", script(stopwatch), servedBy(site, "/"), inProfile)
		p.waitCached()
		call(p, network.Disable, cdp.Empty{}) // or DevTools copies every response
		pages = append(pages, p)
	}
	for range 21 {
		for i, p := range pages {
			call(p, cdppage.BringToFront, cdp.Empty{})
			time.Sleep(time.Second)          // the browser is still busy with the page before
			run(p, chromedp.Navigate(p.url)) // not visit, whose polling would compete with the start
			starts[i] = append(starts[i], eval[float64](p, "bench.ready"))
			run(p, chromedp.Navigate("about:blank")) // so that it does not compete with the others
		}
	}
	ratio(b, "warm start, against the empty go-app", "ms", median(starts[0]), median(starts[1]), 1.25)
}
