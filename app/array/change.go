package array

import "slices"

// A change alters the cells and returns the change that takes it back.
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
	inverse := splice{s.at, len(s.put), slices.Clone(a.nums[s.at : s.at+s.drop])}
	a.nums = slices.Replace(a.nums, s.at, s.at+s.drop, s.put...)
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
		a.nums[i] += b.by
	}
	a.edited = b.at[0]
	return increment{b.at, -b.by}
}

func (b increment) cells() int { return len(b.at) }

// A replacement replaces the whole array.
type replacement Spec

func (r replacement) apply(a *Array) change {
	inverse := replacement{Recipe: a.recipe}
	if !Spec(inverse).Generated() {
		inverse.Nums = a.nums
	}
	a.nums, a.edited = r.Nums, -1
	if Spec(r).Generated() {
		a.nums = r.Recipe.Make()
	}
	return inverse
}

func (r replacement) cells() int { return len(r.Nums) }

// cheapestChange returns the cheapest change that turns the array into nums, which
// it may keep.
func (a *Array) cheapestChange(nums []int) change {
	head, tail := CommonEnds(a.nums, nums)
	if 2*(head+tail) < max(len(nums), len(a.nums)) {
		return replacement{Nums: nums}
	}
	return splice{head, len(a.nums) - head - tail, slices.Clone(nums[head : len(nums)-tail])}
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
