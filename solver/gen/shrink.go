package gen

import (
	"iter"
	"slices"
)

// Simpler yields new non-empty arrays that are a little simpler than nums,
// the boldest first: without a run of cells, or with a smaller value. Taking
// the first that keeps a property, again and again, shrinks an array with that
// property to a small one, and always ends.
func Simpler(nums []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for size := len(nums) / 2; size > 0; size /= 2 {
			for at := 0; at+size <= len(nums); at += size {
				if !yield(slices.Concat(nums[:at], nums[at+size:])) || !yield(closeUp(nums, at, size)) {
					return
				}
			}
		}
		for i, v := range nums {
			for _, lower := range slices.Compact([]int{0, min(v/2, len(nums)), v - 1}) {
				if lower >= 0 && lower < v && !yield(slices.Concat(nums[:i], []int{lower}, nums[i+1:])) {
					return
				}
			}
		}
	}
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
