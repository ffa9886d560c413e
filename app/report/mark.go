package report

import (
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Mark is one short part of a score, such as "Examples" and "1 of 2".
type Mark struct {
	Name  string    `json:"name"`
	Value string    `json:"value"`
	State MarkState `json:"state"`
}

// A MarkState says whether the code has earned a mark.
type MarkState string

const (
	Earned   MarkState = "earned"
	Missed   MarkState = "missed"
	Untested MarkState = "untested"
)

// marks returns those for the examples, the small arrays and the speed, or nil if the code has no score.
func marks(r grade.Report) []Mark {
	s := r.Score
	if s == nil {
		return nil
	}
	examples := text.Say("# of #", s.Examples.Right, s.Examples.Total).String()
	return []Mark{tallyMark("Examples", examples, s.Examples), tallyMark("Small arrays", share(s), s.Small), speed(r)}
}

func tallyMark(name, value string, t judge.Tally) Mark {
	switch {
	case t.Total == 0:
		return Mark{name, "not counted", Untested}
	case t.Right < t.Total:
		return Mark{name, value, Missed}
	}
	return Mark{name, value, Earned}
}

// share writes the share of the small arrays that are right. It is rounded to neither 0% nor 100%.
func share(s *judge.Score) string {
	percent := 100 * s.Small.Right / max(s.Small.Total, 1)
	if s.Small.Right > 0 {
		percent = max(percent, 1)
	}
	if s.Sampled {
		return "about " + text.Number(percent) + "% right"
	}
	return text.Number(percent) + "% right"
}

// speed returns the mark for the speed. Wrong code gets none, since code that gives up early only seems fast.
func speed(r grade.Report) Mark {
	switch {
	case r.Status() == judge.Pass:
		return Mark{"Speed", "fast enough", Earned}
	case r.Status() == judge.Slow && !r.Fails:
		return Mark{"Speed", "too slow", Missed}
	}
	return Mark{"Speed", "not yet tested", Untested}
}
