package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// A HotLine is the line of slow code that runs most. It starts a loop or a function, since only those take steps.
type HotLine struct {
	Line         int
	Small, Large Count
	IsLoop       bool
	OuterLoop    int  // the line of the loop around that loop, or 0
	InBuiltin    bool // the line's count grows no faster than the array, so the work is inside a built-in
}

// findHotLine adds to a slow verdict the line that runs most, if that explains the growth.
func (j *judge) findHotLine(v *Verdict) {
	probe := growthProbes[slices.IndexFunc(growthProbes, func(p growthProbe) bool { return p.growth == v.Growth })]
	profile := func(n int) []int {
		return j.Do(runner.Command{Op: runner.Profile, Arrays: [][]int{v.Shape.Make(n)}, Limit: largeLimit}).Lines
	}
	small, large := profile(probe.small), profile(probe.large)
	if len(large) == 0 || slices.Max(large) == 0 || slices.Max(large) > largeLimit.Steps/2 {
		return // the call may have been stopped, so its counts are not whole
	}
	line := slices.Index(large, slices.Max(large))
	small = append(small, make([]int, len(large))...)
	hot := &HotLine{Line: line, Small: Count{probe.small, small[line]}, Large: Count{probe.large, large[line]}}
	ownSteps := 0 // any others were taken inside built-ins
	for _, count := range large {
		ownSteps += count
	}
	counted, _ := v.Cause.(StepsGrow)
	_, timed := v.Cause.(TimeGrows)
	switch {
	case 2*large[line] > probe.ratio*small[line]:
		hot.findLoop(syntax.Parse(j.Language, j.Code))
		v.Line, v.HotLine = line, hot
	case timed, counted.Large.Times > 2*ownSteps:
		// "seen.includes(i)" in a loop is quadratic, though no line runs more than n times.
		hot.InBuiltin = true
		v.HotLine = hot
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
