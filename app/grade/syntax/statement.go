package syntax

import "github.com/jumpgame/jumpgame/app/lang/token"

// A Statement is a statement with all that it holds, such as the body of a loop.
type Statement struct {
	Span
	Kind   token.Kind   // that of its first token, or Class for "public class A"
	Head   Span         // what comes before its body, or all of it if it has none
	Body   []*Statement // the statements directly within it
	Parent *Statement   // nil at the top level

	Name  string // the function or variable that it defines or sets, if any
	Value *Node  // its condition, what it returns or declares, or else the expression that it starts with; may be nil
	Loop  *Loop  // nil unless it is a for or a while
}

// A Loop is the head of a loop or a comprehension. Any part may be missing.
type Loop struct {
	Header      Span     // what follows the keyword, without the parentheses around it
	Var         string   // the first name in the header, which is usually the index
	Vars        []string // i and x in "for i, x in a"
	Over        *Node    // a in "for i, x in a"
	Start, Test *Node    // the first two parts of "for (i = 0; i < n; i++)"

	Counts     bool // Var goes through numbers, as in "for i in range(n)" and Go's "for i := range a"
	Enumerates bool // Vars are an index and its entry, as in "for i, x in enumerate(a)"
}

// IsLoop reports whether s, which may be nil, is a loop.
func (s *Statement) IsLoop() bool { return s != nil && s.Kind.Is(token.For, token.While, token.Do) }

// IsFunction reports whether s, which may be nil, holds the body of a function.
func (s *Statement) IsFunction() bool {
	return s != nil && len(s.Body) > 0 && !s.isControl() && s.Kind != token.Class
}

func (s *Statement) isControl() bool {
	return s.IsLoop() || s.Kind.Is(token.If, token.Elif, token.Else, token.Switch, token.Try)
}

// OuterLoop returns the innermost loop around s, or nil.
func (s *Statement) OuterLoop() *Statement {
	outer := s.Parent
	for outer != nil && !outer.IsLoop() {
		outer = outer.Parent
	}
	return outer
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

// nameParts fills in the named parts of the statements, and ties each loop to what it iterates over.
func (c *Code) nameParts() {
	loops := map[int]*Loop{}
	for i, t := range c.Tokens {
		if t.Kind.Is(token.For, token.While) {
			loops[i] = c.loop(i)
		}
	}
	for _, s := range c.Statements {
		s.Head, s.Loop = s.Span, loops[s.First]
		if len(s.Body) > 0 {
			s.Head.Last = s.Body[0].First - 1
		}
		s.Value = c.valueOf(s)
		if !s.isControl() {
			s.Name = c.nameOf(s)
		}
		if len(s.Body) > 0 && c.Has(s.Head, token.Class) {
			s.Kind = token.Class
		}
	}
}

func (c *Code) valueOf(s *Statement) *Node {
	n := c.largest[s.First]
	if s.Kind.Is(token.If, token.Elif, token.While, token.Return, token.Var, token.Const, token.Type) {
		n = c.largest[s.First+1]
	}
	// The condition of "if far := i + x; far > best {" comes second.
	if c.Language.BareHeads && s.Kind == token.If {
		if semicolon := c.nextAtLevel(s.First, s.Head.Last, token.Semicolon); semicolon < s.Head.Last {
			n = c.largest[semicolon+1]
		}
	}
	switch {
	case n == nil || !s.Holds(n.Span):
		return nil
	case s.isControl() && n.Kind == Group && len(n.Args) == 1:
		return n.Args[0]
	}
	return n
}

// nameOf returns the first name that stands as f does in "int f(", "const f =" or "f: List[int] =".
func (c *Code) nameOf(s *Statement) string {
	for i := s.First; i < s.Head.Last; i++ {
		if c.KindAt(i) == token.Name && c.KindAt(i+1).Is(token.OpenParen, token.Assign, token.Colon) {
			return c.Tokens[i].Text
		}
	}
	return ""
}

// loop reads what follows the keyword of a loop.
//
//	header = variables ( "in" | "of" ) over | start ";" test ";" step | condition
func (c *Code) loop(keyword int) *Loop {
	if c.Language.BareHeads {
		return c.bareLoop(keyword)
	}
	l := &Loop{Header: Span{keyword + 1, len(c.Tokens) - 1}}
	if !c.Language.Indented && c.KindAt(keyword+1) == token.OpenParen {
		l.Header = Span{keyword + 2, c.skip(keyword+1) - 1}
	}
	at := c.readVariables(l)
	switch over, start := c.largest[at+1], c.largest[at-1]; {
	case l.Var == "":
	case c.KindAt(keyword) == token.While && c.KindAt(at) == token.In:
		l.Var = ""
	case c.KindAt(at) == token.In && over != nil:
		l.Over, over.IteratedBy = over, l
		l.Counts, l.Enumerates = over.Calls(Range), over.Calls(Enumerate) && len(l.Vars) > 1
	case start.Is(Assign):
		l.Start, l.Test = start, c.largest[start.Last+2]
	}
	return l
}

// readVariables fills in the variables of a loop, and returns the token after them.
// They may be declared and bracketed, as in "const [i, x]".
func (c *Code) readVariables(l *Loop) (next int) {
	for next = l.Header.First; next <= l.Header.Last && isInVariables(c.KindAt(next)); next++ {
		if c.KindAt(next) == token.Name {
			l.Vars = append(l.Vars, c.Tokens[next].Text)
		}
	}
	if len(l.Vars) > 0 {
		l.Var = l.Vars[0]
	}
	return next
}

func isInVariables(k token.Kind) bool {
	return k.Is(token.Name, token.Comma, token.Var, token.Const, token.Type,
		token.OpenParen, token.CloseParen, token.OpenBracket, token.CloseBracket)
}
