package rewrite

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/web/code/go/source"
)

// An edit replaces the code from one position up to another, which is the same for an insertion.
type edit struct {
	from, to token.Pos
	text     string
	order    int // among the edits at one position
}

// edits are changes to a text. They must be added from the outside in, so that what
// is put around a node ends up inside of what was put around its parent.
type edits []edit

// before inserts text that belongs to the code after a position.
func (e *edits) before(pos token.Pos, format string, args ...any) {
	*e = append(*e, edit{pos, pos, fmt.Sprintf(format, args...), len(*e)})
}

// after inserts text that belongs to the code before a position.
func (e *edits) after(pos token.Pos, format string, args ...any) {
	*e = append(*e, edit{pos, pos, fmt.Sprintf(format, args...), -1 - len(*e)})
}

// wrap makes an expression the last argument of a hook, given the call up to there.
func (e *edits) wrap(expr ast.Expr, format string, args ...any) {
	e.before(expr.Pos(), " __hooks."+format, args...)
	e.after(expr.End(), ")")
}

// replace replaces some code. Its line breaks stay, after the new text.
func (e *edits) replace(from, to token.Pos, text string) {
	*e = append(*e, edit{from, to, text, len(*e)})
}

// apply returns the edited text of a file.
func (e *edits) apply(file *source.File) string {
	slices.SortFunc(*e, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to), cmp.Compare(a.order, b.order))
	})
	var text strings.Builder
	done := 0
	for _, change := range *e {
		text.WriteString(file.Text[done:file.Offset(change.from)])
		text.WriteString(change.text)
		text.WriteString(strings.Repeat("\n", file.Line(change.to)-file.Line(change.from)))
		done = file.Offset(change.to)
	}
	return text.String() + file.Text[done:]
}
