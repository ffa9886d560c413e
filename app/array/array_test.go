package array

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver/gen"
)

func TestHistoryHoldsEditsNotCopies(t *testing.T) {
	a := New(Spec{}, Made)
	a.Replace(Spec{Recipe: gen.Recipe{Shape: gen.Ones, N: 100_000}}, Given, false)
	a.Splice(7, 1, []int{0})
	a.Repair()
	a.Splice(7, 1, nil)
	a.Replace(Spec{Nums: append(slices.Clone(a.Nums()), 2)}, Made, false)
	held := 0
	for _, e := range a.undo {
		held += e.cells()
	}
	if len(a.undo) != 5 || held > 10 {
		t.Errorf("%d edits hold %d cells", len(a.undo), held)
	}
}
