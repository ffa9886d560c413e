// Package watch plays one approach on the shared array.
package watch

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Watch is the state of the Watch view. It is a [screen.Screen].
type Watch struct {
	*screen.Base
	Lesson *lesson.Lesson

	player *player.Player // nil until it is needed

	// Where the player was when another view began a visit to some other array.
	leftArray array.Spec
	leftStep  int
}

// New returns the view with the default approach.
func New(b *screen.Base) *Watch { return &Watch{Base: b, Lesson: lesson.Default()} }

// An Action is something that the user does in Watch, other than playing.
type Action interface{ apply(*Watch) }

// Update applies an action.
func (w *Watch) Update(a Action) { a.apply(w) }

func (w *Watch) Player() *player.Player {
	if w.player == nil {
		w.player = player.New(w.Lesson.NewRun(w.Array.Nums(), &w.Array.Truth), w.Stage)
		if w.leftStep > 0 && w.Array.Is(w.leftArray) {
			w.player.Update(player.JumpTo(w.leftStep))
		}
		w.leftArray, w.leftStep = array.Spec{}, 0
	}
	return w.player
}

func (w *Watch) Source() trace.Source               { return w.Player().Source() }
func (w *Watch) Picture(lo, hi int) picture.Picture { return w.PictureOf(w.Source(), lo, hi) }
func (w *Watch) Locate(p *link.Place)               { p.View, p.Step = link.Watch, w.Player().Target() }

func (w *Watch) ArrayChanged() {
	if w.player != nil && w.Array.Visiting() {
		w.leftArray, w.leftStep = w.Array.Home(), w.player.Target()
	}
	w.player.Close()
	w.player = nil
}

// Narration says at step 0 what the user can do.
func (w *Watch) Narration() text.Text {
	if w.Player().Pos() > 0 {
		return w.Source().Event().Sentence
	}
	return text.Say(w.Invitation() + " Or pick a cell to change it.")
}

// Invitation says what Play will do.
func (w *Watch) Invitation() string {
	return "Press Play to run “" + w.Lesson.Name + "” on this array."
}

// Key picks an approach by its number.
func (w *Watch) Key(k screen.Key) bool {
	lessons := lesson.For(w.Problem)
	n, _ := strconv.Atoi(k.Shortcut)
	if n < 1 || n > len(lessons) {
		return false
	}
	Choose(lessons[n-1].ID).apply(w)
	return true
}

// Choose picks the approach with this ID, and with it the problem.
type Choose string

func (c Choose) apply(w *Watch) {
	if l, ok := lesson.ByID(string(c)); ok && l != w.Lesson {
		w.Lesson, w.Stage.Phase = l, 1
		w.ArrayChanged()
		w.leftStep = 0
	}
	if w.Problem != w.Lesson.Problem {
		w.Problem = w.Lesson.Problem
		w.Out.Send(message.ProblemChanged{})
	}
}

// LoadWorstCase loads the array on which the approach does worst.
type LoadWorstCase struct{}

func (LoadWorstCase) apply(w *Watch) {
	w.Out.Send(message.Open{Array: new(array.OfExample(w.Lesson.WorstCase()))}, message.ScrollToTop{})
}

// ShowFollowUp shows on the stage the answer to the follow-up with this index.
type ShowFollowUp int

func (i ShowFollowUp) apply(w *Watch) {
	if all := w.Lesson.FollowUps(); int(i) < len(all) {
		open := message.Open{Approach: all[i].Approach, Step: new(0)}
		if all[i].AtEnd {
			*open.Step = int(player.ToEnd)
		}
		if all[i].NeedsPath && !w.Array.Truth.Reachable {
			open.Array = new(array.OfExample(lesson.Examples()[0]))
		}
		w.Out.Send(open, message.ScrollToTop{})
	}
}
