package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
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
	return fmt.Sprintf("if __hooks.Step(__frame, %d) { return %s }; ", r.Line(pos), resultVariables(r.function()))
}

// resultVariables returns the list of the variables that countCall declares for a function's results.
func resultVariables(function *ast.FuncType) string {
	var names []string
	for i := range function.Results.NumFields() {
		names = append(names, resultVariable(i))
	}
	return strings.Join(names, ", ")
}

func resultVariable(i int) string { return fmt.Sprint("__result", i) }

// countCall opens a frame at the start of a function, and closes it at the end of one that has no results.
func (r *rewriter) countCall(function ast.Node) {
	head, body := partsOfFunction(function)
	name := nameIn(r.parent(), function)
	r.before(body.Lbrace+1, "__frame := __hooks.Enter(%d); ", r.add(function.Pos(), Site{Function: name}))
	r.declareResults(head.Results, body)
	r.before(body.Lbrace+1, "if __hooks.Step(__frame, %d) { __hooks.Refused(); return %s }; ",
		r.Line(function.Pos()), resultVariables(head))
	start := Site{Function: name}
	if name != "" {
		start.Kind = runner.Call
	}
	r.before(body.Lbrace+1, "%s; ", r.event(function.Pos(), viewAfter(body.Lbrace), start, "nil"))
	if head.Results.NumFields() > 0 {
		return
	}
	end := ""
	if name != "" {
		end = r.event(body.Rbrace, viewAfter(body.Rbrace-1), Site{Kind: runner.FallOff}, "nil")
	}
	r.before(body.Rbrace, "; %s; __hooks.Leave(__frame)", end)
}

// declareResults gives each result a variable of its type, which no inner variable can hide.
func (r *rewriter) declareResults(results *ast.FieldList, body *ast.BlockStmt) {
	if results == nil {
		return
	}
	if !results.Opening.IsValid() {
		r.before(results.Pos(), "(")
		r.after(results.End(), ")")
	}
	count := 0
	for _, field := range results.List {
		if len(field.Names) == 0 {
			r.before(field.Pos(), "%s ", resultVariable(count))
			count++
		}
		for _, name := range field.Names {
			if name.Name == "_" {
				r.replace(name.Pos(), name.End(), resultVariable(count))
			} else {
				r.before(body.Lbrace+1, "%s := %s; ", resultVariable(count), name.Name)
			}
			count++
		}
	}
}

// countReturn closes the frame between the evaluation of the results and the return.
func (r *rewriter) countReturn(statement *ast.ReturnStmt) {
	function, end := r.function(), Site{Kind: runner.Return}
	if r.isInCallback() {
		end.Kind = runner.CallbackReturn
	}
	if len(statement.Results) == 0 {
		event := r.event(statement.Pos(), viewAfter(statement.Pos()), end, firstNamedResult(function))
		r.before(statement.Pos(), "%s; __hooks.Leave(__frame); ", event)
		return
	}
	results := resultVariables(function)
	r.replace(statement.Return, statement.Return+token.Pos(len("return")), results+" =")
	event := r.event(statement.Pos(), viewAfter(statement.Pos()), end, resultVariable(0))
	r.after(statement.End(), "; %s; __hooks.Leave(__frame); return %s", event, results)
}

// firstNamedResult returns the code of the value that a bare return gives.
func firstNamedResult(function *ast.FuncType) string {
	if function.Results.NumFields() == 0 {
		return "nil"
	}
	if name := function.Results.List[0].Names[0].Name; name != "_" {
		return name
	}
	return resultVariable(0)
}

// nameIn returns the name by which the code knows a function, or "" for a callback.
func nameIn(parent, function ast.Node) string {
	if decl, ok := function.(*ast.FuncDecl); ok {
		return decl.Name.Name
	}
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, function.(ast.Expr)); i >= 0 {
			return types.ExprString(parent.Lhs[i])
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Values, function.(ast.Expr)); i >= 0 {
			return parent.Names[i].Name
		}
	}
	return ""
}

// isInCallback reports whether the innermost function around the current node has no name.
func (r *rewriter) isInCallback() bool {
	for i, node := range slices.Backward(r.ancestors) {
		if head, _ := partsOfFunction(node); head != nil {
			return nameIn(r.ancestors[i-1], node) == ""
		}
	}
	return false
}
