package problem

import (
	"slices"

	"github.com/jumpgame/jumpgame/solver/gen"
)

// plantedRoutes returns arrays that can be crossed by one route, among decoys. Code that chooses
// its jumps by a nearly right rule fails on some of these, and on hardly any random array.
func plantedRoutes() (arrays [][]int) {
	const narrow, wide = 400, 30
	random := gen.NewRand(1)
	for range narrow {
		arrays = append(arrays, plantRoute(random, 7+random.IntN(34), 4+random.IntN(17)))
	}
	// Only long jumps show a search that stops after 12 cells.
	for range wide {
		arrays = append(arrays, plantRoute(random, 60+random.IntN(120), 25+random.IntN(50)))
	}
	return arrays
}

// Further returns arrays that no check uses, to confirm a change to code that has failed an array:
// other planted routes, and that array, if it is short, with each cell one more and one less.
func (p *Problem) Further(failed []int) (arrays [][]int) {
	const planted, mostCells = 300, 30
	for i := 0; i < len(failed) && len(failed) <= mostCells; i++ {
		for _, by := range []int{-1, 1} {
			near := slices.Clone(failed)
			near[i] = max(near[i]+by, 0)
			arrays = append(arrays, near)
		}
	}
	random := gen.NewRand(2)
	for range planted {
		arrays = append(arrays, plantRoute(random, 7+random.IntN(24), 3+random.IntN(10)))
	}
	return p.Allowed(arrays)
}

// closeCalls returns, for each length of the first jump, arrays in which only the first and the last
// cell in its reach are not 0. One of the two leads on, and the other falls just short. A score such as
// 9*i + 10*nums[i] chooses wrongly once they are far enough apart, as it does on [31,29,0,…,0,1,0].
// In one more array the first jump reaches the end, and the next cell lands even farther.
func closeCalls(lengths ...int) (arrays [][]int) {
	for _, n := range lengths {
		zeros := make([]int, n-2)
		arrays = append(arrays,
			slices.Concat([]int{n, n - 2}, zeros, []int{1, 0}),
			slices.Concat([]int{n, n + 1}, zeros, []int{1, 0, 0}),
			slices.Concat([]int{n + 1, n + 1}, zeros, []int{0, 0}))
	}
	return arrays
}

// plantRoute returns an array of n cells whose route has stops up to gap cells apart. Each stop
// reaches the next, but not the one after it. Any other cell is a 0 or a decoy. A decoy that
// is first reached from one stop lands short of the second stop after that.
func plantRoute(random *gen.Rand, n, gap int) []int {
	stops := []int{0}
	for at := 0; at < n-1; {
		at = min(at+1+random.IntN(gap), n-1)
		stops = append(stops, at)
	}
	stops = append(stops, n+gap) // so that the last jump and the last decoys may land beyond the end
	nums, decoyPercent := make([]int, n), random.IntN(101)
	unfilled := 1 // the first cell that no stop has reached yet
	for k, stop := range stops[:len(stops)-2] {
		landing, afterNext := stops[k+1], stops[k+2]
		if random.IntN(2) == 0 {
			landing += random.IntN(afterNext - landing)
		}
		for ; unfilled <= min(landing, n-1); unfilled++ {
			room := afterNext - 1 - unfilled // the longest jump that falls short
			if room > 0 && random.IntN(100) < decoyPercent {
				nums[unfilled] = decoy(random, room)
			}
		}
		nums[stop] = landing - stop
	}
	return nums
}

// decoy returns a jump of at most room cells. Half of them use all of it, and so fall short by only one.
func decoy(random *gen.Rand, room int) int {
	if random.IntN(2) == 0 {
		return room
	}
	return 1 + random.IntN(room)
}
