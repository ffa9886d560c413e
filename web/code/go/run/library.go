package run

import (
	"fmt"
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

// countedPackages are interpreted, and go through lists.
var countedPackages = []string{"slices", "maps"}

// Import returns a package for a learner's code, or an error if it is not available.
func (c *compiler) Import(path string) (*types.Package, error) {
	// ixgo has packages of its own too, such as a part of runtime.
	if !slices.Contains(available, path) {
		return nil, fmt.Errorf("%s is not available", path)
	}
	if slices.Contains(countedPackages, path) && c.context.SourcePackage(path) == nil {
		err := c.addCounted(path)
		if err != nil {
			return nil, err
		}
	}
	return c.context.Importer.Import(path)
}

var available = strings.Fields(`bytes cmp container/heap container/list container/ring errors fmt iter log maps math
	math/big math/bits math/rand slices sort strconv strings sync sync/atomic`)

// addCounted gives ixgo a form of a package that counts its work.
func (c *compiler) addCounted(path string) error {
	pkg, _ := ixgo.LookupPackage(path)
	file, fault := source.Check(pkg.Source, c.context.Importer)
	if fault != nil {
		return fmt.Errorf("%s:%d: %s", path, fault.Line, fault.Message)
	}
	return c.context.AddImportFile(path, path+".go", rewrite.Library(file))
}
