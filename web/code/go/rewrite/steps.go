package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
)

// countSteps makes each call, each turn of a loop and each goto a step. Once the call has been
// stopped, every step returns from its function. Unlike a panic, that cannot be recovered.
func (r *rewriter) countSteps(node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		r.countCall(node)
	case *ast.ForStmt, *ast.RangeStmt:
		r.before(loopBody(node).Lbrace+1, "%s", r.step(node.Pos()))
	case *ast.BranchStmt:
		if node.Tok == token.GOTO {
			r.before(node.Pos(), "%s", r.step(node.Pos()))
		}
	case *ast.ReturnStmt:
		r.countReturn(node)
	case *ast.GoStmt:
		// A defer statement evaluates the arguments now, as "go" does, and makes the call later.
		r.replace(node.Go, node.Go+token.Pos(len("go")), "__hooks.Go(__frame, func(__started func()) { defer")
		r.after(node.End(), "; __started() })")
	}
}

// step returns the statement that takes a step in the current function.
func (r *rewriter) step(pos token.Pos) string {
	head, _ := partsOfFunction(r.ancestors[r.functionIndex()])
	return fmt.Sprintf("if __hooks.Step(__frame, %d) { return %s }; ", r.Line(pos), resultVariables(head))
}
