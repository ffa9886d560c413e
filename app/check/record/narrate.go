package record

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jumpgame/jumpgame/app/check/runner"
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

// narrate says what an event's line did, given its changes to variables.
func (b *builder) narrate(e runner.Event, changes []text.Text) text.Text {
	const mostChanges = 3
	var did []text.Text
	switch e.Kind {
	case runner.Call:
		return slices.Concat(text.Say("The call "), code(e.Text), text.Say(" begins, on line #.", e.Line))
	case runner.Return:
		did = append(did, append(text.Say("returned "), code(e.Text)...))
	case runner.CallbackReturn:
		did = append(did, slices.Concat(text.Say("returned "), code(e.Text), text.Say(" from the callback only, not from your function")))
	case runner.Test:
		did = append(did, append(text.Say("found its condition "), code(e.Text)...))
	case runner.LoopEnd:
		did = append(did, text.Say("ended its loop"))
	}
	did = append(changes[:min(len(changes), mostChanges)], did...)
	if e.Print != "" {
		did = append(did, text.Text{{Text: "printed " + text.Quote(strings.TrimSpace(printable(e.Print)))}})
	}
	switch {
	case len(did) > 0:
	case len(e.Reads) > 0 && !b.changed:
		did = append(did, text.Say("read the # at {c index #}, and changed no variable", b.nums[e.Reads[0]], e.Reads[0]))
	default:
		did = append(did, text.Say("changed no variable"))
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
