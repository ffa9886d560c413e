// Package screen defines what the model asks of each feature that can fill the page.
package screen

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Screen is a feature that can fill the page.
type Screen interface {
	// Player returns its player, or nil if nothing can be played now.
	Player() *player.Player
	// Source returns the run of code that exports show, or nil.
	Source() trace.Source
	// Picture returns what the stage shows of the cells from lo up to hi.
	Picture(lo, hi int) picture.Picture
	// Narration returns the sentence under the stage.
	Narration() text.Text
	// Cells says what the user can do with the cells on the stage.
	Cells() CellMode
	// HidesVerdict reports whether the page must not give the answer away.
	HidesVerdict() bool
	// Key acts on a key, and reports whether it is one of the screen's own.
	Key(Key) bool
	// Locate fills in the screen's place in a link.
	Locate(*link.Place)
	// ArrayChanged drops all that depends on the cells.
	ArrayChanged()
}

// A CellMode says what the user can do with the cells on the stage.
type CellMode uint8

const (
	Editable  CellMode = iota
	Clickable          // a click is reported as [message.CellClicked]
	ReadOnly
)

// A Base is what the features that work on one array share. Its methods are those
// of a screen that does nothing of its own.
type Base struct {
	Problem *problem.Problem
	Array   *array.Array
	Stage   *player.Stage
	Out     *message.Outbox
}

// NewBase returns a base with an array that the app has supplied.
func NewBase(spec array.Spec, out *message.Outbox) *Base {
	const span = 10 // cells, until the stage has been measured
	return &Base{problem.Default, array.New(spec, array.Given), player.NewStage(span), out}
}

func (*Base) Player() *player.Player { return nil }
func (*Base) Source() trace.Source   { return nil }
func (*Base) Narration() text.Text   { return nil }
func (*Base) Cells() CellMode        { return Editable }
func (*Base) HidesVerdict() bool     { return false }
func (*Base) Key(Key) bool           { return false }

// Picture shows the array's solution, with the ball at the flag or the wall.
func (b *Base) Picture(lo, hi int) picture.Picture {
	p := picture.Blank(b.Array.Nums(), lo, hi)
	b.Problem.DrawProof(&p, b.Array.Nums(), b.Array.Truth)
	p.Conclude(b.Array.Nums(), b.Array.Truth)
	return p
}

// PictureOf shows what a run knows. Before its first step, or without a run, it shows the solution.
func (b *Base) PictureOf(source trace.Source, lo, hi int) picture.Picture {
	if source == nil || source.Pos() == 0 {
		return b.Picture(lo, hi)
	}
	p := picture.OfRun(source, b.Array.Nums(), lo, hi)
	if b.AnswersRightly(source) {
		p.Conclude(b.Array.Nums(), b.Array.Truth)
	}
	return p
}

// AnswersRightly reports whether a run, which may be nil, has come to the right answer for the array.
func (b *Base) AnswersRightly(source trace.Source) bool {
	return source != nil && source.Event().Answer == b.Problem.AnswerOf(b.Array.Truth)
}
