package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// event returns the call that records an event on the line of pos, or "" unless the code is traced.
func (r *rewriter) event(pos token.Pos, from view, site Site, result string) string {
	if r.mode < Trace {
		return ""
	}
	index, variables := r.addEvent(pos, from, site)
	return fmt.Sprintf("__hooks.Event(__frame, %d, %s%s)", index, result, variables)
}

// trace adds the events of a node inside a function. countSteps adds those of calls and returns.
func (r *rewriter) trace(node ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt, *ast.DeclStmt, *ast.SendStmt:
		if r.isInList(node) && r.isWorthAnEvent(node) {
			r.after(node.End(), "; %s", r.event(node.Pos(), view{node.Pos() - 1, node.End()}, Site{}, "nil"))
		}
	case *ast.BranchStmt:
		if node.Tok != token.FALLTHROUGH {
			r.before(node.Pos(), "%s; ", r.event(node.Pos(), viewAfter(node.Pos()), Site{Loop: r.leftBy(node)}, "nil"))
		}
	case *ast.IfStmt:
		r.traceTest(node.Cond)
	case *ast.CaseClause:
		r.traceCase(node)
	case *ast.ForStmt:
		r.traceFor(node)
	case *ast.RangeStmt:
		r.traceTurn(node)
		end := r.event(node.Pos(), viewBefore(node), Site{Kind: runner.LoopEnd, Loop: node}, "nil")
		r.after(node.End(), "; %s", end)
	case *ast.BinaryExpr:
		r.traceSum(node)
	}
}

// isInList reports whether the current statement is one of a block's, and not a part of the head of another.
func (r *rewriter) isInList(statement ast.Node) bool {
	switch parent := r.parent().(type) {
	case *ast.BlockStmt, *ast.CaseClause, *ast.LabeledStmt:
		return true
	case *ast.CommClause:
		return parent.Comm != statement
	}
	return false
}

// isWorthAnEvent reports whether a simple statement does more than define a function, and can end.
func (r *rewriter) isWorthAnEvent(statement ast.Node) bool {
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		_, definesFunction := statement.Rhs[0].(*ast.FuncLit)
		return !definesFunction
	case *ast.ExprStmt:
		// With a statement after it, a last "panic(...)" would no longer stand for a return.
		if call, ok := ast.Unparen(statement.X).(*ast.CallExpr); ok {
			name, _ := r.callee(call)
			return name != "panic"
		}
	}
	return true
}

// leftBy returns the statement that the current branch statement breaks out of, or nil.
func (r *rewriter) leftBy(branch *ast.BranchStmt) ast.Node {
	if branch.Tok != token.BREAK {
		return nil
	}
	for _, node := range slices.Backward(r.ancestors) {
		switch node := node.(type) {
		case *ast.LabeledStmt:
			if branch.Label != nil && branch.Label.Name == node.Label.Name {
				return node.Stmt
			}
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			if branch.Label == nil {
				return node
			}
		}
	}
	return nil
}

// traceCase traces the cases of "switch {" as tests. In any other switch, the case that is taken gets an event.
func (r *rewriter) traceCase(clause *ast.CaseClause) {
	statement, ok := r.ancestors[len(r.ancestors)-2].(*ast.SwitchStmt)
	if !ok || statement.Tag != nil {
		r.before(clause.Colon+1, "%s; ", r.event(clause.Pos(), viewAfter(clause.Colon), Site{}, "nil"))
		return
	}
	for _, condition := range clause.List {
		r.traceTest(condition)
	}
}

// traceFor traces "for a < b {" as a while loop of other languages, and any other as their for loop.
func (r *rewriter) traceFor(loop *ast.ForStmt) {
	if loop.Cond != nil && loop.Init == nil && loop.Post == nil {
		r.traceTest(loop.Cond)
		return
	}
	r.traceTurn(loop)
	if loop.Cond != nil {
		end := r.event(loop.Pos(), viewBefore(loop.Cond), Site{Kind: runner.LoopEnd}, "nil")
		r.before(loop.Cond.Pos(), "(")
		r.after(loop.Cond.End(), ") || %s", end)
	}
}

func (r *rewriter) traceTurn(loop ast.Node) {
	start := loopBody(loop).Lbrace
	r.before(start+1, "%s; ", r.event(loop.Pos(), viewAfter(start), Site{}, "nil"))
}

// traceTest reports each operand as it is evaluated, and then the condition.
func (r *rewriter) traceTest(condition ast.Expr) {
	operands := r.operandsOf(condition)
	var parts []string
	done := condition.Pos()
	for _, operand := range operands {
		parts = append(parts, r.Source(done, operand.Pos()), r.Source(operand.Pos(), operand.End()))
		done = operand.End()
	}
	parts = append(parts, r.Source(done, condition.End()))
	site, variables := r.addEvent(condition.Pos(), viewBefore(condition), Site{Kind: runner.Test, Condition: parts})
	r.before(condition.Pos(), " __hooks.Test(__frame, %d, ", site)
	r.after(condition.End(), "%s)", variables)
	for i, operand := range operands {
		r.wrap(operand, "Operand(__frame, %d, ", 2*i+1)
	}
}

// operandsOf returns, from left to right, what a condition compares or tests, but for constants.
func (r *rewriter) operandsOf(expr ast.Expr) []ast.Expr {
	switch inner := ast.Unparen(expr).(type) {
	case *ast.BinaryExpr:
		if inner.Op.Precedence() <= token.EQL.Precedence() {
			return append(r.operandsOf(inner.X), r.operandsOf(inner.Y)...)
		}
	case *ast.UnaryExpr:
		if inner.Op == token.NOT {
			return r.operandsOf(inner.X)
		}
	}
	if r.takesTypeFromContext(expr) {
		return nil
	}
	return []ast.Expr{expr}
}

// takesTypeFromContext reports whether an expression is like "1", "nil" or "1<<i", to which a hook would give a type.
func (r *rewriter) takesTypeFromContext(expr ast.Expr) bool {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.BinaryExpr:
		isShift := expr.Op == token.SHL || expr.Op == token.SHR
		return r.takesTypeFromContext(expr.X) && (isShift || r.takesTypeFromContext(expr.Y))
	case *ast.UnaryExpr:
		return r.takesTypeFromContext(expr.X)
	}
	return r.isConstant(expr) || r.Info.Types[expr].IsNil()
}

// traceSum reports a sum of signed integers that wraps round, as "math.MaxInt + 1" does in a table of counts.
func (r *rewriter) traceSum(sum *ast.BinaryExpr) {
	isSigned := r.hasBasicType(sum, types.IsInteger) && !r.hasBasicType(sum, types.IsUnsigned)
	if sum.Op != token.ADD || !isSigned || r.takesTypeFromContext(sum) {
		return
	}
	r.wrap(sum, "Add(__frame, %d, ", r.add(sum.OpPos, Site{Expression: r.Source(sum.Pos(), sum.End())}))
	r.replace(sum.OpPos, sum.OpPos+1, ",")
}
