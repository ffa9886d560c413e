package checkfile

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A piece is a token that can be edited, with the text before it. A directive of C++ is one piece.
// Code is edited by changing the text of its pieces, which keeps its lines.
type piece struct {
	token.Token
	gap string // white space and comments
}

// pieces is a stretch of code.
type pieces []*piece

// invisibles mends what a copy from a web page brings along.
var invisibles = []string{"\r\n", "\n", "\u00a0", " ", "\u3000", " ", "\u200b", "", "\ufeff", ""}

// split returns the pieces of some code. The last one is empty, and has the final gap.
func split(l *lang.Language, code string) (ps pieces) {
	code = strings.NewReplacer(invisibles...).Replace(code)
	end := 0
	for _, t := range l.Scan(code) {
		if last := ps.last(); last.Kind == token.Directive && !t.StartsLine {
			last.Text = code[last.Start:t.End()]
		} else {
			ps = append(ps, &piece{t, code[end:t.Start]})
		}
		end = t.End()
	}
	return append(ps, &piece{gap: code[end:]})
}

// at returns piece i, or an empty one if there is none.
func (ps pieces) at(i int) *piece {
	if i < 0 || i >= len(ps) {
		return new(piece)
	}
	return ps[i]
}

func (ps pieces) last() *piece { return ps.at(len(ps) - 1) }

// index returns the position of the first piece of a kind, or -1.
func (ps pieces) index(kind token.Kind) int {
	return slices.IndexFunc(ps, func(p *piece) bool { return p.Kind == kind })
}

// count returns the number of pieces of some kinds.
func (ps pieces) count(kinds ...token.Kind) (n int) {
	for _, p := range ps {
		if p.Kind.Is(kinds...) {
			n++
		}
	}
	return n
}

func (ps pieces) has(kinds ...token.Kind) bool { return ps.count(kinds...) > 0 }

// mentions reports whether any piece is one of some words.
func (ps pieces) mentions(words ...string) bool {
	return slices.ContainsFunc(ps, func(p *piece) bool { return slices.Contains(words, p.Text) })
}

// closing returns the position of the parenthesis or brace that closes the one at open, or
// else that of the last piece. For any other piece it returns open.
func (ps pieces) closing(open int) int {
	depth := 0
	for i := open; i < len(ps); i++ {
		switch ps[i].Kind {
		case token.OpenParen, token.OpenBrace:
			depth++
		case token.CloseParen, token.CloseBrace:
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(ps) - 1
}

// erase removes the pieces from the code, but for their line breaks.
func (ps pieces) erase() {
	for _, p := range ps {
		p.gap = strings.TrimRight(p.gap, " \t") + strings.Repeat("\n", strings.Count(p.Text, "\n"))
		p.Text, p.Kind = "", token.None
	}
}

func (ps pieces) replace(old, with string) {
	for _, p := range ps {
		if p.Text == old {
			p.Text = with
		}
	}
}

func (ps pieces) String() string {
	var b strings.Builder
	for _, p := range ps {
		b.WriteString(p.gap)
		b.WriteString(p.Text)
	}
	return b.String()
}
