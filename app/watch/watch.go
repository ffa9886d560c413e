// Package watch plays one approach on the shared array.
package watch

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Watch is the state of the Watch view.
type Watch struct {
	Lesson *lesson.Lesson

	array    *array.Array
	stage    *player.Stage
	speed    *player.Speed
	language *trace.Language
	player   *player.Player // nil until it is needed
	out      message.Outbox
}

// New returns the view with the default approach.
func New(a *array.Array, stage *player.Stage, speed *player.Speed, language *trace.Language) *Watch {
	return &Watch{Lesson: lesson.Default(), array: a, stage: stage, speed: speed, language: language}
}

// An Action is something that the user does in Watch, other than playing.
type Action interface{ apply(*Watch) }

// Update applies an action.
func (w *Watch) Update(a Action) []message.Message {
	a.apply(w)
	return w.out.Take()
}

// Player returns the player, whose source is the approach's run on the array.
func (w *Watch) Player() *player.Player {
	if w.player == nil {
		w.player = player.New(w.Lesson.NewRun(w.array.Nums(), &w.array.Truth), w.stage, w.speed)
	}
	return w.player
}

// Reset ends the run, so that the next one starts from step 0.
func (w *Watch) Reset() {
	if w.player != nil {
		w.player.Source().Close()
		w.player = nil
	}
}

// Narration returns the sentence under the stage. At step 0 it says what the
// user can do, which includes editing if the cells are editable.
func (w *Watch) Narration(editable bool) text.Text {
	play := "Press Play to watch " + w.Lesson.Name + " look for a way to the flag."
	switch p := w.Player(); {
	case p.Pos() > 0:
		return p.Source().Event().Sentence
	case editable:
		return text.Say(play + " Or pick a cell to change it.")
	}
	return text.Say(play)
}

// Choose picks the approach with this ID.
type Choose string

func (c Choose) apply(w *Watch) {
	if l, ok := lesson.ByID(string(c)); ok && l != w.Lesson {
		w.Lesson, w.stage.Phase = l, 1
		w.Reset()
	}
}

// SetLanguage picks the language of the listing.
type SetLanguage trace.Language

func (l SetLanguage) apply(w *Watch) { *w.language = trace.Language(l) }

// CopyListing copies the listing.
type CopyListing struct{}

func (CopyListing) apply(w *Watch) {
	code := w.Player().Source().Code(*w.language)
	w.out.Send(message.Copy{Text: code.Text(), What: "the " + code.Language.String() + " code"})
}

// LoadWorstCase loads the array on which the approach does worst.
type LoadWorstCase struct{}

func (LoadWorstCase) apply(w *Watch) {
	w.out.Send(message.Open{Array: new(array.OfExample(w.Lesson.WorstCase()))}, message.ScrollToTop{})
}

// ShowFollowUp shows on the stage the answer to the follow-up with this index.
type ShowFollowUp int

func (i ShowFollowUp) apply(w *Watch) {
	if all := w.Lesson.FollowUps(); int(i) < len(all) {
		open := message.Open{Approach: all[i].Approach, Step: new(0)}
		if all[i].AtEnd {
			*open.Step = int(player.ToEnd)
		}
		if all[i].NeedsPath && !w.array.Truth.Reachable {
			open.Array = new(array.OfExample(lesson.Examples()[0]))
		}
		w.out.Send(open, message.ScrollToTop{})
	}
}

// EditListing opens the listing in Your code.
type EditListing struct{}

func (EditListing) apply(w *Watch) {
	w.out.Send(message.OpenCode{Text: w.Player().Source().Code(*w.language).Text(), Language: *w.language})
}
