package mistake

import (
	"slices"

	"github.com/jumpgame/jumpgame/solver"
)

// Longest is the mistake that the approach "longest" makes.
var Longest = &Mistake{
	ID:    "longest",
	Title: "Always taking the longest jump",
	Correction: "A cell that you jump over may lead farther than the one you land on. " +
		"Keep the best landing of every cell in reach.",
	rules:       deciding(longestJumps),
	Explanation: "The longest jumps end on the 0 at {c index #}.",
}

// Exact is the mistake of taking a value for the only jump that is allowed.
var Exact = &Mistake{
	ID:          "exact",
	Title:       "Jumping only the exact distance",
	Correction:  "The value is a maximum: any shorter jump is allowed too.",
	rules:       deciding(exactJumps),
	Explanation: "The exact jump from {c index #} goes nowhere, or goes past the end.",
}

// Largest is the mistake of comparing cells by their values.
var Largest = &Mistake{
	ID:         "largest",
	Title:      "Jumping to the largest value",
	Correction: "What matters is where a cell lands, its index plus its value, and not its value alone.",
	rules: deciding(
		func(w *walk) bool { return largestValue(w, true) },
		func(w *walk) bool { return largestValue(w, false) }),
	Explanation: "Following the largest values ends on the 0 at {c index #}.",
}

// NoMax is the mistake of overwriting the reach with each landing.
var NoMax = &Mistake{
	ID:    "no-max",
	Title: "Forgetting the max",
	Correction: "A later cell may land nearer than an earlier one. " +
		"Keep the larger of the old reach and the new landing.",
	shared:      deciding(withoutMax, noZeroBeforeLast), // the second has no early return
	Explanation: "At {c index #} the code overwrites its reach with a shorter one.",
}

// AnyZero is the mistake of taking every zero for a wall.
var AnyZero = &Mistake{
	ID:          "any-zero",
	Title:       "Giving up at any zero",
	Correction:  "A zero blocks the way only if no earlier cell can jump over it.",
	shared:      deciding(noZeroBeforeLast, func(w *walk) bool { return !slices.Contains(w.nums, 0) }),
	Explanation: "The code gives up at the 0 on {c index #}.",
}

// Unreachable is the mistake of counting the jumps of every cell.
var Unreachable = &Mistake{
	ID:          "unreachable",
	Title:       "Jumping from cells that cannot be reached",
	Correction:  "A cell counts only if you can stand on it. Stop as soon as the index passes the farthest reach.",
	rules:       deciding(anyCellCounts),
	shared:      deciding(func(*walk) bool { return true }), // the last cell counts too, and reaches itself
	Explanation: "The code counts the jump from {c index #}.",
}

// BackOne is the mistake of looking for help only in the cell before a zero.
var BackOne = &Mistake{
	ID:    "back-one",
	Title: "Going back only one cell when stuck",
	Correction: "The cell that gets past a zero may lie any distance back. " +
		"The farthest reach remembers the best of them all.",
	rules:       deciding(backUpOne),
	Explanation: "Stuck on {c index #}, the code finds no help one cell back.",
}

// OfReach are the mistakes about whether the last index can be reached.
var OfReach = []*Mistake{
	NoMax,
	Exact,
	Longest,
	AnyZero,
	{
		ID:          "past-the-end",
		Title:       "Trying to get past the last cell",
		Correction:  "The aim is to land on the last index. Its value is never used, so it may be 0.",
		rules:       deciding(pastTheEnd, func(w *walk) bool { return w.nums[w.last] > 0 && solver.CanJump(w.nums) }),
		Explanation: "The code wants to jump on from {c index #}, the last, and cannot.",
	},
	Unreachable,
	Largest,
	BackOne,
	{
		ID:          "one-short",
		Title:       "Making every jump one too short",
		Correction:  "From index i, a jump may land on i + nums[i] itself. Your range or test must include it.",
		rules:       deciding(oneShort),
		Explanation: "The shortened jumps end on {c index #}.",
	},
}

func exactJumps(w *walk) bool {
	for w.at < w.last {
		next := w.landing(w.at)
		if next == w.at || next > w.last {
			w.aim(next)
			return false
		}
		w.jump(next)
	}
	return true
}

func longestJumps(w *walk) bool {
	for w.at < w.last && w.nums[w.at] > 0 {
		w.jump(w.landing(w.at))
	}
	return w.at >= w.last
}

func noZeroBeforeLast(w *walk) bool {
	w.at = slices.Index(w.nums[:w.last], 0)
	return w.at < 0
}

func pastTheEnd(w *walk) bool {
	far := 0
	for i := 0; i <= min(far, w.last); i++ {
		w.at, far = i, max(far, w.landing(i))
	}
	return far > w.last
}

func anyCellCounts(w *walk) bool {
	for i := range w.last {
		if w.landing(i) >= w.last {
			w.at = i
			w.aim(w.last)
			return true
		}
	}
	return w.last == 0
}

// largestInReach returns the cell with the largest value: the farthest of equal ones, or else the nearest.
func largestInReach(w *walk, farthest bool) int {
	best := w.at + 1
	for i := best; i <= w.landing(w.at); i++ {
		if w.nums[i] > w.nums[best] || farthest && w.nums[i] == w.nums[best] {
			best = i
		}
	}
	return best
}

func largestValue(w *walk, farthest bool) bool {
	for w.landing(w.at) < w.last {
		if w.nums[w.at] == 0 {
			return false
		}
		w.jump(largestInReach(w, farthest))
	}
	return true
}

func backUpOne(w *walk) bool {
	for !longestJumps(w) {
		if w.at == 0 || w.landing(w.at-1) <= w.at {
			return false
		}
		w.at--
	}
	return true
}

func withoutMax(w *walk) bool {
	for ; w.landing(w.at) < w.last; w.at++ {
		if w.nums[w.at] == 0 {
			return false
		}
	}
	return true
}

func oneShort(w *walk) bool {
	for i := 0; i <= w.at && w.at < w.last; i++ {
		w.at = min(max(w.at, w.landing(i)-1), w.last)
	}
	return w.at == w.last
}
