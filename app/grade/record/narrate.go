package record

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/text"
)

// printable replaces control characters, which a sentence or an SVG cannot hold.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

// code returns the learner's words, which are never a pattern.
func code(s string) text.Text { return text.Text{{Text: printable(s), Tone: text.Code}} }

// change says what became of a variable: of one entry if only that has changed.
func change(was, now runner.Var) text.Text {
	name, value := now.Name, now.Text
	if now.Kind != "" && now.Kind == was.Kind {
		before, after := entries(was), entries(now)
		grew := len(after) - len(before)
		maps.DeleteFunc(after, func(key int, item string) bool { return before[key] == item })
		for key, item := range after {
			switch {
			case len(after) > 1 || grew < 0:
			case now.Kind == runner.Set:
				return slices.Concat(text.Say("added # to ", key), code(name))
			case now.Kind == runner.List && grew > 0:
				return slices.Concat(text.Say("appended "), code(item), text.Say(" to "), code(name))
			default:
				name, value = name+"["+strconv.Itoa(key)+"]", item
			}
		}
	}
	return slices.Concat(text.Say("set "), code(name), text.Say(" to "), code(value))
}

// narrate says what an event's line did, given its changes to variables and the cells that it
// read. It returns nil if the line did nothing that can be told.
func (b *builder) narrate(e runner.Event, changes []text.Text, cells []int) text.Text {
	const mostChanges = 3
	did := changes[:min(len(changes), mostChanges)]
	switch e.Kind {
	case runner.Call:
		return slices.Concat(text.Say("The call "), code(e.Text), text.Say(" begins, on line #.", e.Line))
	case runner.FallOff:
		if e.Text == "" { // a void method
			return text.Say("The method reached its end, on line #.", e.Line)
		}
		return slices.Concat(text.Say("The function reached its end without a {k return}, and gives "),
			code(e.Text), text.Say("."))
	case runner.Cached:
		return slices.Concat(text.Say("Line # called ", e.Line), code(e.Text), text.Say(", and the cache answered "),
			code(e.Values), text.Say(" without running it."))
	case runner.Test:
		sentence := slices.Concat(text.Say("Line #: ", e.Line), code(e.Condition), text.Say(" is "),
			testOutcome(e), text.Say("."))
		if len(did) > 0 {
			sentence = slices.Concat(sentence, text.Say(" It also "), did[0], text.Say("."))
		}
		return sentence
	case runner.Return:
		did = append(did, returned(e.Text))
	case runner.CallbackReturn:
		did = append(did, append(returned(e.Text), text.Say(" from the callback only, not from your function")...))
	case runner.LoopEnd:
		did = append(did, text.Say("ended its loop"))
	}
	if e.Print != "" {
		did = append(did, text.Text{{Text: "printed " + text.Quote(strings.TrimSpace(printable(e.Print)))}})
	}
	if len(did) == 0 {
		did = append(did, b.withoutChange(e, cells))
	}
	if did[0] == nil {
		return nil
	}
	sentence := text.Say("Line # ", e.Line)
	for i, part := range did {
		if i > 0 && i == len(did)-1 {
			sentence = append(sentence, text.Span{Text: " and "})
		} else if i > 0 {
			sentence = append(sentence, text.Span{Text: ", "})
		}
		sentence = append(sentence, part...)
	}
	return append(sentence, text.Span{Text: "."})
}

// returned says what a return gave, which in a void method is nothing.
func returned(value string) text.Text {
	if value == "" {
		return text.Say("returned")
	}
	return append(text.Say("returned "), code(value)...)
}

// testOutcome says what a condition was, with its values if they add anything: "2 > 1, true".
func testOutcome(e runner.Event) text.Text {
	if e.Values == e.Condition || strings.EqualFold(e.Values, e.Text) {
		return text.Text{{Text: e.Text}}
	}
	return append(code(e.Values), text.Span{Text: ", " + e.Text})
}

// withoutChange says what a line did that changed no variable, or returns nil.
func (b *builder) withoutChange(e runner.Event, cells []int) text.Text {
	var words []string
	for _, t := range b.code.Tokens {
		if t.Line == e.Line {
			words = append(words, t.Text)
		}
	}
	loops := slices.Contains(words, "for") || slices.Contains(words, "while")
	var assignments []*syntax.Node
	for _, n := range b.code.OnLine(e.Line) {
		if n.Kind == syntax.Assign {
			assignments = append(assignments, n)
		}
	}
	switch {
	case loops: // the line may have several parts, and it is not known which has run
	case len(assignments) == 0 && slices.Contains(words, "break"):
		return text.Say("left the loop")
	case len(assignments) == 0 && slices.Contains(words, "continue"):
		return text.Say("went on to the next turn of the loop")
	case len(assignments) == 1:
		target := assignments[0].Parts[0]
		if target.Kind == syntax.Index {
			target = target.Parts[0]
		}
		name := b.code.Source(target.Span)
		if value := b.value(name); value != "" && !strings.Contains(value, "…") {
			return slices.Concat(text.Say("left "), code(name), text.Say(" at "), code(value))
		}
	}
	if len(cells) > 0 && !b.changed {
		return text.Say("read the # at {c index #}", b.nums[cells[0]], cells[0])
	}
	return nil
}
