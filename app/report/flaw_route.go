package report

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/text"
)

// lastJump returns the two ends of the last jump of a way.
func lastJump(way []int) (from, to int) { return way[len(way)-2], way[len(way)-1] }

func (t *teller) route(flaw meaning.Flaw) text.Text {
	line := t.lineName()
	switch f := flaw.(type) {
	case meaning.BadJump:
		return t.badJump(f)
	case meaning.LongJump:
		from, to := lastJump(f.Way)
		reaches := "and reaches only " + index(from+t.Nums[from])
		if t.Nums[from] == 0 {
			reaches = "so no jump leaves it"
		}
		but := text.Say(", but index # holds #, "+reaches+".", from, t.Nums[from])
		return append(t.jumps(f.Jumper, from, to), but...)
	case meaning.Overshoot:
		from, to := lastJump(f.Way)
		return append(t.jumps(f.Jumper, from, to), text.Say(", past the end, and your code takes that for a failure. "+
			"A jump may be shorter than its cell allows, so "+by([]int{from, len(t.Nums) - 1})+" lands on the end.")...)
	case meaning.UntriedJump:
		tries := "no jump"
		if f.Tried != nil {
			tries = "only " + numbered("index", "indices", slices.Compact(slices.Sorted(slices.Values(f.Tried))))
		}
		if f.Call.Value != "" {
			tries += ", and it returns @"
		}
		return say(line+" lets @ try "+tries+". "+t.wasInReach(f.Better), words(f.Call.Name, f.Call.Value))
	case meaning.DroppedResult:
		return say(line+" gets @ from @, which is right, but @ then returns @, although "+t.fact(f.Truth)+".",
			words(f.Callee.Value, f.Callee.Name, f.Call.Name, f.Call.Value))
	case meaning.GivesUp:
		sentence := text.Say(line + " gives up at " + index(f.Cell))
		if f.Test != (meaning.Test{}) {
			sentence = slices.Concat(sentence, text.Say(", where "), test(f.Test))
		}
		return append(sentence, text.Say(". But "+t.goesOn(f)+".")...)
	case meaning.SkippedCell:
		return t.skippedCell(f)
	case meaning.LostArrival:
		return say(line+" sets @ to @, although @ has already arrived by "+by(f.Way)+".",
			words(f.Answer.Name, f.Answer.Value, f.Call))
	case meaning.PassedWall:
		if f.Test == (meaning.Test{}) {
			return text.Say(line+" uses the # at index #, which is never reached: nothing jumps past {w index #}.",
				t.Nums[f.Cell], f.Cell, f.Wall)
		}
		return slices.Concat(text.Say(line+" lets your code go on, because "), test(f.Test),
			text.Say(". But nothing jumps past {w index #}, so index # is never reached.", f.Wall, f.Cell))
	case meaning.OneCell:
		return say(line+" leads to the answer @, but with one cell you start on the last index, and need no jump.",
			words(f.Value))
	}
	return nil
}

// jumps begins a sentence about a jump.
func (t *teller) jumps(j meaning.Jumper, from, to int) text.Text {
	does := [...]string{
		meaning.ByIndex:   " makes @ jump",
		meaning.ByCounter: " counts on a jump",
		meaning.BySlice:   " cuts cells off @, which is a jump",
		meaning.ByChoice:  " chooses the jump",
		meaning.ByCall:    " calls @, which is a jump",
	}[j.Kind]
	return say(t.lineName()+does+" from index # to {c index #}", words(j.Name), from, to)
}

func (t *teller) badJump(f meaning.BadJump) text.Text {
	from, to := lastJump(f.Way)
	outcome := ", from where the end cannot be reached. "
	if f.Landing.Path != nil {
		outcome = ", from where the end takes " + text.Count(len(f.Landing.Path)-1, "more jump") + ". "
	}
	return append(t.jumps(f.Jumper, from, to), text.Say(outcome+t.wasInReach(f.Better))...)
}

// wasInReach returns the pattern for the sentence about the jump that should have been taken.
func (t *teller) wasInReach(better []int) string {
	start := "Index " + strconv.Itoa(better[1]) + " is in reach, and "
	switch {
	case len(better) == 2:
		return start + "is the end: " + by(better) + "."
	case t.counts:
		return start + "from there it takes " + text.Count(len(better)-2, "jump") + ": " + by(better) + "."
	}
	return start + "gets through: " + by(better) + "."
}

// goesOn returns the pattern for the clause that says why there was no need to give up.
func (t *teller) goesOn(f meaning.GivesUp) string {
	switch {
	case f.Cell == len(t.Nums)-1:
		return "that is the last index, and " + by(f.Path) + " reaches it"
	case slices.Contains(f.Path, f.Cell):
		return "the route " + by(f.Path) + " goes on from there"
	}
	return "the route " + by(f.Path) + " jumps over it"
}

func (t *teller) skippedCell(f meaning.SkippedCell) text.Text {
	if f.WaitsIn != "" {
		return say(t.lineName()+" takes other entries of @ first, so index # is still waiting there when your code "+
			"answers @. A shortest route goes through it: "+by(f.Path)+".",
			words(f.WaitsIn, t.Reason.Trace.Value), f.Cell)
	}
	does, cell := " leads to the answer @", index(f.Cell)+", which the route "+by(f.Path)+" jumps from."
	if f.EndsLoop {
		does = " ends the loop"
	}
	if f.Path == nil {
		cell = "the 0 at {w " + index(f.Cell) + "}, which nothing jumps past."
	}
	return say(t.lineName()+does+" before your code has read "+cell, words(t.Reason.Trace.Value))
}
