package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// declarations returns the functions of a file, and the specs of its other declarations.
func declarations(file *ast.File) (nodes []ast.Node) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			nodes = append(nodes, decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				nodes = append(nodes, spec)
			}
		}
	}
	return nodes
}

// declaredNames returns the names that one of the declarations adds to the package.
func declaredNames(node ast.Node) []*ast.Ident {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv == nil {
			return []*ast.Ident{node.Name}
		}
	case *ast.TypeSpec:
		return []*ast.Ident{node.Name}
	case *ast.ValueSpec:
		return node.Names
	}
	return nil
}

// uses returns the objects that a node refers to, in the order of the code.
func (f *File) uses(node ast.Node) (objects []types.Object) {
	for part := range ast.Preorder(node) {
		if name, ok := part.(*ast.Ident); ok && f.Info.Uses[name] != nil {
			objects = append(objects, f.Info.Uses[name])
		}
	}
	return objects
}

// findNeeds fills in f.Needs, given the errors of the type checker.
func (f *File) findNeeds(importer types.Importer, found []types.Error) {
	f.Needs = map[ast.Node]*runner.Fault{}
	for _, spec := range f.Syntax.Imports {
		_, err := importer.Import(importPath(spec))
		if err == nil {
			continue
		}
		f.Needs[spec] = &runner.Fault{Kind: runner.Unsupported, Message: importPath(spec)}
		for _, pos := range f.usesOfImport(spec, found) {
			if node := f.declarationAt(pos); f.Needs[node] == nil {
				f.Needs[node] = &runner.Fault{Kind: runner.Unsupported, Message: importPath(spec), Line: f.Line(pos)}
			}
		}
	}
	for count := 0; count < len(f.Needs); {
		count = len(f.Needs)
		for _, node := range declarations(f.Syntax) {
			f.spreadNeeds(node)
		}
	}
}

// usesOfImport returns the places that use a package which is not available, in the order of the code.
func (f *File) usesOfImport(spec *ast.ImportSpec, found []types.Error) (places []token.Pos) {
	name := importName(spec)
	for ident, object := range f.Info.Uses {
		if object == f.Info.PkgNameOf(spec) {
			places = append(places, ident.Pos())
		}
	}
	// After `import . "convey"`, any name that is not defined may be that package's.
	for _, err := range found {
		if err.Msg == "undefined: "+name || name == "." && strings.HasPrefix(err.Msg, "undefined: ") {
			places = append(places, err.Pos)
		}
	}
	slices.Sort(places)
	return places
}

// spreadNeeds gives a declaration the needs of those that it uses.
func (f *File) spreadNeeds(node ast.Node) {
	function, isFunction := node.(*ast.FuncDecl)
	isInit := isFunction && function.Recv == nil && function.Name.Name == "init"
	for _, object := range f.uses(node) {
		if object.Pkg() != f.Package {
			continue
		}
		switch used := f.declarationAt(object.Pos()); {
		case f.Needs[node] == nil && f.Needs[used] != nil:
			f.Needs[node] = f.Needs[used]
		case f.Needs[used] == nil && f.Needs[node] != nil && isInit && f.IsGlobal(object):
			// Without the init function, the variable may lack its value.
			f.Needs[used] = f.Needs[node]
		}
	}
}

// declarationAt returns the one of the declarations that holds a position, or nil.
func (f *File) declarationAt(pos token.Pos) ast.Node {
	for _, node := range declarations(f.Syntax) {
		if holds(node, pos) {
			return node
		}
	}
	return nil
}

// IsShared reports whether code that can run mentions a global. One that only main mentions belongs to a demonstration.
func (f *File) IsShared(global types.Object) bool {
	for name, object := range f.Info.Uses {
		if object != global {
			continue
		}
		node := f.declarationAt(name.Pos())
		function, isFunction := node.(*ast.FuncDecl)
		if f.Needs[node] == nil && (!isFunction || function.Name.Name != "main") {
			return true
		}
	}
	return false
}
