package judge

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// showsJumps reports whether some code has a name or an expression that is typical of our problems.
func showsJumps(code *syntax.Code) bool {
	isAboutAJump := func(n *syntax.Node) bool { return comparesCellWithDistance(n) || findsLanding(code, n) }
	return slices.ContainsFunc(code.Tokens, speaksOfJumps) || slices.ContainsFunc(code.Nodes, isAboutAJump)
}

// speaksOfJumps reports whether a token is a name such as "maxReach".
func speaksOfJumps(t token.Token) bool {
	name := strings.ToLower(t.Text)
	for word := range strings.FieldsSeq("jump reach leap hops farthest furthest fuel energy") {
		if t.Kind == token.Name && strings.Contains(name, word) {
			return true
		}
	}
	return name == "far" // but not the "best_so_far" of Maximum Subarray
}

// isCellAt reports whether an expression is "a[i]", for the i that is given.
func isCellAt(cell, index *syntax.Node) bool {
	return cell.Subscript() != nil && cell.Subscript().Text == index.Text
}

// comparesCellWithDistance reports whether an expression is like "a[i] >= goal - i".
func comparesCellWithDistance(n *syntax.Node) bool {
	matches := func(cell, distance *syntax.Node) bool { return distance.Adds() && isCellAt(cell, distance.Right) }
	return n.Compares() && (matches(n.Left, n.Right) || matches(n.Right, n.Left))
}

// findsLanding reports whether an expression adds the length of a jump to its index.
func findsLanding(code *syntax.Code, n *syntax.Node) bool {
	isSum := n.Left != nil && n.Op.Is(token.Plus, token.AddAssign)
	return isSum && (isLengthAt(code, n.Left, n.Right) || isLengthAt(code, n.Right, n.Left))
}

// isLengthAt reports whether an expression is the length of a jump from the index i. That may be "a[i]",
// the x of "for i, x in enumerate(a)", or the k of "for k in range(1, a[i] + 1)".
func isLengthAt(code *syntax.Code, length, index *syntax.Node) bool {
	if index.Kind != syntax.Name || length.Kind != syntax.Name {
		return index.Kind == syntax.Name && isCellAt(length, index)
	}
	for s := code.StatementOf(length.Span); s != nil; s = s.Parent {
		if s.Loop == nil || !slices.Contains(s.Loop.Vars, length.Text) {
			continue
		}
		if s.Loop.Enumerates {
			return slices.Contains(s.Loop.Vars, index.Text)
		}
		return slices.ContainsFunc(code.Within(s.Head), func(n *syntax.Node) bool { return isCellAt(n, index) })
	}
	return false
}
