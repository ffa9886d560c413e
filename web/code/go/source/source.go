// Package source parses and type-checks a learner's Go as a judge would take it: the package
// clause and the imports of standard packages may be missing.
package source

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// Sizes are those of a judge's machine, on which an int has 64 bits.
var Sizes = types.SizesFor("gc", "amd64")

// A File is code that compiles, but for its uses of packages that are not available.
type File struct {
	Text    string // the code, with a package clause on its first line if it had none
	Syntax  *ast.File
	Package *types.Package
	Info    *types.Info

	// Needs has the declarations that cannot run, each with the first use of a package that is not available.
	// They are function declarations, and the specs of other declarations.
	Needs map[ast.Node]*runner.Fault

	positions *token.File
}

// Check returns the checked code, or else the first error that the compiler would print.
// The importer must fail for a package that is not available.
func Check(code string, importer types.Importer) (*File, *runner.Fault) {
	f := &File{Text: withPackageClause(code)}
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", f.Text, parser.SkipObjectResolution)
	f.Syntax, f.positions = syntax, fset.File(syntax.FileStart)
	if list, failed := errors.AsType[scanner.ErrorList](err); failed {
		return nil, f.compileError(f.positions.Pos(list[0].Pos.Offset), list[0].Msg)
	}
	supplyImports(syntax)

	var found []types.Error
	config := types.Config{Importer: importer, Sizes: Sizes}
	config.Error = func(err error) {
		typeError, _ := errors.AsType[types.Error](err)
		found = append(found, typeError)
	}
	f.Info = &types.Info{
		Types:     map[ast.Expr]types.TypeAndValue{},
		Defs:      map[*ast.Ident]types.Object{},
		Uses:      map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{},
		Instances: map[*ast.Ident]types.Instance{},
	}
	f.Package, _ = config.Check(syntax.Name.Name, fset, []*ast.File{syntax}, f.Info) // config.Error gets them all
	f.findNeeds(importer, found)

	found = slices.DeleteFunc(append(found, f.missingBodies()...), f.isExcused)
	if len(found) > 0 {
		first := slices.MinFunc(found, func(a, b types.Error) int { return cmp.Compare(a.Pos, b.Pos) })
		return nil, f.compileError(first.Pos, first.Msg)
	}
	return f, nil
}

func withPackageClause(code string) string {
	_, err := parser.ParseFile(token.NewFileSet(), "", code, parser.PackageClauseOnly)
	if err != nil && strings.Contains(err.Error(), "expected 'package'") {
		return "package main; " + code
	}
	return code
}

// missingBodies returns the errors that go/types leaves to the compiler.
func (f *File) missingBodies() (found []types.Error) {
	for _, decl := range f.Syntax.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body == nil {
			found = append(found, types.Error{Pos: function.Pos(), Msg: "missing function body"})
		}
	}
	return found
}

// isExcused reports whether an error may be there only because of how the code was completed.
func (f *File) isExcused(err types.Error) bool {
	// A supplied import has no position. A message that starts with a tab only adds to the one before it.
	if !err.Pos.IsValid() || strings.HasPrefix(err.Msg, "\t") {
		return true
	}
	for node := range f.Needs {
		if holds(node, err.Pos) {
			return true
		}
	}
	return false
}

func (f *File) compileError(pos token.Pos, message string) *runner.Fault {
	message, _, _ = strings.Cut(message, "\n") // the further lines are details, such as "have" and "want"
	return &runner.Fault{Kind: runner.Syntax, Message: message, Line: f.Line(pos)}
}

func holds(node ast.Node, pos token.Pos) bool {
	return node.Pos().IsValid() && node.Pos() <= pos && pos < node.End()
}

// Line returns the line of a position, whatever "//line" comments the code has.
func (f *File) Line(pos token.Pos) int { return f.positions.PositionFor(pos, false).Line }

// Offset returns the place of a position in the text.
func (f *File) Offset(pos token.Pos) int { return f.positions.Offset(pos) }

var spaces = regexp.MustCompile(`\s+`)

// Source returns the code between two positions, on one line.
func (f *File) Source(from, to token.Pos) string {
	return spaces.ReplaceAllString(f.Text[f.Offset(from):f.Offset(to)], " ")
}

// IsGlobal reports whether an object is one of the code's package-level variables.
func (f *File) IsGlobal(object types.Object) bool {
	_, isVariable := object.(*types.Var)
	return isVariable && object.Parent() == f.Package.Scope()
}

// HasGlobals reports whether the code can keep anything from one call to the next.
func (f *File) HasGlobals() bool {
	scope := f.Package.Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool { return f.IsGlobal(scope.Lookup(name)) })
}
