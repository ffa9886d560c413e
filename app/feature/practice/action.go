package practice

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
)

// Pick answers the exercise with a number.
type Pick int

func (n Pick) apply(p *Practice) { p.play(n) }
func (n Pick) makeIn(e Exercise) { e.Pick(int(n)) }

// PickTyped answers the exercise with what was typed.
type PickTyped string

func (typed PickTyped) apply(p *Practice) {
	switch n, err := strconv.Atoi(strings.TrimSpace(string(typed))); {
	case err != nil || n < 0:
		p.note = text.Say(" {w Answer with a whole number, or pick a cell.}")
	case p.Mode == link.Cards && n >= cardCells:
		p.note = text.Say(" {w There is no index #.} Answer with a number from 0 to #.", n, cardCells-1)
	default:
		Pick(n).apply(p)
	}
}

// A Button is one of an exercise's buttons. An exercise without it ignores it.
type Button uint8

const (
	TakeBack Button = iota
	ToggleImpossible
	AskHint
	GiveUp
	Continue
	SayTrue
	SayFalse
	Submit
)

func (b Button) apply(p *Practice) {
	if p.Mode == link.Cards {
		p.Stage.Selected = -1
	}
	p.play(b)
}

func (b Button) makeIn(exercise Exercise) {
	switch e := exercise.(type) {
	case *Jumps:
		if b <= GiveUp {
			[...]func(){TakeBack: e.Back, ToggleImpossible: e.ToggleImpossible, AskHint: e.Hint, GiveUp: e.GiveUp}[b]()
		}
	case *Predict:
		switch b {
		case Continue:
			e.Continue()
		case SayTrue, SayFalse:
			e.Conclude(b == SayTrue)
		}
	case *Cards:
		switch {
		case b == Continue:
			e.Continue()
		case b == SayTrue, b == SayFalse:
			e.Conclude(b == SayTrue)
		case b == GiveUp:
			e.answer(nil)
		case b == Submit && e.draft != nil:
			e.answer(e.draft)
		}
	}
}

// Key takes the keys of the stage. Those of the game also work while nothing has the focus, and a digit,
// which is the length of a jump, works wherever a shortcut does.
func (p *Practice) Key(k screen.Key) bool {
	selected, picks := p.Stage.Selected, k.Name == "Enter" || k.Name == " "
	to, moves := k.Moves(selected, p.Array.Len())
	digit, notDigit := strconv.Atoi(k.Name)
	jumps, inGame := p.Exercise().(*Jumps)
	inGame = inGame && !jumps.Status().Over
	onStage := k.Focus == screen.OnStage
	switch {
	case inGame && !jumps.PickingWall() && notDigit == nil && (onStage || k.Shortcut != ""):
		p.Stage.Selected = -1
		Pick(min(jumps.at()+digit, p.Array.Len()-1)).apply(p)
	case !onStage && (!inGame || k.Focus != screen.OnPage):
		return false
	case k.Name == "Backspace":
		TakeBack.apply(p)
	case selected < 0 && inGame && k.Name == "ArrowRight" && !jumps.PickingWall():
		p.selectCell(jumps.at() + 1)
	case selected < 0 && (picks || moves):
		p.selectCell(p.Exercise().Status().Focus)
	case p.Building() && p.Cards.Wait() == ForArray && selected >= 0 && notDigit == nil:
		p.Cards.draft[selected] = digit
		p.answered()
	case picks:
		Pick(selected).apply(p)
	case moves:
		p.selectCell(to)
	default:
		return false
	}
	return true
}

// selectCell moves the keyboard to the nearest cell to an index.
func (p *Practice) selectCell(i int) {
	p.Stage.Selected = min(max(i, 0), p.Array.Len()-1)
	p.Stage.Reveal(p.Stage.Selected)
}
