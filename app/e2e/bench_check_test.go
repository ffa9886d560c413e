package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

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
	call(p, cdppage.BringToFront, cdp.Empty{})
	p.write(code)
	p.waitHidden(awaited)
	return eval[float64](p, fmt.Sprintf("bench.clickUntil(%s, %q)", element(button), css(awaited)))
}

// medianClicks returns for each page the median of that time. The pages take turns, and their first
// turn only loads the runtime.
func medianClicks(code, button, awaited string, pages ...*page) (medians []float64) {
	times := make([][]float64, len(pages))
	for round := range 8 {
		for i, p := range pages {
			times[i] = append(times[i], p.timeClick(code+strings.Repeat("\n", round+1), button, awaited))
		}
	}
	for _, of := range times {
		medians = append(medians, median(of[1:]))
	}
	return medians
}

// timeWhy returns the median time from a click on Why? until an element appears.
func (p *page) timeWhy(l *lang.Language, awaited string) float64 {
	var times []float64
	for i := range 5 {
		p.check(solution(p.t, l.ID+"/wrong-fifteen-lines")+strings.Repeat("\n", i), "wrong", "")
		click := fmt.Sprintf("bench.clickUntil(%s, %q)", element("code-why"), awaited)
		times = append(times, eval[float64](p, click))
		p.waitVisible(endedReason)
	}
	return median(times)
}

func BenchmarkYourCode(b *testing.B) {
	const link, passed = "gen=ones&n=33&view=check", "[data-status=pass]" + fresh
	p, old := open(b, link, script(stopwatch)), open(b, link, script(stopwatch), servedBy(release(b, second), "/"))
	var pass float64
	for _, language := range []*lang.Language{lang.Python, lang.JavaScript} {
		name := language.Name
		right, wrong := listing.Text("coverage", language), listing.Text("longest", language)
		passes := medianClicks(right, "code-run", passed, p, old)
		pass = passes[0]
		ratio(b, "a right solution passes, against "+second+", "+name, "ms", pass, passes[1], 0.6)
		ratio(b, "Run, against a pass, "+name, "ms", medianClicks(right, "code-try", tried, p)[0], pass, 0.5)
		report(b, "a wrong one gets its array, "+name, "ms",
			medianClicks(wrong, "code-run", "[data-status=wrong]"+fresh, p)[0])
		reason, change := p.timeWhy(language, shownReason), p.timeWhy(language, endedReason)
		ratio(b, "a reason for a 15-line solution, against a pass, "+name, "ms", reason, pass, 2)
		report(b, "the search for its change has ended, "+name, "ms", change)
		p.click("own-array")
		report(b, "a 100-step trace is on the stage, "+name, "ms",
			medianClicks(right, "code-trace", ".run-status .pill", p)[0])
	}
	java := medianClicks(listing.Text("coverage", lang.Java), "code-run", passed, p)[0]
	ratio(b, "a right solution passes, Java against JavaScript", "ms", java, pass, 1.5)
	ratio(b, "Run, against a pass, Java", "ms",
		medianClicks(listing.Text("coverage", lang.Java), "code-try", tried, p)[0], java, 0.5)
}

func BenchmarkGo(b *testing.B) {
	const passed = "[data-status=pass]" + fresh
	p := open(b, "gen=ones&n=33&view=check", script(stopwatch))
	python := medianClicks(listing.Text("coverage", lang.Python), "code-run", passed, p)[0]
	right := listing.Text("coverage", lang.Go)
	report(b, "the first pass, with the download and the start, Go", "ms", p.timeClick(right, "code-run", passed))
	pass := medianClicks(right, "code-run", passed, p)[0]
	ratio(b, "a right solution passes, Go against Python", "ms", pass, python, 3)
	report(b, "Run, Go", "ms", medianClicks(right, "code-try", tried, p)[0])
	report(b, "a reason for a 15-line solution, Go", "ms", p.timeWhy(lang.Go, shownReason))
	report(b, "the search for its change has ended, Go", "ms", p.timeWhy(lang.Go, endedReason))
}
