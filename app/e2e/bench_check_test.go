package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// fresh matches a result that is not from before the latest edit.
const fresh = ":not(:has(.row > .hint:not([data-testid])))"

// tried matches the cases of a Run that is not from before the latest edit.
const tried = "[data-testid=code-trial] > .cases:first-child"

// These match a reason as soon as it is shown, and once the search for its change has ended.
const (
	shownReason = "[data-testid=code-reason]"
	endedReason = shownReason + "[data-kind]"
)

// timeClick writes code, and returns the time from a click on a button until an element appears.
func (p *page) timeClick(code, button, awaited string) float64 {
	p.write(code)
	p.waitHidden(awaited)
	return eval[float64](p, fmt.Sprintf("bench.clickUntil(%s, %q)", element(button), css(awaited)))
}

// medianClick returns the median of that time, without the first, which may load the runtime.
func (p *page) medianClick(code, button, awaited string) float64 {
	var times []float64
	for round := range 8 {
		times = append(times, p.timeClick(code+strings.Repeat("\n", round+1), button, awaited))
	}
	return median(times[1:])
}

// timeWhy returns the median time from a click on Why? until a reason is shown.
func (p *page) timeWhy(l *lang.Language) float64 {
	var times []float64
	for i := range 5 {
		p.check(solution(p.t, l.ID+"/wrong-fifteen-lines")+strings.Repeat("\n", i), "wrong", "")
		click := fmt.Sprintf("bench.clickUntil(%s, %q)", element("code-why"), shownReason)
		times = append(times, eval[float64](p, click))
		p.waitVisible(endedReason)
	}
	return median(times)
}

func BenchmarkYourCode(b *testing.B) {
	const passed = "[data-status=pass]" + fresh
	p := open(b, "gen=ones&n=33&view=check", script(stopwatch))
	var python float64
	for _, l := range []*lang.Language{lang.Python, lang.JavaScript, lang.Java, lang.Go} {
		right := listing.Text("coverage", l)
		what, pass := l.Name+": a right solution passes", p.medianClick(right, "code-run", passed)
		if l == lang.Python {
			python = pass
		}
		if l == lang.Go {
			ratio(b, what+", against Python", "ms", pass, python, 3)
		} else {
			report(b, what, "ms", pass)
		}
		ratio(b, l.Name+": Run, against a pass", "ms", p.medianClick(right, "code-try", tried), pass, 0.5)
		if l != lang.Java { // it has no such sample, and shares its runner with JavaScript
			compared(b, l.Name+": a reason for 15 lines, against a pass", "ms", p.timeWhy(l), pass)
		}
	}
}
