package syntax

import "github.com/jumpgame/jumpgame/app/lang/token"

// addStatement adds a statement that so far has only its first token.
func (c *Code) addStatement(first int, parent *Statement) *Statement {
	s := &Statement{Span: Span{first, first}, Kind: c.KindAt(first), Parent: parent}
	if parent != nil {
		parent.Body = append(parent.Body, s)
	}
	c.Statements = append(c.Statements, s)
	return s
}

// indentedBlock adds the statements in a span of Python. An else is a statement of its own.
//
//	block     = { statement }
//	statement = keyword tokens ":" block | tokens
func (c *Code) indentedBlock(span Span, parent *Statement) {
	allowed := c.descend()
	defer c.ascend()
	for at := span.First; allowed && at <= span.Last; {
		s, colon := c.addStatement(at, parent), -1
		// A statement runs up to the next line that is indented no further. Brackets are
		// skipped whole, so the colon of "for x in a[1:]:" is the last one.
		for ; at <= span.Last && (at == s.First || !c.endsIndented(s, at)); at = c.skip(at) + 1 {
			if c.KindAt(at) == token.Colon && colon < 0 {
				colon = at
			}
		}
		s.Last = min(at-1, span.Last)
		if colon >= 0 && (s.isControl() || s.Kind.Is(token.Function, token.Class)) {
			c.indentedBlock(Span{colon + 1, s.Last}, s)
		}
	}
}

func (c *Code) endsIndented(s *Statement, at int) bool {
	return c.Tokens[at].StartsLine && c.Tokens[at].Column <= c.Tokens[s.First].Column
}

// bracedBlock adds the statements in a span of a language with braces.
//
//	block = { statement }
func (c *Code) bracedBlock(span Span, parent *Statement) {
	for at := span.First; at <= span.Last; {
		at = c.bracedStatement(at, span.Last, parent) + 1
	}
}

// bracedStatement adds the statement that starts with a token, and returns its last token.
// An else is a statement of its own.
//
//	statement = ";" | "{" block "}" | ( "else" | "do" ) statement
//	          | ( "if" | "for" | "while" ) "(" tokens ")" statement | simple
func (c *Code) bracedStatement(first, last int, parent *Statement) int {
	allowed := c.descend()
	defer c.ascend()
	switch {
	case !allowed:
		return last
	case first > last || c.KindAt(first) == token.Semicolon:
		return min(first, last)
	case c.KindAt(first) == token.OpenBrace:
		c.bracedBlock(Span{first + 1, min(c.skip(first)-1, last)}, parent)
		return min(c.skip(first), last)
	case c.Language.BareHeads && c.KindAt(first) == token.Name && c.KindAt(first+1) == token.Colon:
		return min(first+1, last) // a label
	}
	s := c.addStatement(first, parent)
	if c.Language.BareHeads {
		c.bareStatement(s, last)
		return s.Last
	}
	switch s.Kind {
	case token.Else, token.Do:
		s.Last = c.bracedStatement(first+1, last, s)
	case token.If, token.For, token.While:
		body := c.skip(first+1) + 1
		s.Last = c.bracedStatement(body, last, s)
		// In "for (...) if (a) b; else c;" the else is inside the loop too.
		for s.IsLoop() && c.KindAt(body) == token.If && c.KindAt(s.Last+1) == token.Else && s.Last < last {
			s.Last = c.bracedStatement(s.Last+1, last, s)
		}
	default:
		s.Last = c.simpleEnd(first, last)
		c.addInnerBlocks(s)
	}
	return s.Last
}

// simpleEnd returns the last token of a statement that controls no other.
//
//	simple = tokens ( ";" | "}" | the end of a line )
func (c *Code) simpleEnd(first, last int) int {
	for at := c.skip(first); at < last; at = c.skip(at + 1) {
		t, next := c.Tokens[at], c.Tokens[at+1]
		// A brace ends "function f() {}", but not "const {a} = b".
		endsBlock := t.Kind == token.CloseBrace &&
			!next.Kind.Is(token.Semicolon, token.CloseParen, token.Comma, token.Dot, token.Assign)
		// JavaScript needs no semicolon after "return a", unless the next line goes on with "|| b".
		complete := t.IsWord() || t.Kind.Is(token.CloseParen, token.CloseBracket, token.Increment, token.Decrement)
		continued := next.Kind.Is(token.OpenBrace, token.Dot, token.Question, token.Colon,
			token.And, token.Or, token.Plus, token.Minus)
		if t.Kind == token.Semicolon || endsBlock || next.StartsLine && complete && !continued {
			return at
		}
	}
	return last
}

// addInnerBlocks adds the statements of the functions and classes that a statement defines.
func (c *Code) addInnerBlocks(s *Statement) {
	for at := s.First + 1; at <= s.Last; at++ {
		// The braces of "memo = {}", "new int[] {1}" and "const {a} = b" hold no statements.
		holdsValues := c.KindAt(at-1).Is(token.Assign, token.OpenParen, token.Comma, token.Colon,
			token.CloseBracket, token.Return, token.Const, token.Var)
		if c.KindAt(at) == token.OpenBrace && !holdsValues {
			at = c.bracedStatement(at, s.Last, s)
		}
	}
}
