package editor

import (
	"errors"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Load replaces the user's own array.
type Load struct {
	array.Spec
	Origin array.Origin
	Fresh  bool // it starts a new history of undo
}

func (l Load) apply(e *Editor) {
	changed := !e.Array.Is(l.Spec)
	if changed {
		e.KeepRecent()
	}
	if l.Fresh {
		e.Array.Reset(l.Spec, l.Origin)
	} else if changed || e.Array.Visiting() != array.NoVisit {
		e.Array.Replace(l.Spec, l.Origin, false)
	}
	e.replaced()
	e.Out.Send(message.ClosePopups{})
}

// replaced shows another array as new, and not as an edit, even if most of its cells are the same.
func (e *Editor) replaced() {
	e.Stage.Selected = -1
	e.changedOutsideField()
	e.startOver()
}

// startOver shows the array from its first cell, as a new one.
func (e *Editor) startOver() {
	e.Stage.MoveTo(0)
	e.Stage.Animate(picture.Transition{Kind: picture.Opening})
}

// Visit shows an array in place of the user's own, which comes back with [EndVisit].
type Visit message.Visit

func (v Visit) apply(e *Editor) {
	e.Array.Visit(v.Spec, v.Reason)
	e.replaced()
}

// EndVisit brings back the array that a guest hides, if there is one.
type EndVisit struct{}

func (EndVisit) apply(e *Editor) {
	if e.Array.Visiting() != array.NoVisit {
		e.Array.EndVisit()
		e.replaced()
	}
}

// KeepRecent adds the array to the recent ones, if the user made it.
func (e *Editor) KeepRecent() {
	if e.Array.UserMade() {
		e.addRecent(e.Array.Spec())
	}
}

func (e *Editor) addRecent(spec array.Spec) {
	if e.recent != nil {
		e.recent.Add(spec)
	}
}

// LoadExample loads the example with this index in [lesson.Examples].
type LoadExample int

func (i LoadExample) apply(e *Editor) {
	example := lesson.Examples()[i]
	open := message.Open{Array: new(array.OfExample(example))}
	if l, named := lesson.ByID(example.Approach); named {
		open.Approach = l.In(e.Problem).ID
	}
	e.Out.Send(open)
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
	recipe := gen.Recipe{Shape: r.Shape, N: n, Seed: r.Seed}
	Load{Spec: array.Spec{Recipe: recipe}, Origin: array.Made}.apply(e)
}

// Roll loads a random array that fits a phone, from this seed. Half of them cannot be crossed.
type Roll uint64

func (r Roll) apply(e *Editor) {
	const shortest, longest = 6, 11
	random := gen.NewRand(uint64(r))
	shape := [...]gen.Shape{gen.Reachable, gen.Unreachable}[random.IntN(2)]
	recipe := gen.Recipe{Shape: shape, N: shortest + random.IntN(longest-shortest+1), Seed: uint64(r)}
	// If rolls counted as made by the user, a few would push the user's own arrays out of the recent ones.
	Load{Spec: array.Spec{Nums: recipe.Make()}, Origin: array.Given}.apply(e)
}

// loadParsed loads an array that was read from the named source and says how it
// was read, or else says why it was not.
func (e *Editor) loadParsed(source string, r parse.Result, err error) {
	if err != nil {
		e.Field.showError(source, err)
		return
	}
	Load{Spec: array.Spec{Nums: r.Nums}, Origin: array.Made}.apply(e)
	e.Field.Note = strings.Join(r.Notes, " ")
}

// Paste brings text without passing through the field. A single value goes into the selected
// cell, if there is one, and any other text replaces the array.
type Paste struct{ Text string }

func (p Paste) apply(e *Editor) {
	if e.Stage.Selected >= 0 && e.Editable() && p.isValue() {
		TypeValue(strings.TrimSpace(p.Text)).apply(e)
		e.entry = entry{}
		return
	}
	result, err := parse.Text(p.Text)
	e.loadParsed("The pasted text", result, err)
}

func (p Paste) isValue() bool {
	_, ok := array.ParseValue(p.Text)
	return ok
}

// ReplacesField reports whether text that is pasted at the field's caret, after the text before,
// is an array of its own, and not some values to insert.
func (e *Editor) ReplacesField(before, pasted string) bool {
	betweenBrackets := strings.Count(before, "[") > strings.Count(before, "]")
	switch pasted = strings.TrimSpace(pasted); {
	case betweenBrackets: // where more brackets could only make an error
		return strings.Contains(pasted, "[") && !e.Field.Invalid
	case strings.HasPrefix(pasted, ","): // it continues a list, as ", 5, 6" does
		return false
	case Paste{pasted}.isValue(): // a list without brackets takes one more value
		return strings.Contains(e.Field.Text, "[")
	}
	_, err := parse.Text(pasted)
	// Text with several arrays is refused with a choice among them, which must be about that text alone.
	return err == nil || strings.ContainsAny(pasted, "[\n")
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
type OpenFile message.File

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
	e.Out.Send(message.SetField{Text: e.Field.Text}) // the text may be in the field already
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

// CanDismissProblem reports whether there is a message that is not about the field's own text.
func (e *Editor) CanDismissProblem() bool { return e.Field.Problem != "" && !e.Field.Invalid }

// DismissProblem removes the message on why a file, a paste or a link was not taken.
type DismissProblem struct{}

func (DismissProblem) apply(e *Editor) {
	if e.CanDismissProblem() {
		e.Field.Problem, e.Field.Excerpt, e.Field.Choices = "", "", nil
	}
}
