package listing

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// InScope reports whether a variable can be named just after a row of a listing whose blocks
// are scopes. That is so if the row names it, or an earlier row that is not in a block that has ended.
func InScope(code trace.Code, row int, name string) bool {
	depth := indent(code.Rows[row].Text) // the indentation of the innermost block that holds both rows
	for k := row; k >= 0; k-- {
		text := code.Rows[k].Text
		if text == "" || indent(text) > depth {
			continue
		}
		ended := k < row && indent(text) == depth && strings.HasSuffix(text, "{")
		if !ended && slices.Contains(Pieces(text, code.Language), Piece{name, Name}) {
			return true
		}
		depth = indent(text)
	}
	return false
}

func indent(row string) int { return len(row) - len(strings.TrimLeft(row, " ")) }
