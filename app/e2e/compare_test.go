package e2e

import "testing"

func TestRace(t *testing.T) {
	p := open(t, "view=compare")
	p.click("preset-2")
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
	p.waitText("chart", "logarithmic")
	p.waitText("growth-table", "> ")
	p.click("linear")
	p.waitText("growth-table", "4,005")

	p.click("show-mistakes")
	p.click("mistake-6")
	p.waitText("mistake", "t + nums[t]")
	p.click("trace-mistake")
	p.waitArray("[4, 2, 0, 0, 1, 0]")
	p.click("end")
	p.waitAttr("narration", "data-answer", "false")
}

func TestCheckedCodeGetsALane(t *testing.T) {
	p := open(t, "nums=2,0,0&view=check")
	p.check("function canJump(a) { for (const v of a) if (!v) return false; return true }", "wrong", "")
	p.click("view-compare")
	p.waitAttr("lane-yours", "data-reads", "2")
	p.fill("array-input", "1 1 1")
	p.waitAttr("lane-yours", "data-answer", "true")
	p.click("lane-yours")
	p.waitAttr("variables", "data-line", "1")
}
