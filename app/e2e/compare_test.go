package e2e

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/tour"
)

func TestRace(t *testing.T) {
	p := open(t, "view=compare")
	p.click("worst-ones")
	p.waitAttr("lane-table", "data-reads", "19900")
	p.waitAttr("lane-coverage", "data-answer", "true")
	p.click("end")
	p.waitText("lane-table", "19,900 cells read")

	p.fill("array-input", "2 2 0 0")
	p.click("play")
	p.waitText("lane-longest", "false: wrong")
	p.click("lane-longest")
	p.waitAttr("narration", "data-answer", "false")
}

func TestChartAndMistakes(t *testing.T) {
	p := open(t, "view=compare")
	p.click("numbers")
	p.waitText("growth-table", "499,500")
	p.waitText("chart", "stopped")
	p.waitText("growth-table", "> ")

	p.click("mistake-6")
	p.click("load-counterexample")
	p.waitArray("[4, 2, 0, 0, 1, 0]")
	p.waitText("mistake-6", "fooled")
	p.waitText("mistake", "on your array")
}

func TestWholeTourOnAPhone(t *testing.T) {
	p := open(t, "nums=7,7,7", phone)
	p.click("tour")
	for _, stop := range tour.Stops() {
		p.waitText("tour-card", stop.Name)
		p.waitAttr("tour-card", "data-done", "false")
		switch stop.Task {
		case tour.PlayToEnd, tour.RaceToEnd:
			p.click("end")
		case tour.OpenTheWay:
			p.click("#cell-3")
			p.click("cell-raise")
		case tour.BlockTheWay:
			p.click("#cell-0")
			p.fill("cell-value", "0")
		}
		p.waitAttr("tour-card", "data-done", "true")
		p.click("tour-next")
	}
	p.waitHidden("tour-card")
	p.waitArray("[7, 7, 7]")
}
