package e2e

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/tour"
)

// waitInView waits until all of sel is in the window, without scrolling.
func (p *page) waitInView(sel string) {
	p.t.Helper()
	p.waitFor(`(box => scrollY === 0 && box.top >= -0.5 && box.bottom <= innerHeight + 0.5)(` +
		element(sel) + ".getBoundingClientRect())")
}

func TestWholeTourOnAShortPhone(t *testing.T) {
	p := open(t, "nums=7,7,7", phone, viewport(390, 664))
	p.click("tour")
	for _, stop := range tour.Stops() {
		if stop.Approach == "search" {
			p.click("tour-back")
			p.click("tour-detour")
		}
		p.waitText("tour-card", stop.Name)
		switch stop.Task {
		case tour.PlayToEnd:
			p.waitInView("play")
			p.click("end")
		case tour.OpenTheWay, tour.BlockTheWay:
			p.click("#cell-0")
			p.waitInView("cell-raise")
			p.drag("#cell-0", 0, map[tour.Task]float64{tour.OpenTheWay: -28, tour.BlockTheWay: 56}[stop.Task])
		case tour.Collapse:
			p.click("tour-next")
			p.waitText("stage", "coverage = 4")
		case tour.Read:
		}
		p.waitAttr("tour-card", "data-done", "true")
		if stop.Task == tour.Read {
			p.click("tour-detour")
		} else {
			p.click("tour-next")
		}
	}
	p.waitVisible("#code-editor")
	p.waitArray("[7, 7, 7]")
}

func TestTheTourKeepsItsPlace(t *testing.T) {
	p := open(t, "nums=7,7,7")
	p.click("tour")
	for range 4 {
		p.click("tour-next")
	}
	p.waitText("tour-card", "3 of 9")
	p.reload()
	p.waitText("tour-card", "3 of 9")
	for _, place := range []string{"2 of 9", "1 of 9"} {
		p.exec("history.back()")
		p.waitText("tour-card", place)
	}
	p.exec("history.back()")
	p.waitArray("[7, 7, 7]")
}
