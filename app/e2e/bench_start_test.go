package e2e

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// floorSite returns the empty go-app, as its makers release it, in our page.
func floorSite(b *testing.B) http.Handler { return buildWith(b, "-main", "./app/e2e/testdata/floor") }

// A download is the kilobytes of the files that a site needs before it answers.
type download struct {
	plain   float64
	gzip    float64
	built   float64 // as the server of make build sends them
	release float64 // as make dist compresses them
}

func downloadOf(b *testing.B, site http.Handler) (d download) {
	for _, path := range []string{"/", "/wasm_exec.js", "/app.wasm"} {
		get := func(encoding string) []byte {
			request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
			request.Header.Set("Accept-Encoding", encoding)
			site.ServeHTTP(answer, request)
			return answer.Body.Bytes()
		}
		// A whole release would take minutes, most of them for Python and Go.
		var best bytes.Buffer
		w := brotli.NewWriterOptions(&best, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
		_, err := w.Write(get(""))
		if err := errors.Join(err, w.Close()); err != nil {
			b.Error(err)
		}
		d.plain += float64(len(get(""))) / 1e3
		d.gzip += float64(len(get("gzip"))) / 1e3
		d.built += float64(len(get("br"))) / 1e3
		d.release += float64(best.Len()) / 1e3
	}
	return d
}

func BenchmarkBytes(b *testing.B) {
	var (
		ours, empty download
		both        sync.WaitGroup
	)
	app, floor := buildWith(b), floorSite(b)
	both.Go(func() { ours = downloadOf(b, app) })
	both.Go(func() { empty = downloadOf(b, floor) })
	both.Wait()
	ratio(b, "bytes until the app answers, from `make dist`", "kB", ours.release, empty.release, 1.1)
	compared(b, "the same from `make build`", "kB", ours.built, empty.built)
	compared(b, "the same with gzip", "kB", ours.gzip, empty.gzip)
	compared(b, "the same without compression", "kB", ours.plain, empty.plain)
}

func BenchmarkWarmStart(b *testing.B) {
	var (
		pages  []*page
		starts [2][]float64
	)
	for _, site := range []http.Handler{bundle(b), floorSite(b)} {
		p := open(b, "", script(stopwatch), servedBy(site, "/"), inProfile)
		p.waitCached()
		call(p, network.Disable, cdp.Empty{}) // or DevTools copies every response
		pages = append(pages, p)
	}
	for range 61 {
		for i, p := range pages {
			call(p, cdppage.BringToFront, cdp.Empty{})
			time.Sleep(time.Second)          // the browser is still busy with the page before
			run(p, chromedp.Navigate(p.url)) // not visit, whose polling would compete with the start
			starts[i] = append(starts[i], eval[float64](p, "bench.ready"))
			run(p, chromedp.Navigate("about:blank")) // so that it does not compete with the others
		}
	}
	ratio(b, "warm start", "ms", median(starts[0]), median(starts[1]), 1.25)
}
