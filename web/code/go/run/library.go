package run

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/goplus/ixgo"

	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
	"github.com/jumpgame/jumpgame/web/code/go/source"

	// These are the packages that a learner's code may import. None has a timer, or reaches outside the call.
	_ "github.com/goplus/ixgo/pkg/bytes"
	_ "github.com/goplus/ixgo/pkg/cmp"
	_ "github.com/goplus/ixgo/pkg/container/heap"
	_ "github.com/goplus/ixgo/pkg/container/list"
	_ "github.com/goplus/ixgo/pkg/container/ring"
	_ "github.com/goplus/ixgo/pkg/errors"
	_ "github.com/goplus/ixgo/pkg/fmt"
	_ "github.com/goplus/ixgo/pkg/iter"
	_ "github.com/goplus/ixgo/pkg/log"
	_ "github.com/goplus/ixgo/pkg/maps"
	_ "github.com/goplus/ixgo/pkg/math"
	_ "github.com/goplus/ixgo/pkg/math/big"
	_ "github.com/goplus/ixgo/pkg/math/bits"
	_ "github.com/goplus/ixgo/pkg/math/rand"
	_ "github.com/goplus/ixgo/pkg/slices"
	_ "github.com/goplus/ixgo/pkg/sort"
	_ "github.com/goplus/ixgo/pkg/strconv"
	_ "github.com/goplus/ixgo/pkg/strings"
	_ "github.com/goplus/ixgo/pkg/sync"
	_ "github.com/goplus/ixgo/pkg/sync/atomic"
)

var available = strings.Fields(`bytes cmp container/heap container/list container/ring errors fmt iter log maps math
	math/big math/bits math/rand slices sort strconv strings sync sync/atomic`)

// Import returns a package for a learner's code, or an error if it is not available.
func (c *compiler) Import(path string) (*types.Package, error) {
	// ixgo has packages of its own too, such as a part of runtime.
	if !slices.Contains(available, path) {
		return nil, fmt.Errorf("%s is not available", path)
	}
	// Any package may import slices. Most solutions import none, and need not wait for this.
	c.addCounted.Do(c.countSlices)
	pkg, err := c.context.Importer.Import(path)
	// ixgo goes through all imports for each program. Those of a compiled package are of no use to it.
	for _, loaded := range c.context.Loader.Packages() {
		if c.context.SourcePackage(loaded.Path()) == nil {
			loaded.SetImports(nil)
		}
	}
	return pkg, err
}

// countSlices gives ixgo a form of the package slices that counts its work. Being generic, it is interpreted.
func (c *compiler) countSlices() {
	const path = "slices"
	pkg, _ := ixgo.LookupPackage(path)
	file, fault := source.Check(pkg.Source, c.context.Importer)
	if fault != nil {
		panic(fault.Message) // the source is ixgo's own
	}
	c.addSource(path, rewrite.Library(file))
}

// addSource adds a package whose text does not depend on the learner, so that the tests see any error in it.
func (c *compiler) addSource(path, text string) {
	err := c.context.AddImportFile(path, path+".go", text)
	if err != nil {
		panic(err)
	}
}

// trimSlices leaves the package slices only the functions that a file needs, until restore is called. ixgo builds
// that package again for each program that imports it, which takes ten times as long as the rest.
func (c *compiler) trimSlices(file *source.File) (restore func()) {
	pkg := c.context.SourcePackage("slices")
	if pkg == nil || !pkg.Loaded() {
		return func() {}
	}
	syntax, all := pkg.Files[0], pkg.Files[0].Decls
	isNeeded := map[string]bool{}
	for _, object := range file.Info.Uses {
		isNeeded[object.Name()] = isNeeded[object.Name()] || object.Pkg() == pkg.Package
	}
	isSpare := func(decl ast.Decl) bool {
		function, ok := decl.(*ast.FuncDecl)
		return ok && function.Recv == nil && !isNeeded[function.Name.Name]
	}
	// Each round keeps the functions that those of the round before mention.
	syntax.Decls = nil
	for count := -1; count < len(syntax.Decls); {
		count = len(syntax.Decls)
		syntax.Decls = slices.DeleteFunc(slices.Clone(all), isSpare)
		for node := range ast.Preorder(syntax) {
			if name, ok := node.(*ast.Ident); ok {
				isNeeded[name.Name] = true
			}
		}
	}
	return func() { syntax.Decls = all }
}
