package syntax

import "github.com/jumpgame/jumpgame/app/trace"

// A Code is a program with its parts.
type Code struct {
	Language   trace.Language
	Text       string
	Tokens     []Token
	Nodes      []*Node      // every expression, each after its own parts
	Statements []*Statement // in the order in which they start

	closers []int // for each opening bracket, the token that closes it; otherwise 0
	depth   int   // of the parser's recursion
}

// A Span is the tokens from First to Last.
type Span struct{ First, Last int }

// Holds reports whether other lies within s.
func (s Span) Holds(other Span) bool { return s.First <= other.First && other.Last <= s.Last }

// Parse returns the parts of some code. It passes over what lies far deeper than [MaxNesting].
func Parse(l trace.Language, text string) *Code {
	c := &Code{Language: l, Text: text, Tokens: Scan(l, text)}
	c.matchBrackets()
	c.expressions(Span{0, len(c.Tokens) - 1}, nil)
	c.findStatements()
	return c
}

// descend notes one more level of recursion, and reports whether that is within the limit.
// Either way it must be paired with ascend.
func (c *Code) descend() bool {
	c.depth++
	return c.depth <= 2*MaxNesting // "a + (" takes two levels
}

func (c *Code) ascend() { c.depth-- }

// At returns the text of token i, or "" if there is none.
func (c *Code) At(i int) string {
	if i < 0 || i >= len(c.Tokens) {
		return ""
	}
	return c.Tokens[i].Text
}

// Source returns the code of a span as it is written.
func (c *Code) Source(s Span) string { return c.Text[c.Tokens[s.First].Start:c.Tokens[s.Last].End()] }

// Line returns the line on which a span starts.
func (c *Code) Line(s Span) int { return c.Tokens[s.First].Line }

// matchBrackets pairs the brackets. One that is never closed runs to the end of the code.
func (c *Code) matchBrackets() {
	c.closers = make([]int, len(c.Tokens))
	var open []int
	for i, t := range c.Tokens {
		if Among(t.Text, "( [ {") {
			open, c.closers[i] = append(open, i), len(c.Tokens)-1
		} else if last := len(open) - 1; Among(t.Text, ") ] }") && last >= 0 {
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

// Unclosed returns how many more times a bracket is opened than it is closed.
func (c *Code) Unclosed(opening, closing string) (count int) {
	for _, t := range c.Tokens {
		switch t.Text {
		case opening:
			count++
		case closing:
			count--
		}
	}
	return count
}

// Closer returns the token that closes an opening bracket.
func (c *Code) Closer(opening int) int { return c.skip(opening) }
