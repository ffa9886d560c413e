package gen

import (
	"iter"
	"slices"
)

// All yields every array of up to maxLen cells in which no value exceeds the
// array's length; a larger value would reach nothing new. Shorter arrays come
// first, and among those of one length, the lexically smaller. The yielded
// slice is reused.
func All(maxLen int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for n := range maxLen + 1 {
			nums := make([]int, n)
			for more := true; more; more = increment(nums) {
				if !yield(nums) {
					return
				}
			}
		}
	}
}

// increment counts nums up like an odometer, and reports false on wrapping.
func increment(nums []int) bool {
	for i := len(nums) - 1; i >= 0; i-- {
		nums[i]++
		if nums[i] <= len(nums) {
			return true
		}
		nums[i] = 0
	}
	return false
}

// Smallest returns the first non-empty array of [All] that has the property,
// and whether there is one.
func Smallest(maxLen int, has func([]int) bool) ([]int, bool) {
	for nums := range All(maxLen) {
		if len(nums) > 0 && has(nums) {
			return slices.Clone(nums), true
		}
	}
	return nil, false
}
