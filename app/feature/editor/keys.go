package editor

import (
	"math"
	"strings"

	"github.com/jumpgame/jumpgame/app/screen"
)

// KeyAction returns what a key does to the array or its selection, or nil.
func (e *Editor) KeyAction(k screen.Key) Action {
	switch letter := strings.ToLower(k.Name); {
	case k.Name == "Escape" && e.Stage.Selected >= 0:
		return Deselect{}
	case k.Focus == screen.OnText:
	case k.Ctrl && letter == "z" && !k.Shift:
		return Undo{}
	case k.Ctrl && (letter == "z" || letter == "y"):
		return Redo{}
	case k.Ctrl || !e.Editable():
	case k.Shortcut == "w":
		return NextWall{}
	case k.Focus == screen.OnStage:
		return e.stageKey(k)
	case e.Stage.Selected >= 0 && k.Focus != screen.OnArrayText:
		return e.entryKey(k.Name) // a button, such as Next wall, has selected the cell
	}
	return nil
}

func (e *Editor) stageKey(k screen.Key) Action {
	selected := e.Stage.Selected
	switch {
	case k.Name == "+" && selected < 0:
		return Insert(e.Array.Len())
	case k.Name == "+":
		return Insert(selected + 1)
	case k.Name == "Insert":
		return Insert(selected)
	case k.Name == "Enter" && selected < 0:
		return Select(math.Ceil(e.Stage.First))
	case selected < 0:
		return nil
	}
	if a := e.entryKey(k.Name); a != nil {
		return a
	}
	if to, moves := k.Moves(selected, e.Array.Len()); moves {
		return Select(to)
	}
	return map[string]Action{
		"Enter": Select(selected), "ArrowUp": Nudge(1), "ArrowDown": Nudge(-1),
		"Backspace": Remove{}, "Delete": Remove{},
	}[k.Name]
}
