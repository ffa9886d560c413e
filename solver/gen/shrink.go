package gen

import (
	"iter"
	"slices"
)

// Simpler yields new non-empty arrays that are a little simpler than nums,
// the boldest first: with its largest values lowered, without its end or another run
// of cells, or with one smaller value. Taking the first that keeps a property, again and again,
// shrinks an array with that property to a small one, and always ends.
func Simpler(nums []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		top := 0
		for _, v := range nums {
			top = max(top, v)
		}
		for _, ceiling := range below(top) {
			if !yield(capped(nums, ceiling)) {
				return
			}
		}
		for _, length := range below(len(nums)) {
			if length > 0 && !yield(slices.Clone(nums[:length])) {
				return
			}
		}
		for size := len(nums) / 2; size > 0; size /= 2 {
			for at := 0; at+size <= len(nums); at += size {
				if !yield(slices.Concat(nums[:at], nums[at+size:])) || !yield(closeUp(nums, at, size)) {
					return
				}
			}
		}
		for i, v := range nums {
			for _, lower := range below(v) {
				if !yield(slices.Concat(nums[:i], []int{lower}, nums[i+1:])) {
					return
				}
			}
		}
	}
}

// below returns values from 0 to v-1. Each lies halfway between the one before it and v,
// so the lowest value with some property is found in few rounds.
func below(v int) (values []int) {
	for distance := v; distance > 0; distance /= 2 {
		values = append(values, v-distance)
	}
	return values
}

// capped returns a copy of nums in which no value exceeds the ceiling.
func capped(nums []int, ceiling int) []int {
	lowered := make([]int, len(nums))
	for i, v := range nums {
		lowered[i] = min(v, ceiling)
	}
	return lowered
}

// closeUp removes a run of cells, and shortens the jumps over it so that they
// land where they did.
func closeUp(nums []int, at, size int) []int {
	shorter := slices.Concat(nums[:at], nums[at+size:])
	for i, v := range shorter[:at] {
		shorter[i] -= min(max(v-(at-1-i), 0), size)
	}
	return shorter
}
