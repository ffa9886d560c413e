package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A quiz says where an approach pauses, and what it asks there. The answer is
// always the Far of a later step.
type quiz struct {
	pauses  func(f lesson.Frame) bool
	answers func(s solver.Step) bool // the step that has the answer; nil for the very next
	asks    func(f lesson.Frame) text.Text
	names   func(f lesson.Frame) []int // see [Status.Named]
	reason  func(f lesson.Frame, want int) text.Text
	mistake func(f lesson.Frame, guess int) string // goes on from "You said 2", if the guess is a known mistake
}

// correct explains a wrong guess.
func (q *quiz) correct(f lesson.Frame, guess, want int) text.Text {
	return slices.Concat(text.Say("{w You said #}"+q.mistake(f, guess)+". ", guess), q.reason(f, want))
}

// indexAndFar names the index, and the cell that the variable is on.
func indexAndFar(f lesson.Frame) []int { return []int{f.At, min(f.Far, len(f.Nums)-1)} }

var quizzes = map[string]*quiz{"ranges": &rangesQuiz, "coverage": &coverageQuiz, "goal": &goalQuiz}

// CanPredict reports whether a lesson's approach has values to predict.
func CanPredict(l *lesson.Lesson) bool { return quizzes[l.ID] != nil }

func nameMistake(m *mistake.Mistake) string { return ", which is the mistake “" + m.Title + "”" }

var coverageQuiz = quiz{
	names:  indexAndFar,
	pauses: func(f lesson.Frame) bool { return f.Line == solver.Check && !f.Holds && f.Far < len(f.Nums)-1 },
	asks: func(f lesson.Frame) text.Text {
		return text.Say("{r Coverage} is #, and {c index #} holds #. What is coverage next?", f.Far, f.At, f.Nums[f.At])
	},
	reason: func(f lesson.Frame, _ int) text.Text {
		coverage := max(lesson.Sum(f.Far), lesson.SumAt(f.Nums, f.At))
		return text.Say("Coverage is the larger of # and # + #, which is {r "+coverage.String()+"}.",
			f.Far, f.At, f.Nums[f.At])
	},
	mistake: func(f lesson.Frame, guess int) string {
		switch {
		case guess == f.Landing(f.At):
			return ", but coverage never gets smaller"
		case guess == f.Far:
			return ""
		case guess == f.Nums[f.At]:
			return ", which is only the length of the jump"
		case guess == solver.Landing(f.Far, f.Nums[f.At]):
			return ", but the jump starts on the index, not on the coverage"
		}
		return ""
	},
}

// bestIn returns the cell of the level for which score is largest.
func bestIn(f lesson.Frame, score func(cell int) lesson.Sum) int {
	best := f.Lo
	for i := f.Lo; i <= f.Hi; i++ {
		if score(i) > score(best) {
			best = i
		}
	}
	return best
}

var rangesQuiz = quiz{
	names: func(f lesson.Frame) []int { return []int{min(f.Hi, len(f.Nums)-1), f.Lo} },
	pauses: func(f lesson.Frame) bool {
		return (f.Line == solver.Start || f.Line == solver.Window) && f.Hi < len(f.Nums)-1
	},
	answers: func(s solver.Step) bool { return s.Line == solver.Window || s.Done() },
	asks: func(f lesson.Frame) text.Text {
		return text.Say("The level is {r # to #}. Where does the next one end? If there is none, answer #.",
			f.Lo, f.Hi, f.Hi)
	},
	reason: func(f lesson.Frame, _ int) text.Text {
		best := bestIn(f, func(i int) lesson.Sum { return lesson.SumAt(f.Nums, i) })
		return text.Say("In this level, index # lands farthest: # + # is {r "+lesson.SumAt(f.Nums, best).String()+"}.",
			best, best, f.Nums[best])
	},
	mistake: func(f lesson.Frame, guess int) string {
		switch guess {
		case f.Landing(f.Hi):
			return nameMistake(mistake.Longest)
		case f.Landing(bestIn(f, func(i int) lesson.Sum { return lesson.Sum(f.Nums[i]) })):
			return nameMistake(mistake.Largest)
		}
		return ""
	},
}

var goalQuiz = quiz{
	names:  indexAndFar,
	pauses: func(f lesson.Frame) bool { return f.Line == solver.Check },
	asks: func(f lesson.Frame) text.Text {
		return text.Say("The {p goal} is #, and {c index #} holds #. Where is the goal next?", f.Far,
			f.At, f.Nums[f.At])
	},
	reason: func(f lesson.Frame, want int) text.Text {
		if f.Holds {
			return text.Say("From index #, a jump of # gets to goal #, so the goal moves to {p #}.",
				f.At, f.Nums[f.At], f.Far, want)
		}
		return text.Say("From index #, a jump of # falls short, so the goal stays on {p #}.", f.At, f.Nums[f.At], want)
	},
	mistake: func(f lesson.Frame, guess int) string {
		if guess == f.Far && f.Landing(f.At) > f.Far {
			return nameMistake(mistake.Exact)
		}
		return ""
	},
}
