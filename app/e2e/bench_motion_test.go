package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func BenchmarkMotion(b *testing.B) {
	for _, c := range []struct{ name, hash string }{{"5 cells", "nums=2,3,1,1,4"}, {"10⁶ cells", million}} {
		p := open(b, c.hash, phone, script(stopwatch))
		p.waitCached()
		p.waitFor(element("ball") + `.hasAttribute("data-cell")`)
		call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
		var idle, way, run, drag []float64
		for range 3 {
			idle = append(idle, eval[float64](p, "bench.idleFrames()"))
			way = append(way, eval[float64](p, "bench.wayFrames()"))
			run = append(run, eval[float64](p, "bench.runFrames()"))
			drag = append(drag, eval[float64](p, "bench.dragFrames()"))
		}
		what := func(during string) string { return fmt.Sprintf("time between frames %s, %s", during, c.name) }
		ratio(b, what("of the ball's way"), "ms", median(way), median(idle), 1.25)
		ratio(b, what("while a run plays"), "ms", median(run), median(idle), 1.25)
		compared(b, what("of a drag"), "ms", median(drag), median(idle))
	}
}

func BenchmarkRace(b *testing.B) {
	for _, c := range []struct{ name, hash string }{{"24 cells", ""}, {"1,000 ones", "gen=ones&n=1000&"}} {
		p := open(b, c.hash+"view=compare", phone, script(stopwatch))
		p.waitCached()
		p.waitAttr("chart", "aria-busy", "false")
		call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
		idle := eval[float64](p, "bench.idleFrames()")
		race := eval[float64](p, "bench.raceFrames()")
		ratio(b, "time between frames of the race, "+c.name, "ms", race, idle, 1.25)
	}
}
