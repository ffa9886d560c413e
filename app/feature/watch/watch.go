// Package watch shows the shared array by itself, and on request plays one approach on it.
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
	Lesson    *lesson.Lesson
	ShowsCode bool // false on the first screen, which has only the array

	player   *player.Player // nil until it is needed
	revision int            // the revision of the array that the latest player ran on
	leftStep int            // where that player was when the array changed; a visit may bring the array back
}

// New returns the view with the default approach.
func New(b *screen.Base) *Watch { return &Watch{Base: b, Lesson: lesson.Default()} }

// An Action is something that the user does in Watch, other than playing.
type Action interface{ apply(*Watch) }

// Update applies an action.
func (w *Watch) Update(a Action) { a.apply(w) }

// Player returns nil on the first screen.
func (w *Watch) Player() *player.Player {
	if w.player == nil && w.ShowsCode {
		w.player = player.New(w.Lesson.NewRun(w.Array.Nums(), &w.Array.Truth), w.Stage)
		if w.leftStep > 0 && w.revision == w.Array.Revision() {
			w.player.Update(player.JumpTo(w.leftStep))
		}
		w.revision, w.leftStep = w.Array.Revision(), 0
	}
	return w.player
}

func (w *Watch) Source() trace.Source {
	if !w.ShowsCode {
		return nil
	}
	return w.Player().Source()
}

func (w *Watch) Picture(lo, hi int) picture.Picture { return w.PictureOf(w.Source(), lo, hi) }

func (w *Watch) Locate(p *link.Place) {
	p.View, p.FirstScreen = link.Watch, !w.ShowsCode
	if w.ShowsCode {
		p.Step = w.Player().Target()
	}
}

func (w *Watch) ArrayChanged() {
	if w.player != nil {
		w.leftStep = w.player.Target()
	}
	w.player.Close()
	w.player = nil
}

// Narration returns the step's sentence or, before the first step, says what the user can do.
func (w *Watch) Narration() text.Text {
	switch {
	case !w.ShowsCode:
		return text.Say(w.challenge())
	case w.Player().Pos() > 0:
		return w.Source().Event().Sentence
	}
	return text.Say(w.Invitation())
}

// challenge invites the edit that changes the answer.
func (w *Watch) challenge() string {
	switch {
	case w.Array.Len() < 2:
		return "Press + to add a cell."
	case !w.Array.Truth.Reachable:
		return "Can you free the ball? Drag a number up."
	case w.CanSaveJump():
		return "Can you save a jump? Drag a number up."
	}
	return "Can you stop the ball? Drag a number down."
}

// CanSaveJump reports whether the question is about the fewest jumps, and an edit could make them fewer.
func (w *Watch) CanSaveJump() bool { return w.Problem.Counts && len(w.Array.Truth.Path) > 2 }

// Invitation says what Play will do.
func (w *Watch) Invitation() string {
	return "Press Play to run “" + w.Lesson.Name + "” on this array."
}

// Key opens an approach by its number. On the first screen, the key that plays starts the greedy one.
func (w *Watch) Key(k screen.Key) bool {
	lessons := lesson.For(w.Problem)
	n, _ := strconv.Atoi(k.Shortcut)
	switch {
	case n >= 1 && n <= len(lessons):
		Open(lessons[n-1].ID).apply(w)
	case !w.ShowsCode && k.PlayerAction() == (player.PlayPause{}):
		Play(lesson.OnePass.Main(w.Problem).ID).apply(w)
	default:
		return false
	}
	return true
}

// ShowCode opens the code, the variables and the player, or closes them.
type ShowCode bool

func (s ShowCode) apply(w *Watch) {
	w.ShowsCode = bool(s)
	if !w.ShowsCode {
		w.dropRun()
	}
}

// dropRun makes the next run start from step 0, and sends away a guest that was there for this one.
func (w *Watch) dropRun() {
	w.ArrayChanged()
	w.leftStep = 0
	if why := w.Array.Visiting(); why == array.Fails || why == array.TimesOut {
		w.Out.Send(message.EndVisit{why})
	}
}

// Open shows the code of the approach with this ID, paused.
type Open string

func (o Open) apply(w *Watch) {
	Choose(o).apply(w)
	ShowCode(true).apply(w)
}

// Play is like [Open], and plays.
type Play string

func (p Play) apply(w *Watch) {
	Open(p).apply(w)
	w.Player().Update(player.PlayPause{})
}

// Choose picks the approach with this ID, and with it the problem.
type Choose string

func (c Choose) apply(w *Watch) {
	if l, ok := lesson.ByID(string(c)); ok && l != w.Lesson {
		w.Lesson = l
		w.dropRun()
	}
	if w.Problem != w.Lesson.Problem {
		w.Problem = w.Lesson.Problem
		w.Out.Send(message.ProblemChanged{})
	}
}

// LoadWorstCase loads the array on which the approach does worst.
type LoadWorstCase struct{}

func (LoadWorstCase) apply(w *Watch) {
	w.Out.Send(message.Open{Array: new(array.OfExample(w.Lesson.WorstCase))}, message.ScrollToTop{})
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
