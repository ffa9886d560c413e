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
		return "A judge may still accept quadratic code, but this is much slower. An interviewer will ask for better."
	}
	return "A judge may still accept quadratic code, but an interviewer will ask for better."
}

func stillRunning(r grade.Report, cells, steps int) string {
	return onArray(r, cells) + " it was still running after " + text.Count(steps, "step") + "."
}

// unfinished returns the title, and one sentence.
func unfinished(r grade.Report, c judge.Unfinished) (title string, sentence text.Text) {
	title, what := "It did not finish", " it took too many steps, and was stopped."
	if c.OutOfMemory {
		what = " it allocated more memory than one call may here."
	} else if r.Growth != judge.Linear {
		title = rightButSlow(r)
	}
	return title, text.Say(onArray(r, c.Cells) + what)
}

// stepsGrow says in one sentence how the work of slow code grows, on which arrays, and on which line.
func stepsGrow(r grade.Report, c judge.StepsGrow) text.Text {
	how := "like n²"
	if r.Growth == judge.Exponential {
		how = "exponentially"
	} else if c.Large.Times >= 32*c.Small.Times { // on four times the cells, n² gives 16 times the steps
		how = "faster than n²"
	}
	pattern := "Its work grows {c " + how + "} on " + r.Shape.Name
	switch {
	case r.HotLine == nil:
		return text.Say(pattern + ".")
	case r.HotLine.InBuiltin:
		return text.Say(pattern+", mostly in a built-in on {c line #}.", r.HotLine.Line)
	}
	return text.Say(pattern+", where {c line #} runs most.", r.HotLine.Line)
}

// slowFigures returns the counts behind a verdict on slow code, and what follows from them.
func slowFigures(r grade.Report) (paragraphs []text.Text) {
	counts := ""
	if r.Right > 0 {
		counts = "Its answers were right on the " + text.Count(r.Right, "array") + " that it finished. "
	}
	switch c := r.Cause.(type) {
	case judge.StepsGrow:
		paragraphs = append(paragraphs, text.Say(counts+"On arrays such as {k "+text.Array(r.Nums, len(r.Nums))+
			"} it took # steps on # cells, and # on #.", c.Small.Times, c.Small.Cells, c.Large.Times, c.Large.Cells))
	case judge.Unfinished:
		if c.OutOfMemory {
			return []text.Text{text.Say(counts+"It ran out of memory on # cells.", c.Cells)}
		}
		counts += stillRunning(r, c.Cells, c.Steps)
		if r.Growth == judge.Linear {
			counts += " Does it try every jump from every cell, or does a loop never end?"
		}
		paragraphs = append(paragraphs, text.Say(counts))
	}
	if r.HotLine != nil {
		paragraphs = append(paragraphs, hotLine(r.HotLine))
	}
	return append(paragraphs, text.Say(advice(r.Growth)))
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
