package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"
)

// usualPackages need no import. Not all of them are available.
var usualPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring context encoding/json
	errors fmt io iter log maps math math/big math/bits math/rand os reflect regexp runtime runtime/debug slices sort
	strconv strings sync sync/atomic testing time unicode unicode/utf8 unsafe`)

// supplyImports adds an import for each usual package whose name comes before a dot, and is not declared at
// the top level. The name may turn out to be a local variable, as in "list.Len()", and the import unused.
func supplyImports(file *ast.File) {
	wanted := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			wanted[types.ExprString(selector.X)] = true
		}
	}
	for _, node := range declarations(file) {
		for _, name := range declaredNames(node) {
			delete(wanted, name.Name)
		}
	}
	for _, spec := range file.Imports {
		delete(wanted, importName(spec))
	}
	supplied := &ast.GenDecl{Tok: token.IMPORT}
	for _, usual := range usualPackages {
		if wanted[path.Base(usual)] {
			spec := &ast.ImportSpec{Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(usual)}}
			supplied.Specs = append(supplied.Specs, spec)
			file.Imports = append(file.Imports, spec)
		}
	}
	if len(supplied.Specs) > 0 {
		file.Decls = slices.Insert(file.Decls, 0, ast.Decl(supplied))
	}
}

func importPath(spec *ast.ImportSpec) string {
	unquoted, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return unquoted
}

// importName returns the name under which a package is imported, as far as its path tells.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(strings.TrimSuffix(importPath(spec), "/v2"))
}

// UsedImports returns the imports, given or supplied, of the code that can run: `fmt "fmt"`.
func (f *File) UsedImports() (imports []string) {
	isUsed := map[types.Object]bool{}
	for _, node := range declarations(f.Syntax) {
		if f.Needs[node] != nil {
			continue
		}
		for _, object := range f.uses(node) {
			isUsed[object] = true
		}
	}
	for _, spec := range f.Syntax.Imports {
		name := f.Info.PkgNameOf(spec)
		if f.Needs[spec] == nil && (isUsed[name] || importName(spec) == "." && usesAny(isUsed, name.Imported())) {
			imports = append(imports, importName(spec)+" "+spec.Path.Value)
		}
	}
	return imports
}

func usesAny(used map[types.Object]bool, pkg *types.Package) bool {
	for object := range used {
		if object.Parent() == pkg.Scope() {
			return true
		}
	}
	return false
}
