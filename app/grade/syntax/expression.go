package syntax

import "github.com/jumpgame/jumpgame/app/lang/token"

// The precedences of operators, from the loosest to the tightest.
const (
	noOperator = iota
	assignment
	disjunction
	conjunction
	comparison
	bitwise
	sum
	product
	prefix
)

func precedence(op token.Kind) int {
	switch op {
	case token.Assign, token.AddAssign, token.SubtractAssign, token.OtherAssign:
		return assignment
	case token.Or:
		return disjunction
	case token.And:
		return conjunction
	case token.Less, token.LessEqual, token.Greater, token.GreaterEqual, token.Equal, token.NotEqual:
		return comparison
	case token.Bitwise:
		return bitwise
	case token.Plus, token.Minus:
		return sum
	case token.Times, token.Divide, token.Power:
		return product
	}
	return noOperator
}

// expressions returns the outermost expressions in a span.
//
//	expressions = { binary | any other token }
func (c *Code) expressions(s Span) (found []*Node) {
	p := parser{Code: c, at: s.First, last: s.Last}
	for p.at <= p.last {
		n := p.binary(assignment)
		if n == nil {
			p.at++
		} else {
			found = append(found, n)
		}
	}
	return found
}

// A parser reads one expression after another, up to its last token.
// Each of its parsing functions returns nil if no such expression comes next.
type parser struct {
	*Code
	at, last int
}

func (p *parser) peek() token.Kind {
	if p.at > p.last {
		return token.None
	}
	return p.KindAt(p.at)
}

// finish completes a node that starts with a token, and ends before the next one to be read.
func (p *parser) finish(first int, n *Node) *Node {
	n.Span = Span{first, p.at - 1}
	n.Text, n.Before, n.After = p.Source(n.Span), p.KindAt(first-1), p.KindAt(p.at)
	for _, part := range append([]*Node{n.Base, n.Left, n.Right}, n.Args...) {
		if part != nil {
			part.Parent = n
		}
	}
	p.Nodes = append(p.Nodes, n)
	p.largest[first] = n
	return n
}

// binary reads an expression whose operators have at least some precedence.
//
//	binary = unary { operator binary }
func (p *parser) binary(least int) *Node {
	allowed := p.descend()
	defer p.ascend()
	if !allowed {
		return nil
	}
	left := p.unary()
	for left != nil && precedence(p.peek()) >= least {
		n := &Node{Kind: Binary, Op: p.peek(), OpAt: p.at, Left: left}
		p.at++
		if precedence(n.Op) == assignment {
			// "a = b = 0" groups from the right.
			n.Kind, n.Right = Assign, p.binary(assignment)
		} else {
			n.Right = p.binary(precedence(n.Op) + 1)
		}
		if n.Right == nil {
			break
		}
		left = p.finish(left.First, n)
	}
	return left
}

// unary reads an operand with the operators before it.
//
//	unary = postfix | ( "!" | "not" | "-" | "++" | "--" | "new" ) binary
func (p *parser) unary() *Node {
	first, op := p.at, p.peek()
	if !op.Is(token.Not, token.Minus, token.Increment, token.Decrement, token.New) {
		return p.postfix(p.primary())
	}
	least := prefix
	if op == token.Not && p.Tokens[first].IsWord() {
		// "not a < b" negates the comparison, while "!a < b" negates a.
		least = comparison
	}
	p.at++
	operand := p.binary(least)
	if operand == nil {
		p.at = first
		return nil
	}
	return p.finish(first, &Node{Kind: Unary, Op: op, OpAt: first, Base: operand})
}

// primary reads an operand that has no operator.
//
//	primary = "(" expressions ")" | "[" expressions "]" | literal | [ "self" "." ] name
func (p *parser) primary() *Node {
	first, kind := p.at, Name
	switch p.peek() {
	case token.OpenParen, token.OpenBracket:
		return p.bracketed(first, &Node{Kind: Group})
	case token.Number:
		kind = Number
	case token.True, token.False:
		kind = Bool
	case token.Null, token.String:
		kind = Literal
	case token.Self:
		// "self.far" is one variable, as "far" would be.
		if p.KindAt(first+1) == token.Dot && first+2 <= p.last {
			p.at += 2
		}
	case token.Name:
	default:
		return nil
	}
	p.at++
	return p.finish(first, &Node{Kind: kind, Word: p.Tokens[p.at-1].Text})
}

// postfix reads what follows the operand n.
//
//	postfix = primary { "." name | "(" expressions ")" | "[" expressions "]" | "++" | "--" }
func (p *parser) postfix(n *Node) *Node {
	for n != nil {
		at, op := p.at, p.peek()
		switch {
		case op == token.Dot && at < p.last:
			p.at += 2
			n = p.finish(n.First, &Node{Kind: Member, Base: n, Word: p.Tokens[at+1].Text})
		case op == token.None || p.Tokens[at].StartsLine:
			// Without semicolons, "a = b" and "[c, d] = e" on the next line are two statements.
			return n
		case n.Kind == Group && n.Before.Is(token.If, token.While, token.For):
			// In "if (a) ++b", the condition is not raised.
			return n
		case op == token.OpenParen:
			n = p.bracketed(n.First, &Node{Kind: Call, Base: n, Word: n.Word})
		case op == token.OpenBracket:
			n = p.bracketed(n.First, &Node{Kind: Index, Base: n})
		case op == token.Increment || op == token.Decrement:
			p.at++
			n = p.finish(n.First, &Node{Kind: Unary, Op: op, OpAt: at, Base: n})
		default:
			return n
		}
	}
	return nil
}

// bracketed reads a pair of brackets, and makes the expressions between them the arguments of n.
func (p *parser) bracketed(first int, n *Node) *Node {
	closer := min(p.skip(p.at), p.last)
	n.OpAt, n.Args = p.at, p.expressions(Span{p.at + 1, closer - 1})
	p.at = closer + 1
	return p.finish(first, n)
}
