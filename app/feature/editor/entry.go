package editor

import (
	"strings"
	"unicode/utf8"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/text"
)

// An entry is one change of the selected cell that the user is still making, by
// typing or by dragging. The whole entry is one step of undo, or none if it ends on the old value.
type entry struct {
	open     bool
	typed    string
	old      int  // the cell's value before the entry
	edited   bool // the array's latest edit belongs to this entry
	revision int  // the array's revision after the entry's latest value
}

// entering reports whether an entry is open, with no other edit after it.
func (e *Editor) entering() bool {
	return e.entry.open && e.Stage.Selected >= 0 && e.entry.revision == e.Array.Revision()
}

// enter sets the selected cell to v or, if v is negative, back to its old value.
func (e *Editor) enter(v int, typed string) {
	before := e.Array.Revision()
	if !e.entering() {
		e.entry = entry{open: true, old: e.Array.Nums()[e.Stage.Selected]}
	}
	switch restores := v < 0 || v == e.entry.old; {
	case restores && e.entry.edited:
		e.Array.CancelEdit()
		e.entry.edited = false
	case !restores && v != e.Array.Nums()[e.Stage.Selected]:
		e.Array.Set(e.Stage.Selected, v, e.entry.edited)
		e.entry.edited = true
	}
	e.entry.typed, e.entry.revision = typed, e.Array.Revision()
	if e.entry.revision != before {
		e.changedOutsideField()
	}
}

// TypeValue reports what has been typed for the selected cell so far. While that
// is not a value, the cell has the one that it had before.
type TypeValue string

func (t TypeValue) apply(e *Editor) {
	if e.Stage.Selected < 0 {
		return
	}
	v, ok := array.ParseValue(string(t))
	if !ok {
		v = -1
	}
	e.enter(v, string(t))
	if !ok && strings.TrimSpace(string(t)) != "" {
		e.Out.Notify("Index " + text.Number(e.Stage.Selected) + " cannot hold " + text.Quote(string(t)) +
			": " + array.ValueRule)
	}
}

// entryKey returns what a key on the stage adds to an entry or takes from it, or nil.
func (e *Editor) entryKey(name string) Action {
	const starts, hasOtherUse = "0123456789-.", " +[]?w"
	typed := []rune(e.entry.typed)
	switch character := utf8.RuneCountInString(name) == 1; {
	case e.entering() && name == "Backspace":
		return TypeValue(typed[:max(len(typed)-1, 0)])
	case e.entering() && character && !strings.Contains(hasOtherUse, name):
		return TypeValue(e.entry.typed + name)
	case character && strings.Contains(starts, name):
		return TypeValue(name)
	}
	return nil
}
