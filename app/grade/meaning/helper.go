package meaning

import (
	"slices"
	"strconv"
)

// A helper is a recursive function that works on the cell in one of its arguments.
type helper struct {
	*source
	function string
	cellArg  int  // the place of that argument among the whole numbers
	spentArg int  // that of the jumps so far, which the result includes; -1 if there is none
	answers  bool // its first result is the answer; otherwise it only visits cells
	toEnd    bool // the first call is for the first cell, so each result is about the way to the end
}

// findHelper returns the code's recursive function, or nil.
func (rd *Reader) findHelper() *helper {
	h := &helper{source: rd.source, spentArg: -1}
	var calls []*call
	for _, r := range rd.runs {
		calls = append(calls, r.calls...)
	}
	recursive := slices.IndexFunc(calls, (*call).isRecursive)
	if recursive < 0 || len(calls[recursive].args) == 0 {
		return nil
	}
	h.function = calls[recursive].function
	arity := len(calls[recursive].args)
	calls = slices.DeleteFunc(calls, func(c *call) bool { return c.function != h.function || len(c.args) != arity })
	cellArg, readsIt := cellArgument(calls)
	h.cellArg, h.toEnd = cellArg, calls[0].args[cellArg] == 0
	// A search from the end reads the cells before its own, so only its answers can show that it has one.
	if h.toEnd && !readsIt {
		return nil
	}
	for arg := range arity {
		varies := slices.ContainsFunc(calls, func(c *call) bool {
			return c.isRecursive() && len(c.caller.args) == arity && c.args[arg] != c.caller.args[arg]
		})
		if varies && arg != h.cellArg {
			h.spentArg = arg
		}
	}
	returns := slices.ContainsFunc(calls, func(c *call) bool { return c.Value != "" && !rd.isNull(c.Term) })
	h.answers = returns && (h.spentArg < 0 || rd.problem.Counts) && h.hasAnswers(rd.runs)
	return h
}

func (c *call) isRecursive() bool { return c.caller != nil && c.caller.function == c.function }

// cellArgument returns the place of the argument that most often is the first cell that its call reads, and whether it
// usually is. The calls have the same number of arguments, and at least one.
func cellArgument(calls []*call) (place int, isCell bool) {
	matches := make([]int, len(calls[0].args))
	readers := 0
	for _, c := range calls {
		readers += min(len(c.reads), 1)
		for arg, value := range c.args {
			if len(c.reads) > 0 && c.reads[0] == value {
				matches[arg]++
			}
		}
	}
	most := slices.Max(matches)
	return slices.Index(matches, most), 100*most >= likely*readers
}

func (h *helper) hasAnswers(runs []*run) bool {
	var same tally
	for _, r := range runs {
		if calls := h.among(r.calls); len(calls) > 0 {
			isEnd := h.toEnd && h.cell(calls[0]) == 0 || !h.toEnd && h.cell(calls[0]) == r.last()
			same.add(isEnd && r.cost(h.result(calls[0])) == r.cost(r.Value))
		}
	}
	return same.percent() >= certain
}

// among returns those of some calls that are the helper's, and have returned.
func (h *helper) among(calls []*call) []*call {
	return slices.DeleteFunc(slices.Clone(calls), func(c *call) bool {
		return c.function != h.function || len(c.args) <= max(h.cellArg, h.spentArg) || c.to == 0 || h.cell(c) < 0
	})
}

func (h *helper) cell(c *call) int { return c.args[h.cellArg] }

func (h *helper) spent(c *call) int {
	if h.spentArg < 0 {
		return 0
	}
	return c.args[h.spentArg]
}

// result returns what a call says of its own cell, without the jumps that led there.
func (h *helper) result(c *call) string {
	count, err := strconv.Atoi(c.Value)
	if err != nil || h.spentArg < 0 {
		return c.Value
	}
	return strconv.Itoa(max(count-h.spent(c), min(count, 0)))
}

func (h *helper) truth(r *run, c *call) Fact { return r.fact(min(h.cell(c), r.last()), h.toEnd) }

func (h *helper) bias(r *run, c *call) int { return r.compare(h.result(c), h.truth(r, c)) }

// way returns the cell of a call, after those of the calls that have led forward to it.
func (h *helper) way(c *call) []int {
	cells := []int{h.cell(c)}
	for c = c.caller; c != nil && len(h.among([]*call{c})) > 0; c = c.caller {
		if h.cell(c) < cells[0] {
			cells = slices.Insert(cells, 0, h.cell(c))
		}
	}
	return cells
}
