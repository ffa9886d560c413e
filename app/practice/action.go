package practice

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/text"
)

// Pick answers the exercise with a number.
type Pick int

func (n Pick) apply(p *Practice) {
	e := p.Exercise()
	before := e.Status().Focus
	e.Pick(int(n))
	if p.answered(); e.Status().Focus != before {
		p.stage.Animate()
	}
}

// PickTyped answers the exercise with what was typed.
type PickTyped string

func (typed PickTyped) apply(p *Practice) {
	if n, err := strconv.Atoi(strings.TrimSpace(string(typed))); err == nil && n >= 0 {
		Pick(n).apply(p)
	} else {
		p.note = text.Say(" {w Answer with a whole number, or pick a cell.}")
	}
}

// A Button is one of an exercise's buttons. An exercise without it ignores it.
type Button uint8

// The buttons.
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
	switch e := p.Exercise().(type) {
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
		case b == Submit && p.Building():
			e.answer(e.draft)
		}
		p.Selected = -1
	}
	p.answered()
}

// Select moves the keyboard to the nearest cell to this index.
type Select int

func (s Select) apply(p *Practice) {
	p.Selected = min(max(int(s), 0), p.array.Len()-1)
	p.stage.Reveal(p.Selected)
}

// EnterStage moves the keyboard to the cell that the exercise is about.
type EnterStage struct{}

func (EnterStage) apply(p *Practice) { Select(p.Exercise().Status().Focus).apply(p) }

// Deselect takes the keyboard off the cells.
type Deselect struct{}

func (Deselect) apply(p *Practice) { p.Selected = -1 }

// StageKey returns what a key does on the stage, or nil.
func (p *Practice) StageKey(name string) Action {
	to, moves := player.MoveSelection(name, p.Selected, p.array.Len())
	switch picks := name == "Enter" || name == " "; {
	case name == "Backspace":
		return TakeBack
	case p.Selected < 0 && (picks || moves):
		return EnterStage{}
	case p.Building() && p.Cards.Wait() == ForArray && p.Selected >= 0 && len(name) == 1 && '0' <= name[0] && name[0] <= '9':
		return setCell(name[0] - '0')
	case picks:
		return Pick(p.Selected)
	case moves:
		return Select(to)
	}
	return nil
}
