package e2e

import (
	_ "embed"
	"fmt"
	"math"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/web"
	"github.com/jumpgame/jumpgame/web/command"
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
	if target == "" {
		verdict = ""
	}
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

// report prints a time, which has no target, since it depends on the machine.
func report(b *testing.B, what, unit string, got float64) {
	row(b, what, fmt.Sprintf("%.1f %s", got, unit), "", "", true)
}

// compared prints a figure against a baseline, without a target.
func compared(b *testing.B, what, unit string, got, base float64) {
	row(b, what, fmt.Sprintf("%.1f %s (%.2f×)", got, unit, got/base), fmt.Sprintf("%.1f %s", base, unit), "", true)
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }

// The commits of the releases that are baselines.
const first, second = "b573443", "eb8f9d8"

// release returns the site as it was at a commit. It needs the project's history.
func release(b *testing.B, commit string) http.Handler {
	source := b.TempDir()
	build := exec.Command("sh", "-c",
		`git -C ../.. archive "$1" | tar -xC "$2" && cd "$2" && go run ./app/site -out site`, "sh", commit, source)
	if _, err := command.Output(build, ""); err != nil {
		testenv.Skip(b, err)
	}
	return http.FileServer(http.Dir(filepath.Join(source, "site")))
}

func buildWith(b *testing.B, flags ...string) *web.Bundle {
	sharedBrowser(b)
	built, err := web.Build(b.Context(), flags...)
	if err != nil {
		b.Fatal(err)
	}
	return built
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

func BenchmarkTable(b *testing.B) {
	old := servedBy(release(b, first), "/")
	pages := []*page{open(b, "", script(stopwatch)), open(b, "", script(stopwatch), old)}
	var times [2][]float64
	for round := range 5 {
		for i, p := range pages {
			call(p, cdppage.BringToFront, cdp.Empty{})
			times[i] = append(times[i], eval[float64](p, fmt.Sprintf("bench.tableToVerdict(%d)", 1_000_000-round)))
		}
	}
	ratio(b, "a CSV of 10⁶ rows, against "+first, "ms", median(times[0]), median(times[1]), 1.5)
}

func BenchmarkCanJump(b *testing.B) {
	site := buildWith(b, "-quality", "0", "-main", "./app/e2e/testdata/canjump")
	p := open(b, "", script(stopwatch), servedBy(site, "/"))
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
	p := newPage(b, script(stopwatch))
	var starts []float64
	for range 5 {
		p.visit(million + "&algo=coverage")
		starts = append(starts, eval[float64](p, "bench.longestTask()"))
	}
	report(b, "longest task in a start from a link to 10⁶ cells (0: under 50 ms)", "ms", median(starts))
	report(b, "edit to verdict, 10⁶ cells", "ms", eval[float64](p, "bench.edits(200)"))
	report(b, "a full play at top speed, 10⁶ cells", "s", eval[float64](p, "bench.playAll()")/1000)
	memory := eval[float64](p, "bench.megabytes()")
	row(b, "wasm memory after 200 edits and a full play", fmt.Sprintf("%.1f MB", memory), "", "< 150 MB", memory < 150)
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
	report(b, "slowest seek, four linear approaches, 10⁶ cells", "ms", seek)
	longest := eval[float64](p, "bench.longestTask()")
	report(b, "longest task in those edits, plays and seeks (0: under 50 ms)", "ms", longest)
}
