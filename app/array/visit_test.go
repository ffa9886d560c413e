package array

import (
	"reflect"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A state is all that an array shows and holds, in copies.
type state struct {
	own    []int
	origin Origin
	guests []visitor // the shown one last
}

type visitor struct {
	nums []int
	why  Reason
}

func (s state) shown() visitor {
	if len(s.guests) == 0 {
		return visitor{s.own, NoVisit}
	}
	return s.guests[len(s.guests)-1]
}

// An oracle is an array whose history holds whole states.
type oracle struct {
	state
	undo, redo []step
}

type step struct{ before, after state }

func (o *oracle) edit(nums []int, origin Origin, joined bool) {
	after := state{own: slices.Clone(nums), origin: origin}
	if !joined || len(o.guests) > 0 || len(o.undo) == 0 {
		o.undo = append(o.undo, step{before: o.state})
	}
	o.undo[len(o.undo)-1].after = after
	o.state, o.redo = after, nil
}

func (o *oracle) visit(nums []int, why Reason) {
	o.guests = slices.DeleteFunc(slices.Clone(o.guests), func(g visitor) bool { return why == Link || g.why != Link })
	if !slices.Equal(nums, o.shown().nums) {
		o.guests = append(o.guests, visitor{nums, why})
	}
}

func (o *oracle) endVisit() { o.guests = o.guests[:max(len(o.guests)-1, 0)] }

func move(from, to *[]step) step {
	last := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, last)
	return last
}

// anyAction does the same to an array and to its oracle, and returns its name.
func anyAction(a *Array, o *oracle, rng *gen.Rand) string {
	recipe := gen.Recipe{Shape: gen.Unreachable, N: 4 + rng.IntN(2), Seed: uint64(rng.IntN(3))}
	spec := [...]Spec{{Recipe: recipe}, {Nums: recipe.Make()}}[rng.IntN(2)]
	nums, joined := slices.Clone(o.shown().nums), rng.IntN(3) == 0
	switch choice := rng.IntN(12); {
	case choice == 0:
		origin := Origin(rng.IntN(2))
		o.edit(recipe.Make(), origin, joined)
		a.Replace(spec, origin, joined)
		return "replace"
	case choice == 1:
		i, value := rng.IntN(len(nums)), rng.IntN(4)
		nums[i] = value
		o.edit(nums, Made, joined)
		a.Set(i, value, joined)
		return "set"
	case choice == 2 && !a.Truth.Reachable:
		for _, wall := range a.Truth.Walls {
			nums[wall] = 1
		}
		o.edit(nums, Made, false)
		a.Repair()
		return "repair"
	case choice == 3:
		o.redo = nil
		a.Splice(0, 0, []int{7})
		a.CancelEdit()
		return "cancel"
	case choice < 6:
		why := Link + Reason(rng.IntN(4))
		o.visit(recipe.Make(), why)
		a.Visit(spec, why)
		return "visit"
	case choice == 6:
		o.endVisit()
		a.EndVisit()
		return "end the visit"
	case choice < 10:
		if len(o.guests) > 0 {
			o.endVisit()
		} else if len(o.undo) > 0 {
			o.state = move(&o.undo, &o.redo).before
		}
		a.Undo()
		return "undo"
	}
	if a.CanRedo() {
		o.state = move(&o.redo, &o.undo).after
	}
	a.Redo()
	return "redo"
}

func TestRandomActionsAgreeWithWholeCopies(t *testing.T) {
	for seed := range uint64(500) {
		rng := gen.NewRand(seed)
		a, o := New(Spec{Nums: []int{1, 0, 2}}, Given), &oracle{state: state{own: []int{1, 0, 2}, origin: Given}}
		cellsAt := map[int][]int{} // by revision
		var done []string
		for range 60 {
			done = append(done, anyAction(a, o, rng))
			own, shown := a.Own(), o.shown()
			if !slices.Equal(own.Nums, o.own) || own.Origin != o.origin ||
				!slices.Equal(a.Nums(), shown.nums) || a.Visiting() != shown.why {
				t.Fatalf("seed %d, after %q: it owns %+v and shows %v, want %+v", seed, done, own, a.Nums(), o.state)
			}
			if !reflect.DeepEqual(a.Truth, problem.Prove(shown.nums)) ||
				!slices.Equal(a.Spec().Make(), shown.nums) || !slices.Equal(own.Make(), o.own) {
				t.Fatalf("seed %d, after %q: the solution or a recipe is that of another array", seed, done)
			}
			if len(o.guests) == 0 && a.CanRedo() != (len(o.redo) > 0) {
				t.Fatalf("seed %d, after %q: CanRedo is %v", seed, done, a.CanRedo())
			}
			if old, seen := cellsAt[a.Revision()]; seen && !slices.Equal(old, shown.nums) {
				t.Fatalf("seed %d, after %q: the cells changed, and the revision did not", seed, done)
			}
			cellsAt[a.Revision()] = shown.nums
		}
	}
}

func TestAVisitLeavesTheOwnArrayAndItsHistoryAlone(t *testing.T) {
	a := New(Spec{Nums: []int{1}}, Given)
	a.Set(0, 2, false)
	a.Set(0, 3, false)
	a.Undo()
	before := a.Own()
	a.Visit(Spec{Nums: []int{0, 0}}, FailingCase)
	if a.CanRedo() {
		t.Error("an edit of the hidden array can be redone")
	}
	a.EndVisit()
	if a.Revision() != before.Revision || !a.Redo() || a.Nums()[0] != 3 {
		t.Errorf("it went from %+v to %+v", before, a.Own())
	}
}

func TestTheFirstEditAdoptsTheGuestAndUndoRestoresTheVisit(t *testing.T) {
	a := New(Spec{Nums: []int{7, 7}}, Made)
	a.Visit(Spec{Nums: []int{1, 1, 1}}, Link)
	a.Set(1, 0, false)
	if own := a.Own().Nums; !slices.Equal(own, []int{1, 0, 1}) || !slices.Equal(a.Displaced().Nums, []int{7, 7}) {
		t.Fatalf("it owns %v in place of %v", own, a.Displaced())
	}
	a.Undo()
	if a.Visiting() != Link || !slices.Equal(a.Own().Nums, []int{7, 7}) || a.Edited() != 1 || !a.CanRedo() {
		t.Errorf("it owns %v and shows %v, edited at %d", a.Own().Nums, a.Nums(), a.Edited())
	}
}
