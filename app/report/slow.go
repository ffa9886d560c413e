package report

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/text"
)

// rightButSlow returns the title of slow code. It says so if the code has finished none of the longest arrays.
func rightButSlow(r grade.Report) string {
	if r.Longest < r.Checked.Problem.MaxCells/2 {
		return "Right up to " + text.Count(r.Longest, "cell") + ", but too slow"
	}
	return "Right, but too slow"
}

func advice(growth judge.Growth) string {
	if growth == judge.Exponential {
		return " A judge may still accept quadratic code, but this is much slower. An interviewer will ask for better."
	}
	return " A judge may still accept quadratic code, but an interviewer will ask for better."
}

// rightSoFar says that the answers were right, before a pattern says why the code is slow.
func rightSoFar(r grade.Report, pattern string, numbers ...int) text.Text {
	if r.Right > 0 {
		pattern = "Its answers were right on the " + text.Count(r.Right, "array") + " that it finished. " + pattern
	}
	return text.Say(pattern, numbers...)
}

func stillRunning(r grade.Report, cells, steps int) string {
	return onArray(r, cells) + " it was still running after " + text.Count(steps, "step") + "."
}

func unfinished(r grade.Report, c judge.Unfinished) (title string, sentences text.Text) {
	switch running := stillRunning(r, c.Cells, c.Steps); {
	case c.OutOfMemory:
		return "It did not finish",
			rightSoFar(r, onArray(r, c.Cells)+" it allocated more memory than one call may here.")
	case r.Growth != judge.Linear:
		return rightButSlow(r), rightSoFar(r, running+advice(r.Growth))
	default:
		const doubt = " Does it try every jump from every cell, or does a loop never end?"
		return "It did not finish", rightSoFar(r, running+doubt+advice(r.Growth))
	}
}

func stepsGrow(r grade.Report, c judge.StepsGrow) text.Text {
	how := "like n²"
	if r.Growth == judge.Exponential {
		how = "exponentially"
	} else if c.Large.Times >= 32*c.Small.Times { // on four times the cells, n² gives 16 times the steps
		how = "faster than n²"
	}
	where := r.Shape.Name + ", such as {k " + text.Array(r.Nums, len(r.Nums)) + "}"
	return rightSoFar(r, "But its work grows {c "+how+"} on "+where+": it took # steps on # cells, and # on #."+
		advice(r.Growth), c.Small.Times, c.Small.Cells, c.Large.Times, c.Large.Cells)
}

func hotLine(h *judge.HotLine) text.Text {
	if h.InBuiltin {
		return text.Say("{c Line #} does most of that work, inside a built-in that goes through a list each time, "+
			"as a slice, a copy or a search does. Each entry that it goes through counts as a step.", h.Line)
	}
	why := text.Say("It runs many times for each cell, so it repeats work that was done before.")
	switch {
	case h.OuterLoop > 0:
		why = text.Say("This loop starts over for each turn of the loop on line #.", h.OuterLoop)
	case h.IsLoop:
		why = text.Say("This loop takes many turns for each cell, so it repeats work that was done before.")
	}
	return slices.Concat(text.Say("{c Line #} runs most: # times on # cells, and # times on #. ",
		h.Line, h.Small.Times, h.Small.Cells, h.Large.Times, h.Large.Cells), why)
}
