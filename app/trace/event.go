// Package trace describes a run of code on an array, whoever wrote the code.
//
// A run is a sequence of [Event] values, and a [Source] moves through it. The
// player, the listing, the variables, the stage and the exports use only these.
package trace

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/text"
)

// An Event is the state of a run just after one line.
type Event struct {
	Line  Line
	Vars  []Var  // those that are set; see [Source.Vars]
	Stack []Call // the open calls, the outermost first
	Marks []Mark // the cells that the line is about, the most important last

	Reads  int    // cells read since the start
	Answer Answer // known on the last event of a run that returns

	Sentence  text.Text // what the line did
	Invariant text.Text // what holds true at this point, if that is known
}

// A Var is a variable and its value.
type Var struct {
	Name, Value string
	Tone        text.Tone
	From        int         // if the value is a part of a long list, the index of its first entry
	Entries     []text.Span // if the variable has an entry for each cell, those entries
}

// listLimit is the number of entries that are shown of a long list.
const listLimit = 8

// List returns a list of n entries. Of a long one it holds the entry at focus, the
// next, and those before them.
func List(name string, n, focus int, entry func(k int) string) Var {
	first := max(min(focus+2, n)-listLimit, 0)
	var words []string
	if first > 0 {
		words = append(words, "…")
	}
	for k := first; k < min(first+listLimit, n); k++ {
		words = append(words, entry(k))
	}
	if first+listLimit < n {
		words = append(words, "…")
	}
	return Var{Name: name, Value: "[" + strings.Join(words, ", ") + "]", From: first}
}

// Shown returns the value, and says where a part of a list begins.
func (v Var) Shown() string {
	if v.From == 0 {
		return v.Value
	}
	return v.Value + " from index " + text.Number(v.From)
}

// A Call is a function that has been entered and has not returned.
type Call struct {
	Text string // such as "reach(3)"
	Cell int    // the cell that it is about, or -1
}

// A Mark ties an event to a cell.
type Mark struct {
	Cell int
	Var  string // the variable that holds the cell's index; "" if the line read the cell
	Tone text.Tone
}

// An Answer is what a run returns: true, false or an integer.
// The zero Answer is not known.
type Answer struct {
	kind  answerKind
	value int
}

type answerKind uint8

const (
	unknown answerKind = iota
	boolean
	integer
)

// Bool returns the answer true or false.
func Bool(b bool) Answer {
	if b {
		return Answer{boolean, 1}
	}
	return Answer{boolean, 0}
}

// Int returns an answer that is a number, such as the fewest jumps.
func Int(n int) Answer { return Answer{integer, n} }

// Known reports whether there is an answer.
func (a Answer) Known() bool { return a.kind != unknown }

// String returns "true", "false", the number, or "" if the answer is not known.
func (a Answer) String() string {
	return [...]string{boolean: strconv.FormatBool(a.value != 0), integer: strconv.Itoa(a.value)}[a.kind]
}

// In returns the answer as a language spells it.
func (a Answer) In(l *lang.Language) string {
	if a.kind == boolean {
		return l.Bool(a.value != 0)
	}
	return a.String()
}
