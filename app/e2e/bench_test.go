package e2e

import (
	_ "embed"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/web"
)

// These benchmarks print rows of the table in docs/performance.md.
// Each measures in the page and runs once: use `make bench`.

//go:embed testdata/bench.js
var stopwatch string

const million = "gen=ones&n=1000000"

var header sync.Once

// row prints a figure beside its baseline and its target, if it has them.
// A missed target fails the benchmark.
func row(b *testing.B, what, figure, baseline, target string, met bool) {
	header.Do(func() { fmt.Println("\n| what | measured | baseline | target | |\n| --- | --- | --- | --- | --- |") })
	verdict := map[bool]string{true: "met", false: "MISSED"}[met]
	fmt.Printf("| %s | %s | %s | %s | %s |\n", what, figure, baseline, target, verdict)
	if !met {
		b.Errorf("%s: %s misses the target %s", what, figure, target)
	}
}

// ratio prints a figure that may be at most limit times its baseline.
func ratio(b *testing.B, what, unit string, got, base, limit float64) {
	row(b, what, fmt.Sprintf("%.1f %s (%.2f×)", got, unit, got/base), fmt.Sprintf("%.1f %s", base, unit),
		fmt.Sprintf("≤ %g×", limit), got <= limit*base)
}

// under prints a figure that must stay under a limit.
func under(b *testing.B, what, unit string, got, limit float64) {
	row(b, what, fmt.Sprintf("%.1f %s", got, unit), "", fmt.Sprintf("< %g %s", limit, unit), got < limit)
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }

func buildWith(b *testing.B, flags ...string) *web.Bundle {
	sharedBrowser(b)
	built, err := web.Build(b.Context(), flags...)
	if err != nil {
		b.Fatal(err)
	}
	return built
}

// A counted is a handler that counts the bytes of the bodies that it sends.
type counted struct {
	http.Handler
	bytes, wasms atomic.Int64
}

type countingWriter struct {
	http.ResponseWriter
	bytes int64
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.bytes += int64(len(p))
	return w.ResponseWriter.Write(p)
}

func (c *counted) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	cw := &countingWriter{ResponseWriter: w}
	c.Handler.ServeHTTP(cw, r)
	if c.bytes.Add(cw.bytes); r.URL.Path == "/app.wasm" && cw.bytes > 0 {
		c.wasms.Add(1)
	}
}

func BenchmarkVisit(b *testing.B) {
	var (
		servers [2]*counted
		pages   [2]*page
		starts  [2][]float64
	)
	for i, main := range []string{"./app/wasm", "./app/e2e/testdata/floor"} {
		servers[i] = &counted{Handler: buildWith(b, "-quality", "11", "-main", main)}
		pages[i] = open(b, "", script(stopwatch), servedBy(servers[i], "/"), inProfile)
		pages[i].waitCached()
		call(pages[i], network.Disable, cdp.Empty{}) // or DevTools copies every response
	}
	ratio(b, "bytes of a first visit", "kB", float64(servers[0].bytes.Load())/1e3, float64(servers[1].bytes.Load())/1e3, 1.3)
	row(b, "downloads of the wasm", fmt.Sprint(servers[0].wasms.Load()), "", "1", servers[0].wasms.Load() == 1)
	for range 31 {
		for i, p := range pages {
			call(p, cdppage.BringToFront, cdp.Empty{})
			time.Sleep(time.Second)          // the browser is still busy with the page before
			run(p, chromedp.Navigate(p.url)) // not visit, whose polling would compete with the start
			starts[i] = append(starts[i], eval[float64](p, "bench.ready"))
			run(p, chromedp.Navigate("about:blank")) // so that it does not compete with the other
		}
	}
	ratio(b, "warm start", "ms", median(starts[0]), median(starts[1]), 1.3)
}

func BenchmarkText(b *testing.B) {
	var times, memory []float64
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		p := open(b, "", script(stopwatch))
		got := eval[[]float64](p, fmt.Sprintf("bench.textToVerdict(%d)", n))
		times, memory = append(times, got[0]), append(memory, eval[float64](p, "bench.megabytes()"))
		if n == 1_000_000 {
			ratio(b, "text to verdict, 10⁶ cells", "ms", got[0], got[1], 1.6)
		}
	}
	for _, growth := range []struct {
		what, unit string
		of         []float64
	}{{"text to verdict", "ms", times}, {"wasm memory", "MB", memory}} {
		v := growth.of
		row(b, growth.what+" at 10⁴, 10⁵, 10⁶ cells", fmt.Sprintf("%.0f, %.0f, %.0f %s", v[0], v[1], v[2], growth.unit),
			"", "≤ 10× each time", v[1] <= 10*v[0] && v[2] <= 10*v[1])
	}
}

