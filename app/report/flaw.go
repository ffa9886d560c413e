package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// A teller puts a finding into words.
type teller struct {
	grade.Report
	line   int
	counts bool // the answer is a number of jumps
}

// finding returns the words for a report whose reason is a fault, a route or a value.
func finding(r grade.Report) text.Text {
	f := r.Reason.Finding
	t := &teller{r, f.Line, r.Checked.Problem.Counts}
	switch f.Kind() {
	case meaning.Fault:
		return t.fault(f.Flaw)
	case meaning.Route:
		return t.route(f.Flaw)
	}
	return t.value(f.Flaw)
}

// say is like [text.Say], and puts the learner's words in place of each @, which no pattern can be trusted with.
func say(pattern string, words []string, numbers ...int) (sentence text.Text) {
	for _, span := range text.Say(pattern, numbers...) {
		for i, part := range strings.Split(span.Text, "@") {
			if i > 0 {
				sentence, words = append(sentence, code(words[0])...), words[1:]
			}
			if part != "" {
				sentence = append(sentence, text.Span{Text: part, Tone: span.Tone})
			}
		}
	}
	return sentence
}

func words(all ...string) []string { return all }

// lineName returns the pattern for the finding's line, at the start of a sentence.
func (t *teller) lineName() string { return "{w Line " + strconv.Itoa(t.line) + "}" }

// index returns the pattern for a cell.
func index(cell int) string { return "index " + text.Number(cell) }

// holding returns the pattern for a cell with its value.
func (t *teller) holding(cell int) string {
	return index(cell) + ", which holds " + text.Number(t.Nums[cell])
}

// by returns the pattern for a route.
func by(path []int) string { return "{p " + text.Route(path) + "}" }

// fact returns the pattern for the truth about a cell, as a clause.
func (t *teller) fact(f meaning.Fact) string {
	cell, jumps := index(f.Cell), text.Count(len(f.Path)-1, "jump")
	switch {
	case f.ToEnd && len(f.Path) == 1:
		return cell + " is the end, and needs no jump"
	case f.ToEnd && f.Path == nil && t.Nums[f.Cell] == 0:
		return cell + " holds 0, so the end cannot be reached from it"
	case f.ToEnd && f.Path == nil:
		return "the end cannot be reached from " + cell
	case f.ToEnd && t.counts:
		return "from " + cell + " the end takes " + jumps + ": " + by(f.Path)
	case f.ToEnd:
		return "the end can be reached from " + cell + ": " + by(f.Path)
	case len(f.Path) == 1:
		return cell + " is the start, and is reached without a jump"
	case f.Path == nil:
		return cell + " cannot be reached: nothing jumps past " + index(t.wall())
	case t.counts:
		return cell + " is reached in " + jumps + ": " + by(f.Path)
	}
	return cell + " can be reached: " + by(f.Path)
}

func (t *teller) wall() int { return problem.Prove(t.Nums).Walls[0] }

// test returns a condition with its outcome, as a clause such as "i > far is 2 > 1, true".
func test(c meaning.Test) text.Text {
	outcome := testOutcome(runner.Event{Condition: c.Condition, Values: c.Values, Text: c.Outcome})
	return append(say("@ is ", words(c.Condition)), outcome...)
}

// list joins the learner's words, as in "a, b and c".
func list(items []text.Text) (joined text.Text) {
	for i, item := range items {
		joined = slices.Concat(joined, text.Say(text.Separator(i, len(items))), item)
	}
	return joined
}
