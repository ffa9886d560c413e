package mistake

import "github.com/jumpgame/jumpgame/app/trace"

// OfFewest are the mistakes about the fewest jumps.
var OfFewest = []*Mistake{{
	ID:    "count-longest",
	Title: "Always taking the longest jump",
	Correction: "A cell that you jump over may lead farther than the one you land on. " +
		"Go to the cell in reach that lands farthest.",
	Explanation: "The longest jumps end on {c index #}.",
	rules:       givingUp(hopping(func(w *walk) int { return w.landing(w.at) })),
}, {
	ID:          "count-largest",
	Title:       "Jumping to the largest value",
	Correction:  "What matters is where a cell lands, its index plus its value, and not its value alone.",
	Explanation: "Following the largest values ends on {c index #}.",
	rules: givingUp(
		hopping(func(w *walk) int { return largestInReach(w, true) }),
		hopping(func(w *walk) int { return largestInReach(w, false) })),
}, {
	ID:          "from-last",
	Title:       "Counting a jump from the last cell",
	Correction:  "On the last index you have arrived. End the loop before it.",
	Explanation: "The code counts one more jump from {c index #}, the last.",
	rules:       []rule{func(w *walk) trace.Answer { return levels(w, w.last, w.landing) }},
}, {
	ID:    "every-gain",
	Title: "Counting every gain in reach",
	Correction: "Several cells may extend the reach within the same jump. " +
		"Count a jump only when the index gets to the end of the current one.",
	Explanation: "The code counts each cell that extends the reach, up to {c index #}.",
	rules:       []rule{gains(0, true), gains(0, false), gains(1, false)},
}, {
	ID:          "value-for-landing",
	Title:       "Using a value as an index",
	Correction:  "A value is a distance. The jump from index i lands on i + nums[i].",
	Explanation: "The code forgets to add the index, and stops counting at {c index #}.",
	rules: []rule{func(w *walk) trace.Answer {
		return levels(w, w.last-1, func(i int) int { return w.nums[i] })
	}},
}}

// hopping returns the rule that jumps to the last index when it can, and otherwise to the next cell.
func hopping(next func(*walk) int) rule {
	return func(w *walk) (stuck trace.Answer) {
		jumps := 0
		for ; w.at < w.last; jumps++ {
			switch {
			case w.nums[w.at] == 0:
				return stuck
			case w.landing(w.at) >= w.last:
				w.jump(w.last)
			default:
				w.jump(next(w))
			}
		}
		return trace.Int(jumps)
	}
}

// givingUp returns some rules that may get stuck, after a form of the first that then answers -1, as its listing does.
func givingUp(rules ...rule) []rule {
	listed := func(w *walk) trace.Answer {
		answer := rules[0](w)
		if !answer.Known() {
			return trace.Int(-1)
		}
		return answer
	}
	return append([]rule{listed}, rules...)
}

// levels counts a jump each time that the index, which runs up to stop, gets to the end of the current one.
func levels(w *walk, stop int, landing func(i int) int) trace.Answer {
	jumps, end, far := 0, 0, 0
	for i := range stop + 1 {
		far = max(far, landing(i))
		if i == end {
			w.at, jumps, end = i, jumps+1, far
			w.aim(far)
		}
	}
	return trace.Int(jumps)
}

// gains returns the rule that counts each cell that extends the reach. It looks at the cells
// before the last and some more, and may stop once the reach holds the last.
func gains(more int, stops bool) rule {
	return func(w *walk) trace.Answer {
		jumps, far := 0, 0
		for i := 0; i < w.last+more && (!stops || far < w.last); i++ {
			if w.landing(i) > far {
				w.at, jumps, far = i, jumps+1, w.landing(i)
				w.aim(far)
			}
		}
		return trace.Int(jumps)
	}
}
