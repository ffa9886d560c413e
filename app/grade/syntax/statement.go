package syntax

import "github.com/jumpgame/jumpgame/app/trace"

// A Statement is a statement with all that it holds, such as the body of a loop.
type Statement struct {
	Span
	Keyword string       // its first token
	Body    []*Statement // the statements directly within it
	Parent  *Statement   // nil at the top level
}

// IsLoop reports whether s is a loop.
func (s *Statement) IsLoop() bool { return s != nil && Among(s.Keyword, "for while do") }

// Loop returns the innermost loop around s, or nil.
func (s *Statement) Loop() *Statement {
	for s = s.Parent; s != nil && !s.IsLoop(); {
		s = s.Parent
	}
	return s
}

// StatementOf returns the innermost statement that holds a span, or nil.
func (c *Code) StatementOf(span Span) (innermost *Statement) {
	for _, s := range c.Statements {
		if s.Holds(span) {
			innermost = s
		}
	}
	return innermost
}

// NodeAt returns the largest expression that starts with a token, or nil.
func (c *Code) NodeAt(first int) (largest *Node) {
	for _, n := range c.Nodes {
		if n.First == first {
			largest = n
		}
	}
	return largest
}

func (c *Code) findStatements() {
	whole := Span{0, len(c.Tokens) - 1}
	if c.Language == trace.Python {
		c.indented(whole, nil)
	} else {
		c.braced(whole, nil)
	}
}

func (c *Code) add(first int, parent *Statement) *Statement {
	s := &Statement{Span: Span{first, first}, Keyword: c.At(first), Parent: parent}
	if parent != nil {
		parent.Body = append(parent.Body, s)
	}
	c.Statements = append(c.Statements, s)
	return s
}

// indented adds the statements of Python in a span. An else is one of its own.
func (c *Code) indented(span Span, parent *Statement) {
	allowed := c.descend()
	defer c.ascend()
	for at := span.First; allowed && at <= span.Last; {
		s, colon := c.add(at, parent), -1
		for ; at <= span.Last && (at == s.First || !c.endsIndented(s, at)); at = c.skip(at) + 1 {
			if c.At(at) == ":" && colon < 0 {
				colon = at
			}
		}
		s.Last = min(at-1, span.Last)
		if colon >= 0 && Among(s.Keyword, "if elif else for while def class try except finally with") {
			c.indented(Span{colon + 1, s.Last}, s)
		}
	}
}

// endsIndented reports whether a token is the first after a statement of Python.
func (c *Code) endsIndented(s *Statement, at int) bool {
	return c.Tokens[at].StartsLine && c.Tokens[at].Column <= c.Tokens[s.First].Column
}

// braced adds the statements of a language with braces in a span.
func (c *Code) braced(span Span, parent *Statement) {
	for at := span.First; at <= span.Last; {
		at = c.bracedStatement(at, span.Last, parent) + 1
	}
}

// bracedStatement adds the statement that starts with a token, or the statements of the
// block that does, and returns the last token. An else is a statement of its own.
func (c *Code) bracedStatement(first, last int, parent *Statement) int {
	allowed := c.descend()
	defer c.ascend()
	switch {
	case !allowed:
		return last
	case first > last || c.At(first) == ";":
		return min(first, last)
	case c.At(first) == "{":
		c.braced(Span{first + 1, min(c.skip(first)-1, last)}, parent)
		return min(c.skip(first), last)
	}
	s := c.add(first, parent)
	switch {
	case Among(s.Keyword, "else do"):
		s.Last = c.bracedStatement(first+1, last, s)
	case Among(s.Keyword, "if for while"):
		body := c.skip(first+1) + 1
		s.Last = c.bracedStatement(body, last, s)
		for s.IsLoop() && c.At(body) == "if" && c.At(s.Last+1) == "else" && s.Last < last {
			s.Last = c.bracedStatement(s.Last+1, last, s)
		}
	default:
		s.Last = c.simpleEnd(first, last)
		c.addBlocks(s)
	}
	return s.Last
}

// simpleEnd returns the last token of a statement that controls no other.
func (c *Code) simpleEnd(first, last int) int {
	for at := c.skip(first); at < last; at = c.skip(at + 1) {
		ended := c.At(at) == ";" || c.At(at) == "}" && !Among(c.At(at+1), "; ) , . =")
		complete := isWordByte(c.At(at)[0]) || Among(c.At(at), ") ] ++ --")
		continued := Among(c.At(at+1), "{ . ? : && || + -")
		if ended || c.Tokens[at+1].StartsLine && complete && !continued {
			return at
		}
	}
	return last
}

// addBlocks adds the statements of the functions and classes that a statement defines.
func (c *Code) addBlocks(s *Statement) {
	for at := s.First + 1; at <= s.Last; at++ {
		if c.At(at) == "{" && !Among(c.At(at-1), "= ( , : ] return const let var") {
			at = c.bracedStatement(at, s.Last, s)
		}
	}
}
