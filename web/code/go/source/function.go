package source

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A Function is a function, a method or a variable that could be the solution: it takes a slice of numbers first.
type Function struct {
	runner.Function
	Signature *types.Signature
	Need      *runner.Fault // why it cannot run, if it cannot
}

// Functions returns the functions that could be the solution, in the order of the code.
func (f *File) Functions() (functions []Function) {
	for _, node := range declarations(f.Syntax) {
		names := declaredNames(node)
		if function, ok := node.(*ast.FuncDecl); ok {
			names = []*ast.Ident{function.Name}
		}
		for _, name := range names {
			object := f.Info.Defs[name]
			if _, isType := object.(*types.TypeName); object == nil || isType || name.Name == "_" {
				continue
			}
			signature, ok := object.Type().Underlying().(*types.Signature)
			if ok && takesNumbers(signature) {
				functions = append(functions, Function{f.describe(name, signature), signature, f.Needs[node]})
			}
		}
	}
	return functions
}

func (f *File) describe(name *ast.Ident, signature *types.Signature) runner.Function {
	described := runner.Function{Name: name.Name, Line: f.Line(name.Pos())}
	if receiver := signature.Recv(); receiver != nil {
		described.Owner = namedType(receiver.Type())
	}
	for parameter := range signature.Params().Variables() {
		described.Parameters = append(described.Parameters, parameter.Name())
	}
	return described
}

// namedType returns the name of T for the types T and *T, or else "".
func namedType(t types.Type) string {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.Obj().Name()
	}
	return ""
}

func takesNumbers(signature *types.Signature) bool {
	return signature.Params().Len() > 0 && cellsType(signature.Params().At(0).Type()) != nil
}

// cellsType returns the type in which a parameter gets the array, or nil if it takes no slice of numbers.
func cellsType(parameter types.Type) types.Type {
	ints := types.NewSlice(types.Typ[types.Int])
	if generic, ok := parameter.(*types.TypeParam); ok && takesSlices(generic) {
		return ints
	}
	slice, ok := parameter.Underlying().(*types.Slice)
	if !ok {
		return nil
	}
	if _, isGeneric := slice.Elem().(*types.TypeParam); isGeneric {
		return ints
	}
	if cell, ok := slice.Elem().Underlying().(*types.Basic); ok && cell.Info()&(types.IsInteger|types.IsFloat) != 0 {
		return parameter
	}
	return nil
}

// takesSlices reports whether a type parameter is like the S of "[S ~[]E, E any]".
func takesSlices(generic *types.TypeParam) bool {
	return strings.Contains(generic.Underlying().String(), "[]")
}

// CellsType returns, as code, the type in which a function gets the array.
func (f *File) CellsType(function Function) string {
	return types.TypeString(cellsType(function.Signature.Params().At(0).Type()), types.RelativeTo(f.Package))
}

// LengthType returns, as code, the type in which a function gets the array's length after the array.
func (f *File) LengthType(function Function) string {
	if number, ok := function.Signature.Params().At(1).Type().(*types.Basic); ok {
		return number.Name()
	}
	return "int"
}

// Receiver returns the code that makes a new value for a method to be called on.
func (f *File) Receiver(method Function) string {
	for _, node := range declarations(f.Syntax) {
		function, ok := node.(*ast.FuncDecl)
		if ok && f.Needs[node] == nil && f.constructs(function, method.Owner) {
			return function.Name.Name + "()"
		}
	}
	if count := method.Signature.RecvTypeParams().Len(); count > 0 {
		return fmt.Sprintf("new(%s[%s])", method.Owner, strings.Join(slices.Repeat([]string{"int"}, count), ", "))
	}
	return fmt.Sprintf("new(%s)", method.Owner)
}

// constructs reports whether a function is like "func NewSolver() *Solver", which may make the type's maps.
func (f *File) constructs(function *ast.FuncDecl, owner string) bool {
	if function.Recv != nil || function.Type.TypeParams != nil || function.Type.Params.NumFields() > 0 {
		return false
	}
	results := function.Type.Results
	return results.NumFields() == 1 && namedType(f.Info.TypeOf(results.List[0].Type)) == owner
}
