package report

import (
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/text"
)

func passed(r grade.Report, c judge.Passed) (title string, sentences text.Text) {
	title, pattern := "Passed", "Right on all # arrays."
	if c.UpTo > 0 {
		title, pattern = "Passed up to "+text.Count(c.UpTo, "cell"), "Right on all # arrays of up to that length."
	}
	return title, append(text.Say(pattern, r.Right), countedGrowth(r.Score)...)
}

// countedGrowth compares the growth of some code's steps with that of the greedy solution, if they were counted.
// The greedy solution takes one step for each cell.
func countedGrowth(s *judge.Score) text.Text {
	if s == nil || s.Steps.Small.Times == 0 {
		return nil
	}
	small, large := s.Steps.Small, s.Steps.Large
	tenths := (10*large.Times + small.Times/2) / small.Times
	factor := text.Number(tenths/10) + "." + text.Number(tenths%10)
	growth := large.Cells / small.Cells
	return text.Say(" On # times the cells it took {r "+factor+" times} the steps (#, then #). "+
		"For the greedy solution it is {r # times}.", growth, small.Times, large.Times, growth)
}

func tried(c judge.Passed, r grade.Report) text.Text {
	p := r.Checked.Problem
	arrays := "Every array of up to 4 cells with values to 7, " +
		"and of 5 or 6 cells whose jumps land at most one past the end. "
	if c.Sampled {
		arrays = "A sample of the small arrays, since each call takes many steps. "
	}
	arrays += "The examples, tricky and random arrays, routes among decoys, long runs of zeros or ones, " +
		"and # shapes on which some solutions are slow. "
	if c.TriedOwn {
		arrays += "Your own array. "
	}
	arrays += "Answers count only within the problem's limits: at most # cells, with values up to #."
	if p.OnlyReachable {
		arrays += " As on a judge, every array can be crossed."
	}
	if r.Program.Language.AddTypes != nil {
		arrays += " The types in the code were not checked."
	}
	return text.Say(arrays, len(p.Shapes()), p.MaxCells, p.MaxValue)
}
