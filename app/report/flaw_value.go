package report

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

func (t *teller) value(flaw meaning.Flaw) text.Text {
	line, last := t.lineName(), len(t.Nums)-1
	switch f := flaw.(type) {
	case meaning.WrongReach:
		claim := t.sets(f.Change)
		if f.IsFuel {
			claim += " at " + index(f.Cell) + ", which lasts to " + index(f.Cell+f.Value)
			f.Value += f.Cell
		}
		return say(claim+", but "+t.reachOf(f)+".", words(f.Name))
	case meaning.WrongStart:
		truth := [...]string{
			meaning.ReachStart: t.holding(0) + ", reaches only " + index(t.Nums[0]),
			meaning.GoalStart:  "the last index is " + text.Number(last),
			meaning.CountStart: "no jump has been made yet, and your loop counts every one",
		}[f.Of]
		return say(line+" starts @ at {w #}, but "+truth+".", words(f.Name), f.Value)
	case meaning.WrongEdge:
		reach := text.Count(f.Jumps, "jump") + " can reach "
		if f.Value > f.Far {
			reach += "only "
		}
		return say(t.sets(f.Change)+", but "+reach+index(f.Far)+": "+by(f.Path)+".", words(f.Name))
	case meaning.WrongGoal:
		return say(t.sets(f.Change)+", but "+t.fact(f.Truth)+".", words(f.Name))
	case meaning.WrongFlag:
		return say(line+" ends the turn for "+index(f.Truth.Cell)+" with @ at @, but "+t.fact(f.Truth)+".",
			words(f.Name, f.Value))
	case meaning.WrongCount:
		return say(line+" raises @ to {w #}"+t.countOf(f)+".", words(f.Name), f.Value)
	case meaning.JumpFromEnd:
		return say("The loop on {w line #} goes on to the last index, #, where line # raises @ to {w #}. "+
			"No jump is needed from there.", words(f.Name), t.line, last, f.Counted, f.Value)
	case meaning.UncountedJump:
		from, _ := lastJump(f.Path)
		return say(line+" stops at index # with the answer @, which leaves out the jump from there to the end: "+
			by(f.Path)+".", words(f.Value), from)
	case meaning.WrongEntry:
		return t.wrongEntry(f)
	case meaning.IgnoredReach:
		relation := "short of"
		if f.Value >= last {
			relation = "which is enough for"
		}
		return say(line+" leads to the answer @, although @ is #, "+relation+" the last index, #.",
			words(f.Answer, f.Name), f.Value, last)
	case meaning.LowCeiling:
		needs := "has " + text.Count(len(t.Nums), "cell")
		if t.counts {
			needs = "takes " + text.Count(solver.FewestJumps(t.Nums), "jump")
		}
		return say("The @ on {w line "+strconv.Itoa(t.line)+"} is too small for this array, which "+needs+
			". With a larger number there, your code gets it right.", words(f.Number))
	}
	return nil
}

// sets returns the pattern for what the line does to a variable.
func (t *teller) sets(c meaning.Change) string {
	value := "{w " + text.Number(c.Value) + "}"
	switch {
	case c.IsFirst:
		return t.lineName() + " sets @ to " + value
	case c.Was == c.Value:
		return t.lineName() + " leaves @ at " + value
	}
	return t.lineName() + " changes @ from " + text.Number(c.Was) + " to " + value
}

func (t *teller) reachOf(f meaning.WrongReach) string {
	switch {
	case f.Value > f.Far && f.Cell == 0:
		return t.holding(0) + ", reaches only " + index(f.Far)
	case f.Value > f.Far:
		return "the cells up to " + index(f.Cell) + " reach only " + index(f.Far)
	case f.From < f.Cell:
		return t.holding(f.From) + ", still reaches " + index(min(f.Far, len(t.Nums)-1))
	}
	return t.holding(f.From) + ", reaches " + index(min(f.Far, len(t.Nums)-1))
}

// countOf returns the pattern for where a jump is counted, and why it is one too many.
func (t *teller) countOf(f meaning.WrongCount) string {
	but := " at " + index(f.Cell) + ", but "
	switch {
	case f.Cell < 0:
		return ", but " + t.fact(f.Truth)
	case f.Truth.ToEnd || f.Truth.Cell != f.Cell:
		return but + t.fact(f.Truth)
	case f.Cell == 0:
		return but + "a jump from the start is only jump 1"
	}
	return but + "a jump from there is only jump " + text.Number(len(f.Truth.Path)) + ", since " + t.fact(f.Truth)
}

func (t *teller) wrongEntry(f meaning.WrongEntry) text.Text {
	line, but := t.lineName(), ", but "+t.fact(f.Truth)+"."
	switch {
	case f.Origin == meaning.Returned:
		if f.Spent > 0 {
			but = ", with " + text.Count(f.Spent, "jump") + " made so far" + but
		}
		if f.Source.Name != "" {
			but += " Earlier, @ returned @."
		}
		return say(line+" makes @ return @"+but, words(f.Name, f.Value, f.Source.Name, f.Source.Value))
	case f.Value == meaning.Missing:
		return say(line+" leaves "+index(f.Truth.Cell)+" out of @"+but, words(f.Name))
	case f.Origin == meaning.Allowed:
		return say(line+" lets @ become @"+but, words(f.Name, f.Value))
	case f.Origin == meaning.Kept:
		return say(line+" leaves @ at @"+but, words(f.Name, f.Value))
	case f.Origin == meaning.Initial:
		return say(line+" starts @ at @, and nothing changes that"+but, words(f.Name, f.Value))
	case f.Origin == meaning.Stale:
		return say(line+" sets @ to @ too late: @ is not worked out again, and stays @"+but,
			words(f.Source.Name, f.Source.Value, f.Name, f.Value))
	}
	return say(line+" sets @ to @"+but, words(f.Name, f.Value))
}
