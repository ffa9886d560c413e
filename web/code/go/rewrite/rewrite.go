// Package rewrite adds calls to a learner's Go that count its steps and trace it. It never
// adds or removes a line break, so each line keeps its number.
package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/web/code/go/source"
)

// A Mode says how much the code reports. Each mode includes those before it.
type Mode uint8

const (
	Count Mode = iota // its steps and its calls
	Watch             // the cells that it reads
	Trace             // each line, with the variables
)

// The functions that are added to a solution, for the runner to call.
const (
	Entry     = "__entry"     // takes the array, and returns the solution's result
	Goroutine = "__goroutine" // takes the argument of the hook Go, and the argument for that
)

// A Program is rewritten code. Its calls of hooks refer to the sites by their indices.
type Program struct {
	Text  string
	Sites []Site
}

// A rewriter adds the hooks of one mode to a file.
type rewriter struct {
	*source.File
	edits
	mode      Mode
	isLibrary bool // its work counts as that of built-ins
	sites     []Site
	ancestors []ast.Node // of the current node, the outermost first
}

// Solution rewrites the code that can run, and adds the [Entry] for one of its functions.
func Solution(file *source.File, function source.Function, mode Mode) Program {
	r := &rewriter{File: file, mode: mode}
	text := r.rewrite()
	goroutine := "func " + Goroutine + "(start func(func()), started func()) { start(started) }\n"
	return Program{text + goroutine + r.entry(function), r.sites}
}

// Library rewrites a standard package that is interpreted, so that its work counts as that of built-ins.
func Library(file *source.File) string {
	r := &rewriter{File: file, isLibrary: true}
	return r.rewrite()
}

func (r *rewriter) rewrite() string {
	imports := append(r.UsedImports(), fmt.Sprintf("__hooks %q", HooksPath))
	r.after(r.Syntax.Name.End(), "; import (%s)", strings.Join(imports, "; "))
	ast.PreorderStack(r.Syntax, nil, func(node ast.Node, ancestors []ast.Node) bool {
		r.ancestors = ancestors
		return r.visit(node)
	})
	// Each function has a __frame of its own. This one serves the initial values of package-level variables.
	return r.apply(r.File) + "\nvar __frame __hooks.Frame\n"
}

// visit adds the hooks of a node, and reports whether its parts need any.
func (r *rewriter) visit(node ast.Node) bool {
	if decl, ok := node.(*ast.GenDecl); ok && decl.Tok == token.IMPORT || r.Needs[node] != nil {
		r.remove(node)
		return false
	}
	// A hook would make "len(table[0])" or the length of an array type no constant any more.
	if expr, ok := node.(ast.Expr); ok && (r.isConstant(expr) || r.Info.Types[expr].IsType()) {
		return false
	}
	r.countBuiltIns(node)
	if r.isLibrary {
		return true
	}
	r.countSteps(node)
	if r.mode >= Watch {
		r.watchReads(node)
	}
	if r.mode >= Trace && r.functionIndex() >= 0 {
		r.trace(node)
	}
	return true
}

// remove replaces a declaration or a spec by one that declares nothing, since a semicolon may follow it.
func (r *rewriter) remove(node ast.Node) {
	decl, isSpec := r.parent().(*ast.GenDecl)
	switch {
	case !node.Pos().IsValid():
		// A supplied import is not in the text.
	case !isSpec:
		r.replace(node.Pos(), node.End(), "var ()")
	case decl.Tok == token.TYPE:
		r.replace(node.Pos(), node.End(), "_ struct{}")
	default:
		r.replace(node.Pos(), node.End(), "_ = 0")
	}
}

// entry returns the declaration of the [Entry]. A second parameter gets the array's length.
func (r *rewriter) entry(function source.Function) string {
	signature, arguments := function.Signature, "__hooks.Start(__cells)"
	switch {
	case signature.Params().Len() > 1:
		arguments += ", " + r.LengthType(function) + "(__hooks.Length(__cells))"
	case signature.Variadic():
		arguments += "..."
	}
	receiver, call := "", function.Name+"("+arguments+")"
	if function.Owner != "" {
		receiver, call = "__receiver := "+r.Receiver(function), "__receiver."+call
	}
	body := call + "; return nil"
	if count := signature.Results().Len(); count > 0 {
		body = "__result" + strings.Repeat(", _", count-1) + " := " + call + "; return __result"
	}
	return fmt.Sprintf("func %s(__cells %s) interface{} { %s; %s }\n", Entry, r.CellsType(function), receiver, body)
}

func (r *rewriter) parent() ast.Node { return r.ancestors[len(r.ancestors)-1] }

func (r *rewriter) isConstant(expr ast.Expr) bool { return r.Info.Types[expr].Value != nil }

// functionIndex returns the index among the ancestors of the innermost function, or -1.
func (r *rewriter) functionIndex() int {
	for i, node := range slices.Backward(r.ancestors) {
		if head, _ := partsOfFunction(node); head != nil {
			return i
		}
	}
	return -1
}

// partsOfFunction returns the parts of a declared function or a literal one. For any other node they are nil.
func partsOfFunction(node ast.Node) (head *ast.FuncType, body *ast.BlockStmt) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Type, node.Body
	case *ast.FuncLit:
		return node.Type, node.Body
	}
	return nil, nil
}

// loopBody returns the body of a loop, or nil for any other node.
func loopBody(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.ForStmt:
		return node.Body
	case *ast.RangeStmt:
		return node.Body
	}
	return nil
}
