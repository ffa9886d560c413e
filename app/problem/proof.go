package problem

import (
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// Proof puts a solution into words that follow the headline.
func (p *Problem) Proof(truth solver.Solution) text.Text {
	switch {
	case len(truth.Walls) == 1:
		return text.Say("Nothing jumps past {w index #}.", truth.Walls[0])
	case len(truth.Walls) > 1:
		return text.Say("Nothing jumps past {w index #}, the first of # walls.", truth.Walls[0], len(truth.Walls))
	case len(truth.Path) == 0:
		return text.Say("No jump is needed, since there are no cells to cross.")
	case len(truth.Path) == 1:
		return text.Say("No jump is needed, since the first index is the last.")
	case p.Counts:
		return text.Say("No path is shorter than {p " + text.Route(truth.Path) + "}")
	}
	return text.Say("Minimum: " + text.Count(len(truth.Path)-1, "jump") + ", by {p " + text.Route(truth.Path) + "}")
}

// Verdict puts a solution into words that stand alone.
func (p *Problem) Verdict(truth solver.Solution) text.Text {
	headline := text.Span{Text: p.Headline(truth) + ". ", Tone: text.Wall}
	if truth.Reachable {
		headline.Tone = text.Reach
	}
	return append(text.Text{headline}, p.Proof(truth)...)
}

// Truth gives the right answer for an array with its proof, spelled as in a language.
func (p *Problem) Truth(nums []int, l *lang.Language) text.Text {
	truth := Prove(nums)
	answer := p.AnswerOf(truth).In(l)
	switch {
	case !truth.Reachable:
		return text.Say("The answer is {w "+answer+"}: nothing jumps past {w index #}.", truth.Walls[0])
	case len(nums) == 1:
		return text.Say("The answer is {r " + answer + "}, since the first index is the last.")
	}
	return text.Say("The answer is {r " + answer + "}, by {p " + text.Route(truth.Path) + "}.")
}
