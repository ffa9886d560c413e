package syntax

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A Kind is a kind of expression.
type Kind uint8

// The kinds, with the parts that each has.
const (
	Name    Kind = iota // Word, with any "self." or "this." before it
	Number              // no parts
	Bool                // no parts
	Literal             // any other literal, such as a string
	Unary               // Op Base, or Base Op
	Binary              // Left Op Right
	Assign              // Left Op Right, where Left gets the value
	Member              // Base.Word
	Index               // Base[Args]
	Call                // Base(Args), where Word is that of Base
	Group               // (Args) or [Args]
)

// A Node is an expression.
type Node struct {
	Span
	Kind          Kind
	Text          string     // as it is written
	Before, After token.Kind // the tokens on both sides of it

	Op                token.Kind
	OpAt              int // the index of the operator's token, or of the opening bracket
	Word              string
	Base, Left, Right *Node
	Args              []*Node

	Parent     *Node // nil unless it is a part of another
	IteratedBy *Loop // nil unless it follows the "in" of a loop or a comprehension
}

// Is reports whether n, which may be nil, is of a kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Compares reports whether n, which may be nil, is a comparison.
func (n *Node) Compares() bool { return n.Is(Binary) && precedence(n.Op) == comparison }

// Adds reports whether n, which may be nil, is a sum or a difference.
func (n *Node) Adds() bool { return n.Is(Binary) && precedence(n.Op) == sum }

// Subscript returns the i of a[i], or nil if n is anything else, such as the slice a[i:j].
func (n *Node) Subscript() *Node {
	if n.Kind != Index || len(n.Args) != 1 {
		return nil
	}
	return n.Args[0]
}

// Counter returns the variable that n raises or lowers by 1, as in "i++", "i -= 1" and "i = i + 1", or else nil.
func (n *Node) Counter() *Node {
	if n.Op.Is(token.Increment, token.Decrement) {
		return n.Base
	}
	if n.Kind != Assign {
		return nil
	}
	value := strings.ReplaceAll(n.Right.Text, " ", "")
	byOne := n.Op.Is(token.AddAssign, token.SubtractAssign) && value == "1"
	if byOne || value == n.Left.Text+"+1" || value == n.Left.Text+"-1" {
		return n.Left
	}
	return nil
}

// Assigns reports whether n gives a variable a value, as "far = 0" and "far++" do.
func (n *Node) Assigns(name string) bool {
	counter := n.Counter()
	return n.Kind == Assign && n.Left.Text == name || counter != nil && counter.Text == name
}

// IsTarget reports whether n gets the value of an assignment.
func (n *Node) IsTarget() bool { return n.Parent.Is(Assign) && n.Parent.Left == n }

// A Builtin is a group of library functions and members that do the same in their languages.
type Builtin uint8

// The groups. Their names are listed below.
const (
	Unknown Builtin = iota
	Max
	Min
	Length
	Range
	Enumerate
	Get
	Store
	Search
	All
	ForEach
	WithCallback
	Collection
	NewArray
	Fill
	Pop
)

var builtins = [...][]string{
	Max: {"max"}, Min: {"min"}, Length: {"len", "length", "size"}, Range: {"range"},
	Enumerate: {"enumerate", "entries"}, Get: {"get"},
	Store:  {"add", "set", "put", "append", "push", "setdefault", "PushBack"},
	Search: {"includes", "indexOf", "count", "Contains", "Index"}, All: {"all", "every"}, ForEach: {"forEach"},
	WithCallback: {"map", "some", "filter", "findIndex"}, Collection: {"reversed", "deque"},
	NewArray: {"Array"}, Fill: {"fill"}, Pop: {"pop"},
}

// Builtin returns the group of the function that n calls, or of the member that it names. n may be nil.
func (n *Node) Builtin() Builtin {
	if !n.Is(Call) && !n.Is(Member) {
		return Unknown
	}
	i := slices.IndexFunc(builtins[:], func(names []string) bool { return slices.Contains(names, n.Word) })
	return Builtin(max(i, 0))
}

// Calls reports whether n, which may be nil, is a call of a function in one of the groups.
func (n *Node) Calls(groups ...Builtin) bool {
	return n.Is(Call) && slices.Contains(groups, n.Builtin())
}
