package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/mend"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// growth returns how the work of the original code grows, as far as that is known.
func (f *Search) growth() judge.Growth {
	switch {
	case f.grows != nil:
	case slices.Contains(f.surveyed().values, "") && f.failsShapes():
		f.grows = new(judge.Linear) // a call that never ends would count as growth
	default:
		f.grows = new(judge.GrowthOf(f.Subject))
	}
	return *f.grows
}

// onlySeemedFaster reports whether the original code is faster than the edited code only because
// its slip cuts the work short. It is never so for an edit that puts a cache out of use.
func (f *Search) onlySeemedFaster(t *Repair) bool {
	if t.Verdict.Growth == judge.Exponential && f.mayCache() {
		return false
	}
	return t.Rule.KeepsLooping() || f.failsShapes()
}

// failsShapes reports whether the code fails any of the arrays on which growth is counted.
func (f *Search) failsShapes() bool {
	right, unknown := f.rightOn([]mend.Edit{{Code: f.Code}}, slices.Concat(f.shapes(20), f.shapes(100)))
	return len(right)+unknown == 0
}

// shapes returns an array of each shape.
func (f *Search) shapes(cells int) (arrays [][]int) {
	for _, shape := range f.Problem.Shapes() {
		arrays = append(arrays, shape.Make(cells))
	}
	return arrays
}

// mayCache reports whether the code stores anything in a collection, or names a cache.
func (f *Search) mayCache() bool {
	code := syntax.Parse(f.Language, f.Code)
	return slices.ContainsFunc(code.Nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && n.Left.Kind == syntax.Index || n.Calls(syntax.Store) ||
			strings.Contains(n.Word, "cache")
	})
}
