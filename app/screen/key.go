package screen

import "github.com/jumpgame/jumpgame/app/player"

// A Key is a key press.
type Key struct {
	Name        string // as in the browser's KeyboardEvent.key
	Ctrl, Shift bool   // Ctrl stands for Command too
	Focus       Focus
	Shortcut    string // the name, if the key may serve as a shortcut of a single character
}

// A Focus is the kind of element that has the keyboard.
type Focus uint8

const (
	OnPage      Focus = iota
	OnButton          // takes Space and Enter for itself
	OnSlider          // takes the arrows, Home and End too
	OnText            // takes everything
	OnArrayText       // takes everything but undo and redo, which are the array's
	OnStage
)

// PlayerAction returns what the key does to a player, or nil.
func (k Key) PlayerAction() player.Action {
	switch {
	case k.Shortcut == "[":
		return player.ChangeSpeed(-1)
	case k.Shortcut == "]":
		return player.ChangeSpeed(1)
	case k.Name == " " && k.Focus != OnButton:
		return player.PlayPause{}
	case k.Focus == OnSlider:
		return nil
	}
	return map[string]player.Action{
		"ArrowRight": player.Step(1), "ArrowLeft": player.Step(-1), "Home": player.Seek(0), "End": player.ToEnd,
	}[k.Name]
}

// Moves returns where the key moves the selection in a row of n cells, and whether
// it is a key that does. The place may lie outside the row.
func (k Key) Moves(from, n int) (to int, moves bool) {
	to, moves = map[string]int{"ArrowLeft": from - 1, "ArrowRight": from + 1, "Home": 0, "End": n - 1}[k.Name]
	return to, moves
}
