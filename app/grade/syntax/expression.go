package syntax

import "slices"

// A Kind is a kind of expression.
type Kind uint8

// The kinds, with the parts that each has.
const (
	Name   Kind = iota // a variable or a function, with any "self." or "this." before it
	Number             // a literal
	Bool               // true or false
	Other              // any other literal
	Unary              // the operand
	Binary             // left, right
	Assign             // the target, the value
	Member             // the object; the member is the operator
	Index              // the list, and what is in the brackets
	Call               // the function, and the arguments
	Group              // what is in brackets that follow no expression
)

// A Node is an expression.
type Node struct {
	Span
	Kind   Kind
	Op     int // the token of the operator or the opening bracket
	Parts  []*Node
	Parent *Node // nil unless it is a part of another
}

// levels are the binary operators, from the loosest to the tightest.
var levels = []string{
	"= += -= *= /= //= |= &= :=", "or || ??", "and &&", "< <= > >= == != === !==", "| &", "+ -", "* / // % **",
}

// comparisonLevel is the index of the comparisons among the levels.
const comparisonLevel = 3

// keywords start no expression.
const keywords = "if elif else for while do return break continue pass in of is def class function lambda import " +
	"from as global nonlocal try except catch finally raise throw switch case default new let const var export " +
	"public private protected static final int long boolean void number and or yield assert del"

// Operator returns the text of a node's operator.
func (c *Code) Operator(n *Node) string { return c.At(n.Op) }

// Compares reports whether a node is a comparison.
func (c *Code) Compares(n *Node) bool {
	return n.Kind == Binary && Among(c.Operator(n), levels[comparisonLevel])
}

// Adds reports whether a node is a sum or a difference.
func (c *Code) Adds(n *Node) bool { return n.Kind == Binary && Among(c.Operator(n), "+ -") }

// Callee returns the last word in the name of the function that a node calls, or "".
func (c *Code) Callee(n *Node) string {
	if n == nil || n.Kind != Call {
		return ""
	}
	return c.At(n.Parts[0].Last)
}

// expressions parses whatever expressions a span holds, and makes them parts of parent.
func (c *Code) expressions(s Span, parent *Node) {
	p := parser{Code: c, at: s.First, last: s.Last}
	for p.at <= p.last {
		n := p.binary(0)
		if n == nil {
			p.at++
		} else if parent != nil {
			n.Parent, parent.Parts = parent, append(parent.Parts, n)
		}
	}
}

// A parser reads one expression after another, up to its last token.
type parser struct {
	*Code
	at, last int
}

func (p *parser) peek() string {
	if p.at > p.last {
		return ""
	}
	return p.At(p.at)
}

// node returns a new node that ends before the next token.
func (p *parser) node(kind Kind, first, op int, parts ...*Node) *Node {
	n := &Node{Span: Span{first, p.at - 1}, Kind: kind, Op: op, Parts: parts}
	for _, part := range parts {
		part.Parent = n
	}
	p.Nodes = append(p.Nodes, n)
	return n
}

// binary reads an expression whose operators are of this level or tighter, or returns nil.
func (p *parser) binary(level int) *Node {
	allowed := p.descend()
	defer p.ascend()
	if !allowed {
		return nil
	}
	left := p.unary()
	for left != nil {
		op := p.at
		found := slices.IndexFunc(levels, func(operators string) bool { return Among(p.peek(), operators) })
		if found < level {
			break
		}
		p.at++
		kind, rightLevel := Binary, found+1
		if found == 0 {
			kind, rightLevel = Assign, 0
		}
		right := p.binary(rightLevel)
		if right == nil {
			break
		}
		left = p.node(kind, left.First, op, left, right)
	}
	return left
}

func (p *parser) unary() *Node {
	op, level := p.at, len(levels)
	if !Among(p.peek(), "not ! - ++ -- new") {
		return p.postfix(p.primary())
	}
	if p.peek() == "not" {
		level = comparisonLevel
	}
	p.at++
	operand := p.binary(level)
	if operand == nil {
		p.at = op
		return nil
	}
	return p.node(Unary, op, op, operand)
}

func (p *parser) primary() *Node {
	first, word, kind := p.at, p.peek(), Name
	switch {
	case word == "(" || word == "[":
		return p.bracketed(Group, first)
	case word == "" || Among(word, keywords) && p.At(first+1) != "(" || Among(word, "if elif while for return in of"):
		return nil
	case '0' <= word[0] && word[0] <= '9':
		kind = Number
	case Among(word, "true false True False"):
		kind = Bool
	case Among(word, "None null undefined") || Among(word[:1], "\" ' `"):
		kind = Other
	case !isWordByte(word[0]) || Among(word, "else and or function"):
		return nil
	case Among(word, "self this") && p.At(first+1) == "." && first+2 <= p.last:
		p.at += 2
	}
	p.at++
	return p.node(kind, first, first)
}

func (p *parser) postfix(n *Node) *Node {
	for n != nil {
		op, word := p.at, p.peek()
		switch {
		case word == "." && op < p.last:
			p.at += 2
			n = p.node(Member, n.First, op+1, n)
		case word == "" || p.Tokens[op].StartsLine || n.Kind == Group && Among(p.At(n.First-1), "if while for"):
			return n
		case word == "(":
			n = p.bracketed(Call, n.First, n)
		case word == "[":
			n = p.bracketed(Index, n.First, n)
		case word == "++" || word == "--":
			p.at++
			n = p.node(Unary, n.First, op, n)
		default:
			return n
		}
	}
	return nil
}

// bracketed reads a pair of brackets with the expressions between them.
func (p *parser) bracketed(kind Kind, first int, parts ...*Node) *Node {
	open, closer := p.at, min(p.skip(p.at), p.last)
	inside := new(Node)
	p.expressions(Span{open + 1, closer - 1}, inside)
	p.at = closer + 1
	return p.node(kind, first, open, append(parts, inside.Parts...)...)
}
