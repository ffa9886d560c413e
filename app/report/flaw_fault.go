package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/text"
)

func (t *teller) fault(flaw meaning.Flaw) text.Text {
	line := t.lineName()
	switch f := flaw.(type) {
	case meaning.BadIndex:
		return t.badIndex(f)
	case meaning.Overflow:
		return say(line+" overflows: @ is @, which does not fit in its type and wraps round to @.",
			words(f.Expression, f.Values, f.Result))
	case meaning.UnknownName:
		sentence := say(line+" uses @, but nothing of that name has a value there.", words(f.Name))
		if fault, ok := t.Cause.(judge.CodeFault); ok && fault.Hint.Kind != judge.NoHint {
			sentence = append(sentence, text.Span{Text: " " + hint(fault.Hint, t.Program.Language)})
		}
		return sentence
	case meaning.NullValue:
		if f.FallsOff {
			return say(line+" uses the result of @, but that call ends without a {k return}, and so gives @.",
				words(f.Name, f.Value))
		}
		return say(line+" uses @, which is @ there.", words(f.Name, f.Value))
	case meaning.Exception:
		return t.exception(f)
	case meaning.EndlessCalls:
		return t.endlessCalls(f)
	case meaning.EndlessLoop:
		return t.endlessLoop(f)
	case meaning.CallbackReturn:
		return say(line+" returns @ only from the callback: {k forEach} ignores that, and your function goes on.",
			words(f.Value))
	case meaning.LoopResets:
		return say(line+" sets @ to @, but the {k for} loop on line # takes no notice, and goes on with @.",
			words(f.Name, f.Value, f.Next), f.Loop)
	case meaning.HiddenVariable:
		return say(line+" declares a new @ with {k :=}, and gives that the value @. The outer @ stays at @.",
			words(f.Name, f.Value, f.Name, f.Outer))
	case meaning.AssignsInTest:
		return say(line+" tests @, which is an assignment and no comparison, so it is always @.",
			words(f.Condition, f.Outcome))
	case meaning.NoReturn:
		return say("The function comes to its end without a {k return}, and so gives @.", words(f.Value))
	}
	return nil
}

func (t *teller) badIndex(f meaning.BadIndex) text.Text {
	position, err := strconv.Atoi(f.Values)
	asks, place := t.lineName()+" asks for @", words(f.Expression)
	if !strings.HasSuffix(f.Expression, "["+f.Values+"]") && !strings.HasSuffix(f.Expression, "."+f.Values) {
		asks, place = asks+", which is @", append(place, f.List+"["+f.Values+"]")
	}
	var but string
	switch {
	case err != nil:
		but = "@ has no such entry"
	case f.Length == 0:
		but = "@ is empty"
	case f.Length == 1 && position != 0:
		but = "@ has length 1, so its only index is 0"
	case position >= 0 && position < f.Length:
		but = "that entry of @ was never set"
	default:
		but = "@ has length " + text.Number(f.Length) + ", so its indices go from 0 to " + text.Number(f.Length-1)
	}
	ending := "."
	if f.Silent {
		ending = ". That gives {k undefined}."
	}
	return say(asks+", but "+but+ending, append(place, f.List))
}

func (t *teller) exception(f meaning.Exception) text.Text {
	const mostTerms = 4
	var terms []text.Text
	for _, term := range f.Terms[:min(len(f.Terms), mostTerms)] {
		terms = append(terms, say("@ is @", words(term.Name, term.Value)))
	}
	if terms == nil {
		return say(t.lineName()+" fails with @.", words(f.Message))
	}
	return slices.Concat(text.Say(t.lineName()+" fails when "), list(terms), say(": @.", words(f.Message)))
}

func (t *teller) endlessCalls(f meaning.EndlessCalls) text.Text {
	last := len(f.Calls) - 1
	chain := "@ calls @" + strings.Repeat(", which calls @", last-1)
	switch {
	case !f.Repeats:
		chain += ", and so on"
	case f.Calls[0] == f.Calls[last]:
		chain += " again"
	default:
		chain += ", for the same index again"
	}
	sentence := "The calls on {w line " + strconv.Itoa(t.line) + "} never end: " + chain + "."
	if f.Cell >= 0 && last == 1 {
		sentence += " That is a jump of 0 from " + t.holding(f.Cell) + "."
	}
	return say(sentence, f.Calls)
}

func (t *teller) endlessLoop(f meaning.EndlessLoop) text.Text {
	loop, values := "loop on line "+strconv.Itoa(f.Loop), strings.Join(f.Values, ", ")
	var sentence text.Text
	switch last := len(f.Values) - 1; {
	case f.Name == "":
		return text.Say("The {w " + loop + "} goes on and on.")
	case !f.Stuck:
		sentence = say("The {w "+loop+"} goes on and on: from turn to turn, @ is @, and so on.", words(f.Name, values))
	case f.Empty > 0:
		sentence = say("The loop on {w line #} has no turn, so @ stays at @, and the "+loop+" never ends.",
			words(f.Name, f.Values[last]), f.Empty)
	case t.line == f.Loop && last == 0:
		sentence = say("The {w "+loop+"} never ends: @ stays at @.", words(f.Name, f.Values[last]))
	case t.line == f.Loop:
		sentence = say("The {w "+loop+"} never ends: @ comes to @ and stays there.", words(f.Name, f.Values[last]))
	case f.Returns:
		sentence = say(t.lineName()+" keeps bringing @ back to @, so the "+loop+" never ends.",
			words(f.Name, f.Values[last]))
	default:
		sentence = say(t.lineName()+" keeps leaving @ at @, so the "+loop+" never ends.",
			words(f.Name, f.Values[last]))
	}
	if f.Cell == len(t.Nums)-1 {
		sentence = append(sentence, text.Say(" Index # is the last already.", f.Cell)...)
	} else if f.Cell >= 0 && t.Nums[f.Cell] == 0 {
		sentence = append(sentence, text.Say(" Index # holds 0.", f.Cell)...)
	}
	if f.Stuck && f.Test.Values != f.Test.Condition && strings.Contains(f.Test.Values, " ") {
		sentence = append(sentence, say(" The test stays true: @.", words(f.Test.Values))...)
	}
	return sentence
}
