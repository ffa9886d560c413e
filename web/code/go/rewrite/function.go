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
	site := r.add(function.Pos(), Site{Function: name, EndLine: r.Line(body.Rbrace)})
	r.before(body.Lbrace+1, "__frame := __hooks.Enter(%d); ", site)
	r.declareResults(head.Results, body)
	r.before(body.Lbrace+1, "if __hooks.Step(__frame, %d) { __hooks.Refused(); return %s }; ",
		r.Line(function.Pos()), resultVariables(head))
	start := Site{Function: name}
	if name != "" {
		start.Kind = runner.Call
	}
	r.before(body.Lbrace+1, "%s; ", r.event(function.Pos(), viewAfter(body.Lbrace), start, "nil"))
	if r.contains(body, r.mayWait) {
		r.before(body.Lbrace+1, "__hooks.MayWait(__frame); ")
	}
	if r.endsLater(body) {
		// Being the first deferred call, this runs after the learner's, which may change the result.
		end := Site{Kind: returnKind(name), IsDeferred: true}
		event := r.event(function.Pos(), viewAfter(body.Lbrace), end, firstResult(head))
		r.before(body.Lbrace+1, "defer func() { %s; __hooks.Leave(__frame) }(); ", event)
	}
	if head.Results.NumFields() == 0 {
		end := ""
		if name != "" {
			end = r.event(body.Rbrace, viewAfter(body.Rbrace-1), Site{Kind: runner.FallOff}, "nil")
		}
		r.before(body.Rbrace, "; %s", r.leave(body, body.Rbrace, end))
	}
}

// contains reports whether a function's body has a node that passes a test, outside of the functions within it.
func (r *rewriter) contains(body *ast.BlockStmt, test func(ast.Node) bool) (found bool) {
	ast.Inspect(body, func(node ast.Node) bool {
		_, isInner := node.(*ast.FuncLit)
		found = found || test(node)
		return !found && !isInner
	})
	return found
}

// mayWait reports whether a node may wait for another goroutine.
func (r *rewriter) mayWait(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.SendStmt, *ast.SelectStmt:
		return true
	case *ast.UnaryExpr:
		return node.Op == token.ARROW
	case *ast.RangeStmt:
		_, isChannel := r.Info.TypeOf(node.X).Underlying().(*types.Chan)
		return isChannel
	case *ast.CallExpr:
		name, _ := r.callee(node)
		return strings.HasPrefix(name, "(*sync.")
	}
	return false
}

// endsLater reports whether a function is traced, and has deferred calls to be traced between its return and its end.
func (r *rewriter) endsLater(body *ast.BlockStmt) bool {
	return r.mode >= Trace && r.contains(body, func(node ast.Node) bool {
		_, isDefer := node.(*ast.DeferStmt)
		return isDefer
	})
}

// leave returns the statements that end a function at a position, given its last event.
func (r *rewriter) leave(body *ast.BlockStmt, pos token.Pos, event string) string {
	if r.endsLater(body) {
		return fmt.Sprintf("__hooks.Returning(__frame, %d)", r.Line(pos))
	}
	return event + "; __hooks.Leave(__frame)"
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
	i := r.functionIndex()
	head, body := partsOfFunction(r.ancestors[i])
	end, pos := Site{Kind: returnKind(nameIn(r.ancestors[i-1], r.ancestors[i]))}, statement.Pos()
	if len(statement.Results) == 0 {
		r.before(pos, "%s; ", r.leave(body, pos, r.event(pos, viewAfter(pos), end, firstResult(head))))
		return
	}
	results, event := resultVariables(head), r.event(pos, viewAfter(pos), end, resultVariable(0))
	r.replace(pos, pos+token.Pos(len("return")), results+" =")
	r.after(statement.End(), "; %s; return %s", r.leave(body, pos, event), results)
}

// returnKind returns the kind of event for a return from the function of this name.
func returnKind(name string) runner.EventKind {
	if name == "" {
		return runner.CallbackReturn
	}
	return runner.Return
}

// firstResult returns the variable that holds what a function returns, or "nil" if it has no result.
func firstResult(function *ast.FuncType) string {
	if function.Results.NumFields() == 0 {
		return "nil"
	}
	if names := function.Results.List[0].Names; len(names) > 0 && names[0].Name != "_" {
		return names[0].Name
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
