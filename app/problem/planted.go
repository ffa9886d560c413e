package problem

import "github.com/jumpgame/jumpgame/solver/gen"

// plantedRoutes returns arrays that can be crossed by one route, among decoys. Code that chooses
// its jumps by a nearly right rule fails on about one in ten of these, and on hardly any random array.
func plantedRoutes() (arrays [][]int) {
	const count, seed = 500, 1
	random := gen.NewRand(seed)
	for range count {
		arrays = append(arrays, plantRoute(random, 7+random.IntN(34), 4+random.IntN(17)))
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
	nums, decoyShare := make([]int, n), random.IntN(101)
	unfilled := 1 // the first cell that no stop has reached yet
	for k, stop := range stops[:len(stops)-1] {
		next, afterNext := stops[k+1], stops[min(k+2, len(stops)-1)]
		landing := next + random.IntN(max(afterNext-next, 1))
		for ; unfilled <= landing; unfilled++ {
			room := afterNext - 1 - unfilled // the longest jump that falls short
			if room > 0 && random.IntN(100) < decoyShare {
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
