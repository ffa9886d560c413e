package syntax

import "github.com/jumpgame/jumpgame/app/trace"

// MaxNesting is the depth of the deepest code that is parsed or run. Parsers recurse, and a browser's stack is small:
// in Chromium, Python's overflows it before 200 pairs of brackets. The solutions in the tests have up to 16 levels.
const MaxNesting = 100

// TooDeep returns the first line on which code nests more than [MaxNesting] levels deep, or 0.
//
// Each open bracket or block is a level. So is each operator of the open statements, and each else
// that led to them, since a parser makes a tree three deep of a + b + c + d, and of !!!a.
func TooDeep(l trace.Language, tokens []Token) (line int) {
	n := nesting{open: []level{{}}}
	for i, t := range tokens {
		if i > 0 && n.endsStatement(tokens[i-1], t) {
			n.startStatement(t, l == trace.Python)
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
	open     []level // never empty
	previous string  // the latest token
	endsHead bool    // that token closed the condition of an if or a loop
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

// wordOperators are the words that have an expression or a statement after them.
const wordOperators = "and or not in is instanceof else do lambda new typeof delete await yield"

// endsStatement reports whether a statement, or an item of a list, ends between two tokens.
func (n *nesting) endsStatement(before, next Token) bool {
	startsOne := next.IsWord() && !Among(next.Text, "and or in is instanceof") || Among(next.Text, "{ @")
	switch {
	case Among(before.Text, "; ,"), Among(next.Text, "case #"): // a # begins a directive of C++
		return true
	case next.StartsLine && Among(next.Text, "from import let const var"): // as after "import *" or "a: Set<number>"
		return true
	case before.Text == "}":
		return startsOne
	case n.endsHead, Among(before.Text, wordOperators), !next.StartsLine || !startsOne || next.Text == "{":
		return false
	}
	// Python and JavaScript need no semicolon, so a line may end with an operand, or start a block.
	return isOperand(before) || Among(before.Text, ") ] ++ -- :")
}

func isOperand(t Token) bool { return t.IsWord() || Among(t.Text[:1], "\" ' `") }

func (n *nesting) startStatement(first Token, indents bool) {
	n.top().operators = 0
	if indents && first.StartsLine && !n.top().isBracket {
		for first.Column < n.top().column {
			n.open = n.open[:len(n.open)-1]
		}
		if first.Column > n.top().column {
			n.open = append(n.open, level{outer: n.depth() + 1, column: first.Column})
		}
	}
	if Among(first.Text, "else elif") {
		n.top().branches++
	} else {
		n.top().branches = 0
	}
}

func (n *nesting) add(t Token) {
	n.endsHead = false
	switch {
	case Among(t.Text, "( [ {"):
		n.top().operators++
		isHead := t.Text == "(" && Among(n.previous, "if for while")
		n.open = append(n.open, level{outer: n.depth(), isBracket: true, isHead: isHead})
	case Among(t.Text, ") ] }") && n.top().isBracket:
		n.endsHead = n.top().isHead
		n.open = n.open[:len(n.open)-1]
	case !isOperand(t) || Among(t.Text, wordOperators):
		n.top().operators++
	}
	n.previous = t.Text
}
