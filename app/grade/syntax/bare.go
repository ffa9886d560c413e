package syntax

import "github.com/jumpgame/jumpgame/app/lang/token"

// This file reads what differs in a language such as Go, whose heads have no parentheses.

// markReceivers makes the s of "func (s *Solver)" a word like "self", wherever a dot follows it.
func (c *Code) markReceivers() {
	receiver := ""
	for i, t := range c.Tokens {
		switch {
		case t.Kind == token.Function && t.Column == 0:
			receiver = ""
			if c.KindAt(i+1) == token.OpenParen && c.KindAt(i+2) == token.Name {
				receiver = c.Tokens[i+2].Text
			}
		case t.Text == receiver && c.KindAt(i+1) == token.Dot:
			c.Tokens[i].Kind = token.Self
		}
	}
}

// bodyBrace returns the brace that ends the head of a function, a loop or a choice, or else the token after the last.
func (c *Code) bodyBrace(keyword, last int) int {
	at := keyword + 1
	for ; at <= last; at = c.skip(at) + 1 {
		// "range []int{1, 2} {" has a list in its head.
		isList := c.KindAt(at-2) == token.CloseBracket && c.KindAt(at-1) == token.Name &&
			c.KindAt(keyword) != token.Function
		if c.KindAt(at) == token.OpenBrace && !isList {
			break
		}
	}
	return at
}

// bareStatement completes a statement that has its first token.
//
//	statement = ( "if" | "for" | "switch" ) tokens "{" block "}" | "else" statement
//	          | ( "case" tokens | "default" ) ":" block | simple
func (c *Code) bareStatement(s *Statement, last int) {
	switch s.Kind {
	case token.Else:
		s.Last = c.bracedStatement(s.First+1, last, s)
	case token.If, token.For, token.Switch:
		brace := c.bodyBrace(s.First, last)
		s.Last = c.bracedStatement(brace, last, s)
		// "for pos < last {" is the while of other languages.
		head := Span{s.First, min(brace-1, last)}
		if s.Kind == token.For && !c.Has(head, token.Semicolon, token.In) {
			s.Kind = token.While
		}
	case token.Case:
		colon := c.nextAtLevel(s.First, last, token.Colon)
		s.Kind, s.Last = token.If, c.nextAtLevel(colon, last, token.Case)-1
		c.bracedBlock(Span{colon + 1, s.Last}, s)
	default:
		s.Last = c.simpleEnd(s.First, last)
		// Only the braces of a function hold statements here. Any others hold values or fields.
		for at := s.First; at <= s.Last; at++ {
			if c.KindAt(at) == token.Function {
				at = c.bracedStatement(c.bodyBrace(at, s.Last), s.Last, s)
			}
		}
	}
}

// nextAtLevel returns the next token of a kind that is in no further brackets, or else the token after the last.
func (c *Code) nextAtLevel(after, last int, kind token.Kind) int {
	at := after + 1
	for at <= last && c.KindAt(at) != kind {
		at = c.skip(at) + 1
	}
	return min(at, last+1)
}

// bareLoop reads what follows the keyword of a loop.
//
//	header = variables ":=" "range" over | start ";" test ";" step | condition
func (c *Code) bareLoop(keyword int) *Loop {
	l := &Loop{Header: Span{keyword + 1, c.bodyBrace(keyword, len(c.Tokens)-1) - 1}}
	at := c.readVariables(l)
	switch over, start := c.largest[at+2], c.largest[at-1]; {
	case l.Var == "":
	case c.KindAt(at+1) == token.In && over != nil:
		l.Over, over.IteratedBy = over, l
		l.Counts = len(l.Vars) == 1
		l.Enumerates = !l.Counts
	case start.Is(Assign):
		l.Start, l.Test = start, c.largest[start.Last+2]
	}
	return l
}
