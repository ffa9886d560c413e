package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// A HotLine is the line of slow code whose steps grow most.
type HotLine struct {
	Line         int
	Small, Large Count
	IsLoop       bool
	OuterLoop    int  // the line of the loop around that loop, or 0
	InBuiltin    bool // most of its steps are those of a built-in, so the counts are not exact
}

// findHotLine adds to a slow verdict the line whose steps grow most, if that explains the growth.
func (j *judge) findHotLine(v *Verdict) {
	probe := growthProbes[slices.IndexFunc(growthProbes, func(p growthProbe) bool { return p.growth == v.Growth })]
	profile := func(n int) runner.Outcome {
		return j.Do(runner.Command{Op: runner.Profile, Arrays: [][]int{v.Shape.Make(n)}, Limit: largeLimit})
	}
	small, large := profile(probe.small), profile(probe.large)
	hot := &HotLine{Small: Count{Cells: probe.small}, Large: Count{Cells: probe.large}}
	hot.consider(small.Lines, large.Lines, false)
	if hot.Large.Times > largeLimit.Steps/2 {
		return // the call may have been stopped, so its counts are not whole
	}
	// A slice makes exponential code slower still, but is not its cause.
	if v.Growth == Polynomial {
		hot.consider(small.BuiltInLines, large.BuiltInLines, true)
	}
	if hot.Line == 0 || 2*hot.Large.Times <= probe.ratio*hot.Small.Times {
		return
	}
	hot.findLoop(syntax.Parse(j.Language, j.Code))
	v.Line, v.HotLine = hot.Line, hot
}

// consider moves to any line whose steps grow more than those of the current one.
func (h *HotLine) consider(small, large []int, inBuiltin bool) {
	small = append(small, make([]int, len(large))...)
	for line, steps := range large {
		if steps-small[line] > h.Large.Times-h.Small.Times {
			h.Line, h.Small.Times, h.Large.Times, h.InBuiltin = line, small[line], steps, inBuiltin
		}
	}
}

// findLoop looks for the innermost loop that starts on the line.
func (h *HotLine) findLoop(code *syntax.Code) {
	for _, s := range code.Statements {
		if code.Line(s.Span) != h.Line || !s.IsLoop() {
			continue
		}
		h.IsLoop = true
		if outer := s.OuterLoop(); outer != nil {
			h.OuterLoop = code.Line(outer.Span)
		}
	}
}
