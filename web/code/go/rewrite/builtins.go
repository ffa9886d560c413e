package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/jumpgame/jumpgame/web/code/go/source"
)

// These library functions go through all of their first argument, or of their result.
// The package slices counts its own work.
var (
	walkArgument = strings.Fields("sort.Ints sort.Float64s sort.Strings sort.Slice sort.SliceStable maps.Clone")
	walkResult   = strings.Fields("strings.Join strings.Repeat strings.Split strings.Fields bytes.Repeat")
)

// countBuiltIns counts the work that takes no step of the learner's code, and the memory that it asks for.
func (r *rewriter) countBuiltIns(node ast.Node) {
	switch node := node.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		if r.isLibrary {
			r.before(loopBody(node).Lbrace+1, "__hooks.Turn(); ")
		}
	case *ast.BinaryExpr:
		if node.Op == token.ADD {
			r.countJoin(node.Y)
		}
	case *ast.AssignStmt:
		if node.Tok == token.ADD_ASSIGN {
			r.countJoin(node.Rhs[0])
		}
	case *ast.CallExpr:
		r.countLibraryCall(node)
	}
}

// line returns the line to which the work of a node is charged. That of a library goes to the line that called it.
func (r *rewriter) line(node ast.Node) int {
	if r.isLibrary {
		return 0
	}
	return r.Line(node.Pos())
}

func (r *rewriter) walk(list ast.Expr) { r.wrap(list, "Walked(%d, ", r.line(list)) }

// countJoin counts a string that is added to another, since "s += s" fills the memory in a few steps.
func (r *rewriter) countJoin(added ast.Expr) {
	if r.hasBasicType(added, types.IsString) && !r.isConstant(added) {
		r.walk(added)
	}
}

func (r *rewriter) countLibraryCall(call *ast.CallExpr) {
	name, isImported := r.callee(call)
	switch r.parent().(type) {
	case *ast.DeferStmt, *ast.GoStmt:
		name = "" // a hook around the call would make it too early
	}
	switch {
	case name == "make":
		r.countMake(call)
	case name == "copy":
		r.wrap(call, "Copied(%d, ", r.line(call))
	case name == "append" && call.Ellipsis.IsValid() && r.isList(call.Args[1]):
		r.walk(call.Args[1])
	case (name == "clear" || slices.Contains(walkArgument, name)) && r.isList(call.Args[0]):
		r.walk(call.Args[0])
	case slices.Contains(walkResult, name):
		r.walk(call)
	}
	if r.isLibrary || r.iteratorOf(r.parent()) != "" {
		return
	}
	// These may read all of a slice. The hook also tells an interpreted package its caller's line.
	for i, arg := range call.Args {
		isCopied := i == 1 && (name == "copy" || name == "append")
		if r.isList(arg) && (isImported || isCopied && r.mode >= Watch) {
			r.wrap(arg, "Given(__frame, %d, ", r.line(call))
		}
	}
}

// callee returns the name of the built-in or the imported function that a call calls, such as "copy" or "sort.Ints".
func (r *rewriter) callee(call *ast.CallExpr) (name string, isImported bool) {
	switch callee := typeutil.Callee(r.Info, call).(type) {
	case *types.Builtin:
		return callee.Name(), false
	case *types.Func:
		if callee.Pkg() != r.Package {
			return callee.FullName(), true
		}
	}
	return "", false
}

func (r *rewriter) countMake(call *ast.CallExpr) {
	entryBytes := int64(8)
	// The size of a type parameter is not known here.
	if slice, ok := r.Info.TypeOf(call).Underlying().(*types.Slice); ok && !r.isInGenericFunction() {
		entryBytes = source.Sizes.Sizeof(slice.Elem())
	}
	for i, size := range call.Args[1:] {
		isLength := i == 0 && r.isSlice(call)
		r.wrap(size, "Make(%d, %d, %t, ", r.line(call), entryBytes, isLength)
		r.wrap(size, "Int(")
	}
}

func (r *rewriter) isInGenericFunction() bool {
	decl, ok := r.ancestors[1].(*ast.FuncDecl)
	if !ok {
		return false
	}
	signature := r.Info.Defs[decl.Name].Type().(*types.Signature)
	return signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0
}

func (r *rewriter) hasBasicType(expr ast.Expr, info types.BasicInfo) bool {
	basic, ok := r.Info.TypeOf(expr).Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// isSlice reports whether an expression is a slice, or has a type parameter for its type and so may be one.
func (r *rewriter) isSlice(expr ast.Expr) bool {
	t := r.Info.TypeOf(expr)
	_, isSlice := t.Underlying().(*types.Slice)
	_, isGeneric := t.(*types.TypeParam)
	return (isSlice || isGeneric) && !r.Info.Types[expr].IsNil() && !r.isConstant(expr)
}

// isList reports whether an expression may be a slice or a map.
func (r *rewriter) isList(expr ast.Expr) bool {
	_, isMap := r.Info.TypeOf(expr).Underlying().(*types.Map)
	return r.isSlice(expr) || isMap && !r.Info.Types[expr].IsNil()
}
