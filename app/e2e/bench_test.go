package e2e

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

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
			ratio(b, "text to verdict, 10⁶ cells", "ms", got[0], got[1], 2)
			report(b, "the same, until the cells are drawn", "ms", got[2])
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
}

func BenchmarkMillion(b *testing.B) {
	p := open(b, million+"&algo=coverage", script(stopwatch))
	report(b, "edit to verdict, 10⁶ cells", "ms", eval[float64](p, "bench.edits(40)"))
	report(b, "slowest seek in Coverage, 10⁶ cells", "ms", eval[float64](p, "bench.seeks()"))
	report(b, "a CSV file to verdict, 10⁶ rows", "ms", eval[float64](p, "bench.tableToVerdict(999999)"))
}
