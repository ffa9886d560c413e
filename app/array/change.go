package array

import "slices"

// A change alters the own cells and returns the change that takes it back.
type change interface {
	apply(a *Array) change
	cells() int // how many values it holds in memory
}

// A splice replaces drop cells, from the index at, with put.
type splice struct {
	at, drop int
	put      []int
}

func (s splice) apply(a *Array) change {
	inverse := splice{s.at, len(s.put), slices.Clone(a.own.Nums[s.at : s.at+s.drop])}
	a.own.Nums = slices.Replace(a.own.Nums, s.at, s.at+s.drop, s.put...)
	a.edited = s.at
	return inverse
}

func (s splice) cells() int { return len(s.put) }

// An increment adds by to each of the listed cells, of which there is at least one.
type increment struct {
	at []int
	by int
}

func (b increment) apply(a *Array) change {
	for _, i := range b.at {
		a.own.Nums[i] += b.by
	}
	a.edited = b.at[0]
	return increment{b.at, -b.by}
}

func (b increment) cells() int { return len(b.at) }

// A replacement replaces the whole array.
type replacement Spec

func (r replacement) apply(a *Array) change {
	a.edited = -1
	return replacement(a.exchange(Spec(r)))
}

func (r replacement) cells() int { return len(r.Nums) }

// An adoption replaces the own array by the cells that are shown already, so it edits no index.
type adoption Spec

func (d adoption) apply(a *Array) change { return adoption(a.exchange(Spec(d))) }
func (d adoption) cells() int            { return len(d.Nums) }

// exchange gives the own array the cells of s, and returns what it had: only the recipe, if there was one.
func (a *Array) exchange(s Spec) (old Spec) {
	old = a.own.Spec
	if old.Generated() {
		old.Nums = nil
	}
	a.own.Nums = s.Nums
	if s.Generated() {
		a.own.Nums = s.Recipe.Make()
	}
	return old
}

// cheapestChange returns the cheapest change that turns old into nums, which it may keep.
func cheapestChange(old, nums []int) change {
	head, tail := CommonEnds(old, nums)
	if 2*(head+tail) < max(len(nums), len(old)) {
		return replacement{Nums: nums}
	}
	return splice{head, len(old) - head - tail, slices.Clone(nums[head : len(nums)-tail])}
}

// CommonEnds returns how many elements a and b have in common at their start and,
// apart from those, at their end.
func CommonEnds[T comparable](a, b []T) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