func BenchmarkCanJump(b *testing.B) {
	p := open(b, "", script(stopwatch), servedBy(buildWith(b, "-quality", "0", "-main", "./app/e2e/testdata/canjump"), "/"))
	wasm := func(shape gen.Shape, n int) float64 {
		return eval[float64](p, fmt.Sprintf("bench.wasmLoop(%q, %d)", shape, n))
	}
	for _, shape := range []gen.Shape{gen.Ones, gen.Random} {
		plain := math.Inf(1)
		for _, typed := range []bool{false, true} {
			p.reload()
			plain = min(plain, eval[float64](p, fmt.Sprintf("bench.plainLoop(%q, 1e7, %v)", shape, typed)))
		}
		got := wasm(shape, 1e7)
		row(b, "`CanJump`, 10⁷ cells, "+string(shape), fmt.Sprintf("%.1f ms (%.2f× as fast)", got, plain/got),
			fmt.Sprintf("%.1f ms", plain), "≥ 1.3× as fast", plain >= 1.3*got)
	}
	worst := 0.0
	for _, shape := range gen.Shapes() {
		var ratios []float64
		for range 3 { // the sizes take turns, since the machine's speed drifts
			ratios = append(ratios, wasm(shape, 1e7)/wasm(shape, 5e6))
		}
		worst = max(worst, median(ratios))
	}
	row(b, "`CanJump` on twice the cells, worst shape", fmt.Sprintf("%.1f×", worst), "", "linear: < 3×", worst < 3)
}

func BenchmarkMillion(b *testing.B) {
	p := open(b, "gen=ones&n=100", script(stopwatch))
	small := eval[[]float64](p, "bench.frames()")
	p.visit(million)
	large := eval[[]float64](p, "bench.frames()")
	ratio(b, "a frame at 10⁶ cells, against 100", "ms", large[0], small[0], 1.5)
	under(b, "95% of those frames", "ms", large[1], 16)

	var starts []float64
	for range 5 {
		p.visit(million)
		starts = append(starts, eval[float64](p, "bench.longestTask()"))
	}
	under(b, "longest task in a start from a link to 10⁶ cells (0: under 50 ms)", "ms", median(starts), 100)
	under(b, "edit to verdict, 10⁶ cells", "ms", eval[float64](p, "bench.edits(200)"), 50)
	under(b, "a full play at top speed, 10⁶ cells", "s", eval[float64](p, "bench.playAll()")/1000, 10)
	under(b, "wasm memory after 200 edits and a full play", "MB", eval[float64](p, "bench.megabytes()"), 150)
	var rounds [4]float64 // from the second, since the first may end before the heap has reached its limit
	for i := range rounds {
		p.exec("bench.edits(200).then(bench.playAll)")
		rounds[i] = eval[float64](p, "bench.megabytes()")
	}
	ratio(b, "the same after five such rounds, against two", "MB", rounds[3], rounds[0], 1.1)

	seek := 0.0
	for _, id := range []string{"longest", "ranges", "coverage", "goal"} {
		seek = max(seek, eval[float64](p, fmt.Sprintf("bench.seeks(%q)", id)))
	}
	under(b, "slowest seek, four linear approaches, 10⁶ cells", "ms", seek, 250)
	under(b, "longest task in those edits, plays and seeks (0: under 50 ms)", "ms", eval[float64](p, "bench.longestTask()"), 100)
}

func BenchmarkYourCode(b *testing.B) {
	p := open(b, "gen=ones&n=33&view=check", script(stopwatch))
	// timed returns the median time from a click on a button until an element appears.
	timed := func(code, button, awaited string) float64 {
		var times []float64
		for i := range 6 {
			p.write(code + strings.Repeat("\n", i+1))
			p.waitHidden(awaited)
			times = append(times, eval[float64](p, fmt.Sprintf("bench.clickUntil(%s, %q)", element(button), css(awaited))))
		}
		return median(times[1:]) // the first loads the runtime
	}
	const fresh = ":not(:has(.row > .hint))"
	for _, c := range []struct {
		language trace.Language
		limit    float64
	}{{trace.Python, 2000}, {trace.JavaScript, 1000}} {
		right, wrong := source.Listing("coverage", c.language), source.Listing("longest", c.language)
		under(b, "a right solution passes, "+c.language.String(), "ms", timed(right, "code-run", "[data-status=pass]"+fresh), c.limit)
		under(b, "a wrong one gets its array, "+c.language.String(), "ms", timed(wrong, "code-run", "[data-status=wrong]"+fresh), 1000)
		under(b, "a 100-step trace is on the stage, "+c.language.String(), "ms", timed(right, "code-trace", ".run-status .pill"), 300)
	}
}
