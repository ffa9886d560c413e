// Package explain asks the three questions that an interviewer would ask about a right
// solution, and answers each choice with an array on the stage.
package explain

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// An Explain is the learner's place in the questions. It is a [screen.Screen] with an
// array of its own.
type Explain struct {
	*screen.Base
	On     bool
	Index  int // the index of the current question in [Questions]
	Chosen int // the index of the latest choice, or -1

	lesson *lesson.Lesson
	player *player.Player // nil until it is needed
}

// New returns the feature before its first question.
func New(b *screen.Base) *Explain { return &Explain{Base: b, Chosen: -1, lesson: lesson.Default()} }

// An Action is a move among the questions.
type Action interface{ apply(*Explain) }

// Update applies an action.
func (e *Explain) Update(a Action) { a.apply(e) }

// Question returns the current question.
func (e *Explain) Question() Question { return questions[e.Index] }

// AtLast reports whether the current question is the last.
func (e *Explain) AtLast() bool { return e.Index == len(questions)-1 }

// Answered reports whether the latest choice is the right one.
func (e *Explain) Answered() bool { return e.Chosen >= 0 && e.Question().Choices[e.Chosen].Right }

// Reply says whether the latest choice is right, and why.
func (e *Explain) Reply() text.Text {
	switch {
	case e.Chosen < 0:
		return nil
	case e.Answered():
		return text.Say("{r Right.} " + e.Question().Choices[e.Chosen].Reply)
	}
	return text.Say("{w No.} " + e.Question().Choices[e.Chosen].Reply)
}

func (e *Explain) Player() *player.Player {
	if e.player == nil {
		e.player = player.New(e.lesson.NewRun(e.Array.Nums(), &e.Array.Truth), e.Stage)
	}
	return e.player
}

func (e *Explain) Source() trace.Source               { return e.Player().Source() }
func (e *Explain) Picture(lo, hi int) picture.Picture { return e.PictureOf(e.Source(), lo, hi) }
func (e *Explain) Narration() text.Text               { return e.Source().Event().Sentence }
func (e *Explain) Cells() screen.CellMode             { return screen.ReadOnly }

// Locate names the same run in Watch.
func (e *Explain) Locate(p *link.Place) {
	p.View, p.Problem, p.Lesson, p.Step = link.Watch, e.Problem, e.lesson, e.Player().Target()
}

func (e *Explain) ArrayChanged() {
	e.player.Close()
	e.player = nil
}

func (e *Explain) show(s Scene) {
	e.lesson, _ = lesson.ByID(s.Approach)
	e.Out.Send(message.Open{Array: &array.Spec{Nums: slices.Clone(s.Nums)}, Fresh: true, Step: &s.Step})
}

// GoTo asks the question with this index.
type GoTo int

func (g GoTo) apply(e *Explain) {
	e.On, e.Index, e.Chosen = true, min(max(int(g), 0), len(questions)-1), -1
	e.show(opening)
	e.Out.Send(message.ScrollToTop{})
}

// Choose gives the answer with this index.
type Choose int

func (c Choose) apply(e *Explain) {
	if !e.On {
		return
	}
	e.Chosen = int(c)
	e.show(e.Question().Choices[c].Scene)
	if e.Answered() {
		e.Out.Send(message.Explained{Question: e.Index, Last: e.AtLast()})
	}
}

// Next goes on from a question that is answered, and from the last one to the second problem.
type Next struct{}

func (Next) apply(e *Explain) {
	switch {
	case !e.On || !e.Answered():
	case e.AtLast():
		e.Out.Send(message.Solve{Problem: problem.Default.Next()})
	default:
		GoTo(e.Index + 1).apply(e)
	}
}

// Leave ends the questions.
type Leave struct{}

func (Leave) apply(e *Explain) {
	if e.On {
		e.On = false
		e.Out.Send(message.ScrollToTop{})
	}
}
