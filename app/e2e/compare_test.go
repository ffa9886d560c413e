package e2e

import "testing"

func TestRace(t *testing.T) {
	p := open(t, "view=compare")
	p.waitAttr("lane-coverage", "data-reads", "24")
	p.waitText("lane-coverage", "0 cells read")
	p.click("play")
	p.waitVisible("[data-testid=lane-cells] .moving")
	p.waitText("lane-coverage", "★")
	p.waitText("lane-longest", "false: wrong")
	p.follow("gen=ones&n=200&view=compare")
	p.waitText("race-note", "does not show")
	p.waitAttr("lane-table", "data-reads", "19900")
	p.waitAttr("lane-coverage", "data-answer", "true")
	p.click("end")
	p.waitText("lane-table", "19,900 cells read")

	p.fill("array-input", "2 2 0 0")
	p.click("end")
	p.waitText("lane-longest", "false: wrong")
	p.click("lane-longest")
	p.waitAttr("narration", "data-answer", "false")
}

func TestChartAndMistakes(t *testing.T) {
	p := open(t, "view=compare")
	p.click("numbers")
	p.waitText("growth-table", "499,500")
	p.waitText("chart", "logarithmic")
	p.waitText("growth-table", "> ")
	p.click("linear")
	p.waitText("growth-table", "4,005")

	p.click("show-mistakes")
	p.click("show-race")
	p.waitFor(element("array-input") + `.value.startsWith("[2, 11")`)
	p.click("show-mistakes")
	p.click("mistake-6")
	p.waitText("mistake", "t + nums[t]")
	needEditor(t)
	p.click("trace-mistake")
	p.waitArray("[4, 2, 0, 0, 1, 0]")
	p.click("end")
	p.waitAttr("narration", "data-answer", "false")
}
