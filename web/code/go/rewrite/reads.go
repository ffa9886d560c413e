package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// watchReads reports each index into a slice, and each turn of a loop over its values.
// Whether the slice is a part of the array shows only when the code runs.
func (r *rewriter) watchReads(node ast.Node) {
	switch node := node.(type) {
	case *ast.IndexExpr:
		_, isArray := r.Info.TypeOf(node.X).Underlying().(*types.Array)
		if r.hasBasicType(node.Index, types.IsInteger) && (r.isSlice(node.X) || isArray && r.mode >= Trace) {
			r.watchIndex(node)
		}
	case *ast.CallExpr:
		// An array that is converted from a slice may have its cells, as in "(*[4]int)(nums)".
		if r.Info.Types[node.Fun].IsType() && r.isSlice(node.Args[0]) && !r.isSlice(node) {
			r.wrap(node.Args[0], "Given(__frame, %d, ", r.line(node))
		}
	case *ast.RangeStmt:
		r.watchRange(node)
	}
}

func (r *rewriter) watchRange(loop *ast.RangeStmt) {
	list, value, iterator := loop.X, loop.Value, r.iteratorOf(loop)
	if iterator != "" {
		list = loop.X.(*ast.CallExpr).Args[0]
	}
	if iterator == "slices.Values" {
		value = loop.Key
	}
	if value != nil && types.ExprString(value) != "_" && r.isSlice(list) {
		site := r.add(loop.Pos(), Site{IsBackward: iterator == "slices.Backward"})
		r.wrap(list, "Range(__frame, %d, ", site)
		r.before(loop.Body.Lbrace+1, "__hooks.Next(__frame, %d); ", site)
	}
}

// iteratorOf returns the function's name if a node is a loop such as "for i, x := range slices.Backward(a)",
// or else "". Such a loop reads one entry in each turn, like one over the slice itself.
func (r *rewriter) iteratorOf(node ast.Node) string {
	loop, ok := node.(*ast.RangeStmt)
	if !ok {
		return ""
	}
	if call, ok := loop.X.(*ast.CallExpr); ok {
		name, _ := r.callee(call)
		if name == "slices.All" || name == "slices.Values" || name == "slices.Backward" {
			return name
		}
	}
	return ""
}

func (r *rewriter) watchIndex(node *ast.IndexExpr) {
	if !isRepeatable(node.X) {
		if r.isSlice(node.X) {
			r.wrap(node.X, "Given(__frame, %d, ", r.line(node))
		}
		return
	}
	assignment, ok := r.parent().(*ast.AssignStmt)
	isWrite := ok && assignment.Tok == token.ASSIGN && slices.Contains(assignment.Lhs, ast.Expr(node))
	list := types.ExprString(node.X)
	site := r.add(node.Pos(), Site{Expression: r.Source(node.Pos(), node.End()), List: list, IsWrite: isWrite})
	r.wrap(node.Index, "Index(__frame, %d, %s, ", site, list)
}

// isRepeatable reports whether an expression can be evaluated twice, as "s.best[i-1]" can and "pop()" cannot.
func isRepeatable(expr ast.Expr) bool {
	for node := range ast.Preorder(expr) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if types.ExprString(node.Fun) != "len" {
				return false
			}
		case *ast.UnaryExpr:
			if node.Op == token.ARROW {
				return false
			}
		case *ast.CompositeLit, *ast.FuncLit:
			return false
		}
	}
	return true
}
