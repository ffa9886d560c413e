package syntax

import (
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// MaxNesting is the depth of the deepest code that is parsed or run. Parsers recurse, and a browser's stack is small:
// in Chromium, Python's overflows it before 200 pairs of brackets. The solutions in the tests have up to 16 levels.
const MaxNesting = 100

// TooDeep returns the first line on which code nests more than [MaxNesting] levels deep, or 0.
//
// Each open bracket or block is a level. So is each operator of the open statements, and each else
// that led to them, since a parser makes a tree three deep of a + b + c + d, and of !!!a.
func TooDeep(l *lang.Language, code string) (line int) {
	n := nesting{open: []level{{}}}
	for i, t := range l.Scan(code) {
		if i > 0 && n.startsStatement(t) {
			n.startStatement(t, l.Indented)
		}
		n.add(t)
		if n.depth() > MaxNesting {
			return t.Line
		}
	}
	return 0
}

// A nesting is the brackets and blocks that are open at some token.
type nesting struct {
	open     []level     // never empty
	previous token.Token // the latest token
	endsHead bool        // that token closed the condition of an if or a loop
}

// A level is the top level, a pair of brackets or a block of Python.
type level struct {
	outer     int // the depth of the levels around it
	branches  int // the elses before the current statement
	operators int // of the current statement or item; a pair of brackets counts as one

	isBracket bool
	isHead    bool // it is the condition of an if or a loop
	column    int  // of the statements in a block
}

func (n *nesting) top() *level { return &n.open[len(n.open)-1] }
func (n *nesting) depth() int  { return n.top().outer + n.top().branches + n.top().operators }

// isOperand reports whether an expression can end with a token.
func isOperand(t token.Token) bool {
	hasMoreAfterIt := t.Kind.Is(token.And, token.Or, token.Not, token.In, token.Is,
		token.Else, token.Do, token.Lambda, token.New, token.Prefix)
	return t.IsWord() && !hasMoreAfterIt || t.Kind == token.String
}

// startsStatement reports whether the next token starts a statement, or an item of a list.
func (n *nesting) startsStatement(next token.Token) bool {
	canStart := next.IsWord() && !next.Kind.Is(token.And, token.Or, token.In, token.Is) || next.Kind == token.At
	switch {
	case n.previous.Kind.Is(token.Semicolon, token.Comma), next.Kind.Is(token.Case, token.Directive):
		return true
	case next.StartsLine && next.Kind.Is(token.Import, token.Var, token.Const):
		// The line before may end in an operator, as "import *" and "a: Set<number>" do.
		return true
	case n.previous.Kind == token.CloseBrace:
		return canStart || next.Kind == token.OpenBrace
	case n.endsHead || !next.StartsLine || !canStart:
		return false
	}
	// Python and JavaScript need no semicolon, so a line may end with an operand, or start a block.
	return isOperand(n.previous) ||
		n.previous.Kind.Is(token.CloseParen, token.CloseBracket, token.Increment, token.Decrement, token.Colon)
}

func (n *nesting) startStatement(first token.Token, indents bool) {
	n.top().operators = 0
	if indents && first.StartsLine && !n.top().isBracket {
		for first.Column < n.top().column {
			n.open = n.open[:len(n.open)-1]
		}
		if first.Column > n.top().column {
			n.open = append(n.open, level{outer: n.depth() + 1, column: first.Column})
		}
	}
	if first.Kind.Is(token.Else, token.Elif) {
		n.top().branches++
	} else {
		n.top().branches = 0
	}
}

func (n *nesting) add(t token.Token) {
	n.endsHead = false
	switch {
	case t.Kind.Opens():
		n.top().operators++
		isHead := t.Kind == token.OpenParen && n.previous.Kind.Is(token.If, token.For, token.While)
		n.open = append(n.open, level{outer: n.depth(), isBracket: true, isHead: isHead})
	case t.Kind.Closes() && n.top().isBracket:
		n.endsHead = n.top().isHead
		n.open = n.open[:len(n.open)-1]
	case !isOperand(t):
		n.top().operators++
	}
	n.previous = t
}
