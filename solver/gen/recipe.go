// Package gen makes arrays for the jump game: seeded ones of a given shape,
// every small one, and the smallest one with a given property.
package gen

// A Shape is a family of arrays. Its name is used in links.
type Shape string

// The shapes. Only Random, Reachable and Unreachable use a seed.
const (
	Ones        Shape = "ones"        // 1, 1, 1, ...
	ZeroOnes    Shape = "zero-ones"   // 0, 1, 1, ...
	Descending  Shape = "descending"  // n-3 down to 1, then 1, 0, 0
	Random      Shape = "random"      // each value from 1 to 9
	Reachable   Shape = "reachable"   // values from 0 to 4, without a wall
	Unreachable Shape = "unreachable" // the same, with one wall; needs 2 cells
)

// Shapes returns every shape.
func Shapes() []Shape {
	return []Shape{Ones, ZeroOnes, Descending, Random, Reachable, Unreachable}
}

// A Recipe names an array. The same recipe gives the same array on every
// machine and in every release.
type Recipe struct {
	Shape Shape
	N     int // the number of cells
	Seed  uint64
}

// Make returns the array. It returns nil for an unknown shape or a negative N.
func (r Recipe) Make() []int {
	if r.N < 0 {
		return nil
	}
	nums := make([]int, r.N)
	rng := NewRand(r.Seed)
	switch r.Shape {
	case Ones:
		fill(nums, func(int) int { return 1 })
	case ZeroOnes:
		fill(nums, func(i int) int { return min(i, 1) })
	case Descending:
		fill(nums[:max(r.N-2, 0)], func(i int) int { return max(r.N-3-i, 1) })
	case Random:
		fill(nums, func(int) int { return 1 + rng.IntN(9) })
	case Reachable:
		fillReachable(nums, rng)
	case Unreachable:
		fillReachable(nums, rng)
		buildWall(nums, rng)
	default:
		return nil
	}
	return nums
}

func fill(nums []int, value func(i int) int) {
	for i := range nums {
		nums[i] = value(i)
	}
}

// maxJump is the largest value of Reachable and Unreachable: small enough
// that zeros matter.
const maxJump = 4

// fillReachable draws values, and draws again wherever a wall would form.
func fillReachable(nums []int, rng *Rand) {
	far := 0
	for i := range nums {
		nums[i] = max(rng.IntN(maxJump+2)-1, 0)
		if nums[i] == 0 && far == i {
			nums[i] = 1 + rng.IntN(maxJump)
		}
		far = max(far, i+nums[i])
	}
}

// buildWall picks a cell in the second half and shortens each jump over it.
func buildWall(nums []int, rng *Rand) {
	if len(nums) < 2 {
		return
	}
	wall := len(nums) - 2 - rng.IntN(len(nums)/2)
	for i := max(wall-maxJump, 0); i <= wall; i++ {
		nums[i] = min(nums[i], wall-i)
	}
}
