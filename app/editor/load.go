package editor

import (
	"errors"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Load replaces the array, and shows it from its start.
type Load struct {
	array.Spec
	Origin array.Origin
}

func (l Load) apply(e *Editor) {
	e.Selected = -1
	e.stage.MoveTo(0)
	changed := !e.array.Is(l.Spec)
	if changed && l.Origin != array.Visited { // a visit leaves the stored array alone
		e.keepRecent()
	}
	if changed {
		e.array.Replace(l.Spec, l.Origin, false)
	} else if e.array.Origin == array.Visited {
		e.array.Origin = l.Origin
	}
	if e.changedOutsideField(); !changed {
		e.stage.Finish()
	}
	e.out.Send(message.ClosePopups{})
}

// keepRecent hands over the array, if the user made it, before it is replaced.
func (e *Editor) keepRecent() {
	if e.array.Origin == array.Made {
		e.out.Send(message.Replaced(store.RecentEntry(e.array.Spec())))
	}
}

// LoadExample loads the example with this index in [lesson.Examples].
type LoadExample int

func (i LoadExample) apply(e *Editor) {
	example := lesson.Examples()[i]
	e.out.Send(message.Open{Array: new(array.OfExample(example)), Approach: example.Approach})
}

// SetRandomCells sets the size of the next random array from what was typed.
type SetRandomCells string

func (s SetRandomCells) apply(e *Editor) { e.RandomCells, e.RandomProblem = string(s), "" }

// LoadRandom loads a random array.
type LoadRandom struct {
	Shape gen.Shape
	Seed  uint64
}

func (r LoadRandom) apply(e *Editor) {
	n, ok := array.ParseValue(strings.ReplaceAll(e.RandomCells, ",", ""))
	if !ok || n < 2 || n > parse.MaxCells {
		e.RandomProblem = "The number of cells must be a whole number from 2 to " + text.Number(parse.MaxCells) + "."
		return
	}
	Load{array.Spec{Recipe: gen.Recipe{Shape: r.Shape, N: n, Seed: r.Seed}}, array.Given}.apply(e)
}

// loadParsed loads an array that was read from the named source and says how it
// was read, or else says why it was not.
func (e *Editor) loadParsed(source string, r parse.Result, err error) {
	if err != nil {
		e.Field.showError(source, err)
		return
	}
	Load{array.Spec{Nums: r.Nums}, array.Made}.apply(e)
	e.Field.Note = strings.Join(r.Notes, " ")
}

// Paste brings text that replaces the array without passing through the field.
type Paste struct{ Text string }

func (p Paste) apply(e *Editor) {
	result, err := parse.Text(p.Text)
	e.loadParsed("The pasted text", result, err)
}

// LongText is the size in bytes from which reading a text may take noticeable time.
const LongText = 300_000

// Slow reports whether the text is long, and does not begin like a plain list, which is
// read at once at any length that fits an array.
func (p Paste) Slow() bool {
	if len(p.Text) <= LongText {
		return false
	}
	const pastAnyName, sample = 20, 2000 // bytes
	head := p.Text[pastAnyName:sample]
	return strings.Trim(head, "0123456789, ") != "" && strings.Trim(head, "0123456789\r\n") != ""
}

// OpenFile brings a file that holds an array.
type OpenFile store.File

func (f OpenFile) apply(e *Editor) {
	result, err := parse.File(f.Data)
	if f.Problem != "" {
		err = errors.New(f.Problem)
	}
	e.loadParsed(text.Quote(f.Name), result, err)
}

// TooLarge is why a text or a file of more than [parse.MaxBytes] is not read.
func TooLarge() string {
	return "It is larger than the limit of " + text.Number(parse.MaxBytes>>20) + " MB."
}

// TextTooLarge reports typed or pasted text of more than [parse.MaxBytes].
type TextTooLarge struct{}

func (TextTooLarge) apply(e *Editor) {
	e.out.Send(message.SetField{Text: e.Field.Text}) // the text may be in the field already
	e.Field.showError("The text", errors.New(TooLarge()))
}

// TakeChoice takes one of the readings of an ambiguous text.
type TakeChoice int

func (i TakeChoice) apply(e *Editor) {
	if int(i) < len(e.Field.Choices) {
		e.loadParsed("", e.Field.Choices[i].Result, nil)
	}
}

// ShowProblem says under the field why an array from elsewhere was not taken.
type ShowProblem string

func (p ShowProblem) apply(e *Editor) { e.Field.Problem = string(p) }
