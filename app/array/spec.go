package array

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Spec names an array: by its cells, or else by the recipe that generates them.
type Spec struct {
	Nums   []int
	Recipe gen.Recipe
}

// A Named is an array with a name.
type Named struct {
	Name string
	Spec
}

// OfExample returns an example's array.
func OfExample(e lesson.Example) Spec { return Spec{slices.Clone(e.Nums), e.Recipe} }

// Generated reports whether s names its array by a recipe.
func (s Spec) Generated() bool { return s.Recipe.Shape != "" }

// Make returns a new copy of the cells.
func (s Spec) Make() []int {
	if s.Generated() {
		return s.Recipe.Make()
	}
	return slices.Clone(s.Nums)
}

// Summary says in a few words what the array is.
func (s Spec) Summary() string {
	if s.Generated() {
		return text.Count(s.Recipe.N, "cell") + ", generated: " + string(s.Recipe.Shape)
	}
	return text.Array(s.Nums, 12)
}
