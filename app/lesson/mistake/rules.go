package mistake

import (
	"slices"

	"github.com/jumpgame/jumpgame/solver"
)

// All returns the mistakes.
func All() []*Mistake { return mistakes }

// Longest is the mistake that the approach "longest" makes.
var Longest = &Mistake{
	Idea:        "Always take the longest jump",
	Correction:  "A cell that you fly over may lead farther than the one you land on. Keep the best landing of every cell in reach.",
	rule:        longestJumps,
	explanation: "The longest jumps end on the 0 at {c index #}.",
}

// Exact is the mistake of taking a value for the only jump that is allowed.
var Exact = &Mistake{
	Idea:        "A jump must be exactly its length",
	Correction:  "The value is a maximum: any shorter jump is allowed too.",
	rule:        exactJumps,
	explanation: "The exact jump from {c index #} goes nowhere, or overshoots the end.",
}

// Largest is the mistake of comparing cells by their values.
var Largest = &Mistake{
	Idea:        "Jump to the cell with the largest value",
	Correction:  "What matters is where a cell lands, its index plus its value, and not its value alone.",
	rule:        func(w *walk) bool { return largestValue(w, true) },
	variant:     func(w *walk) bool { return largestValue(w, false) },
	explanation: "Following the largest values ends on the 0 at {c index #}.",
}

// NoMax is the mistake of overwriting the reach with each landing.
var NoMax = &Mistake{
	Idea:        "Forget the max",
	Correction:  "A later cell may land nearer than an earlier one. Keep the larger of the old reach and the new landing.",
	rule:        withoutMax,
	variant:     noZeroBeforeLast, // without the early return
	explanation: "At {c index #} the rule overwrites its reach with a shorter one.",
}

var mistakes = []*Mistake{
	NoMax,
	Exact,
	Longest,
	{
		Idea:        "Any zero blocks the way",
		Correction:  "A zero blocks the way only if no earlier cell can jump over it.",
		rule:        noZeroBeforeLast,
		variant:     func(w *walk) bool { return !slices.Contains(w.nums, 0) },
		explanation: "The rule gives up at the 0 on {c index #}.",
	},
	{
		Idea:        "One must get past the last cell",
		Correction:  "The aim is to land on the last index. Its value is never used, so it may be 0.",
		rule:        pastTheEnd,
		variant:     func(w *walk) bool { return w.nums[w.last] > 0 && solver.CanJump(w.nums) },
		explanation: "The rule wants to jump on from {c index #}, the last, and cannot.",
	},
	{
		Idea:        "Unreachable cells extend the reach",
		Correction:  "A cell counts only if you can stand on it. Stop as soon as the index passes the coverage.",
		rule:        anyCellCounts,
		variant:     func(*walk) bool { return true }, // the last cell counts too, and always reaches itself
		explanation: "The rule counts the jump from {c index #}.",
	},
	Largest,
	{
		Idea:        "When stuck, back up one cell",
		Correction:  "The cell that gets past a zero may lie any distance back. Coverage remembers the best of them all.",
		rule:        backUpOne,
		explanation: "Stuck on {c index #}, the rule finds no help one cell back.",
	},
	{
		Idea:        "Every jump falls one short",
		Correction:  "From index i, a jump may land on i + nums[i] itself. A range leaves out its end, so add 1.",
		rule:        oneShort,
		explanation: "The shortened jumps end on {c index #}.",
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

// largestValue takes the farthest of equal values, or else the nearest.
func largestValue(w *walk, farthest bool) bool {
	for w.landing(w.at) < w.last {
		if w.nums[w.at] == 0 {
			return false
		}
		best := w.at + 1
		for i := best; i <= w.landing(w.at); i++ {
			if w.nums[i] > w.nums[best] || farthest && w.nums[i] == w.nums[best] {
				best = i
			}
		}
		w.jump(best)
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
