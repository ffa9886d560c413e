// Package syntax finds the statements and expressions in a learner's code, for Python
// and for the languages with braces.
//
// It is no compiler: it skips whatever it does not know, and never fails. So
// nothing that it finds is said to a learner unless running the code confirms it.
package syntax

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A Code is a program with its parts.
type Code struct {
	Language   *lang.Language
	Text       string
	Tokens     []token.Token
	Nodes      []*Node      // every expression, each after its own parts
	Statements []*Statement // in the order in which they start

	closers []int         // for each opening bracket, the token that closes it; otherwise 0
	largest map[int]*Node // the largest expression that starts with each token
	depth   int           // the depth of the parser's recursion
}

// A Span is the tokens from First to Last.
type Span struct{ First, Last int }

// Holds reports whether other lies within s.
func (s Span) Holds(other Span) bool { return s.First <= other.First && other.Last <= s.Last }

// Parse returns the parts of some code. It skips what lies far deeper than [MaxNesting].
func Parse(l *lang.Language, text string) *Code {
	c := &Code{Language: l, Text: text, Tokens: l.Scan(text), largest: map[int]*Node{}}
	c.matchBrackets()
	if l.BareHeads {
		c.markReceivers()
	}
	whole := Span{0, len(c.Tokens) - 1}
	c.expressions(whole)
	if l.Indented {
		c.indentedBlock(whole, nil)
	} else {
		c.bracedBlock(whole, nil)
	}
	c.nameParts()
	return c
}

// descend notes one more level of recursion, and reports whether that is within the limit.
// Either way it must be paired with ascend.
func (c *Code) descend() bool {
	c.depth++
	return c.depth <= 2*MaxNesting // "a + (" takes two levels
}

func (c *Code) ascend() { c.depth-- }

// KindAt returns the kind of token i, which is None if there is no such token.
func (c *Code) KindAt(i int) token.Kind {
	if i < 0 || i >= len(c.Tokens) {
		return token.None
	}
	return c.Tokens[i].Kind
}

// Source returns the code of a span as it is written.
func (c *Code) Source(s Span) string { return c.Text[c.Tokens[s.First].Start:c.Tokens[s.Last].End()] }

// Line returns the line on which a span starts.
func (c *Code) Line(s Span) int { return c.Tokens[s.First].Line }

// Has reports whether a span has a token of one of some kinds.
func (c *Code) Has(s Span, kinds ...token.Kind) bool {
	return slices.ContainsFunc(c.Tokens[s.First:s.Last+1], func(t token.Token) bool { return t.Kind.Is(kinds...) })
}

// Mentions reports whether a span has a token with this text.
func (c *Code) Mentions(s Span, name string) bool {
	return slices.ContainsFunc(c.Tokens[s.First:s.Last+1], func(t token.Token) bool { return t.Text == name })
}

// Within returns the expressions in a span.
func (c *Code) Within(s Span) []*Node {
	return slices.DeleteFunc(slices.Clone(c.Nodes), func(n *Node) bool { return !s.Holds(n.Span) })
}

// OnLine returns the expressions that start on a line.
func (c *Code) OnLine(line int) []*Node {
	return slices.DeleteFunc(slices.Clone(c.Nodes), func(n *Node) bool { return c.Line(n.Span) != line })
}

// Count returns the number of tokens of a kind.
func (c *Code) Count(kind token.Kind) (count int) {
	for _, t := range c.Tokens {
		if t.Kind == kind {
			count++
		}
	}
	return count
}

// matchBrackets pairs the brackets. One that is never closed runs to the end of the code.
func (c *Code) matchBrackets() {
	c.closers = make([]int, len(c.Tokens))
	var open []int
	for i, t := range c.Tokens {
		if t.Kind.Opens() {
			open, c.closers[i] = append(open, i), len(c.Tokens)-1
		} else if last := len(open) - 1; t.Kind.Closes() && last >= 0 {
			open, c.closers[open[last]] = open[:last], i
		}
	}
}

// skip returns the token that closes token i, or i itself if that is no opening bracket.
func (c *Code) skip(i int) int {
	if i >= len(c.Tokens) {
		return len(c.Tokens) - 1
	}
	return max(c.closers[i], i)
}
