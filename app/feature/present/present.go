// Package present shows another screen on a projector, led by a slide clicker.
package present

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Present is the state of presenting. It is a [screen.Screen] around the one that is presented.
type Present struct {
	screen.Screen
	On       bool
	Guessing bool // each verdict is hidden until it is revealed

	array    *array.Array // the array of the presented screen
	slides   func() []array.Named
	slide    int           // the index of the slide that the clicker opened last
	revealed bool          // the verdict of this array has been revealed
	record   *store.Record // keeps Guessing across a reload of this tab
	out      *message.Outbox
}

// A Course is a screen that decides for itself what the clicker does.
type Course interface {
	Advance(direction int)
	// LeavesVerdictOpen reports whether a class can still guess the verdict, and follow the course without it.
	LeavesVerdictOpen() bool
}

// New returns the feature, switched off. The clicker goes through the arrays that slides returns.
func New(s *store.Store, slides func() []array.Named, out *message.Outbox) *Present {
	return &Present{slides: slides, record: s.TabRecord("jumpgame.present"), out: out}
}

// An Action is something that the presenter does.
type Action interface{ apply(*Present) }

// Update applies an action.
func (p *Present) Update(a Action) { a.apply(p) }

// Show sets the screen to present, and its array.
func (p *Present) Show(s screen.Screen, a *array.Array) { p.Screen, p.array = s, a }

// ArrayChanged hides the verdict again, unless a cell was only edited.
func (p *Present) ArrayChanged() { p.revealed = p.revealed && p.array.Edited() >= 0 }

// Cells can be edited only where a course asks for it.
func (p *Present) Cells() screen.CellMode {
	if _, isCourse := p.Screen.(Course); isCourse {
		return p.Screen.Cells()
	}
	return screen.ReadOnly
}

func (p *Present) HidesVerdict() bool {
	if !p.Guessing || p.revealed {
		return false
	}
	if course, isCourse := p.Screen.(Course); isCourse {
		return course.LeavesVerdictOpen()
	}
	return !p.Player().AtEnd()
}

// atRest reports whether the presented screen shows the truth, and not a step.
func (p *Present) atRest() bool { return p.Player() == nil || p.Player().Pos() == 0 }

// AwaitsReveal reports whether the class has been asked for a verdict that no run is going to show.
// Going on must then reveal it first.
func (p *Present) AwaitsReveal() bool { return p.On && p.HidesVerdict() && p.Player() == nil }

// Picture has the ball on the first cell for as long as the class is guessing.
func (p *Present) Picture(lo, hi int) picture.Picture {
	if !p.HidesVerdict() || !p.atRest() {
		return p.Screen.Picture(lo, hi)
	}
	question := picture.Plain(p.array.Nums(), lo, hi)
	if question.Len > 0 {
		question.PutBall(0)
		question.ShowChoices(p.array.Nums())
	}
	return question
}

// Narration leaves out the instructions of step 0, which are not for the class.
func (p *Present) Narration() text.Text {
	if p.atRest() {
		return nil
	}
	return p.Screen.Narration()
}

func (p *Present) Key(k screen.Key) bool {
	arrows := k.Focus == screen.OnPage || k.Focus == screen.OnButton
	switch {
	case k.Name == "Escape":
		Switch(false).apply(p)
	case k.Name == "PageDown", k.Name == "ArrowRight" && arrows:
		p.advance(1)
	case k.Name == "PageUp", k.Name == "ArrowLeft" && arrows:
		p.advance(-1)
	default:
		return p.Screen.Key(k)
	}
	return true
}

// advance goes through the steps, and from their end on to the next slide.
func (p *Present) advance(direction int) {
	switch course, isCourse := p.Screen.(Course); {
	case direction > 0 && p.AwaitsReveal():
		Reveal{}.apply(p)
	case isCourse:
		course.Advance(direction)
	case direction > 0 && !p.Player().AtEnd(), direction < 0 && p.Player().Pos() > 0:
		p.Player().Update(player.Step(direction))
	default:
		p.openSlide(direction)
	}
}

// openSlide opens the slide that follows the shown array, or that comes before it.
// After an array that is no slide comes the first.
func (p *Present) openSlide(direction int) {
	slides := p.slides()
	shown := func(a array.Named) bool { return p.array.Is(a.Spec) }
	if p.slide >= len(slides) || p.slide < 0 || !shown(slides[p.slide]) { // two may hold the same array
		p.slide = slices.IndexFunc(slides, shown)
	}
	if i := p.slide + direction; i >= 0 && i < len(slides) {
		p.slide = i
		p.out.Send(message.Open{Array: &slides[i].Spec, Step: new(0)})
		if p.Guessing { // a name may give the answer away
			p.out.Notify(text.Say("Array # of #", i+1, len(slides)).String())
		} else {
			p.out.Notify(slides[i].Name)
		}
	}
}

// Switch starts to present Watch or the tour, or stops.
type Switch bool

func (s Switch) apply(p *Present) {
	if p.On != bool(s) {
		p.On, p.revealed = bool(s), false
		p.record.Read(func(body string) bool {
			p.Guessing = body == "guessing=true"
			return true
		})
		p.out.Send(message.FullScreen(s))
	}
}

// SetGuessing hides each array's verdict until it is revealed, or stops that.
type SetGuessing bool

func (g SetGuessing) apply(p *Present) {
	p.Guessing, p.revealed = bool(g), false
	p.record.Write("guessing=" + strconv.FormatBool(p.Guessing))
}

// Reveal shows the verdict that the class was to guess.
type Reveal struct{}

func (Reveal) apply(p *Present) { p.revealed = true }
