package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// check follows a wrong answer down through the wrong results that it came from, to the first. h may be nil.
func (h *helper) check(r *run) *Finding {
	if h == nil || !h.answers || r.bias == 0 || r.modified {
		return nil
	}
	calls := h.among(r.calls)
	if len(calls) == 0 || h.bias(r, calls[0]) != r.bias {
		return nil
	}
	c := calls[0]
	for {
		next := h.wrongSource(r, c, calls)
		if next == nil {
			return h.blame(r, c)
		}
		c = next
	}
}

// wrongSource returns a call that had ended before c, was wrong in the same way, and so has misled it; or nil.
func (h *helper) wrongSource(r *run, c *call, calls []*call) *call {
	isWrong := func(other *call) bool { return other.to < c.to && h.bias(r, other) == r.bias }
	// A result that comes from a memo was worked out by an earlier call for the same cell.
	i := slices.IndexFunc(calls, func(other *call) bool { return isWrong(other) && h.cell(other) == h.cell(c) })
	if i >= 0 {
		return calls[i]
	}
	isSound := func(other *call) bool { return !isWrong(other) }
	switch {
	case r.bias < 0:
		calls = h.among(c.callees)
	case slices.ContainsFunc(h.needed(r, c, c.callees), isSound):
		return nil
	default:
		calls = h.needed(r, c, calls)
	}
	i = slices.IndexFunc(calls, isWrong)
	if i < 0 {
		return nil
	}
	return calls[i]
}

// needed returns those of some calls whose cells are the next stop of a best way from that of c.
func (h *helper) needed(r *run, c *call, calls []*call) []*call {
	if !r.has(h.cell(c)) {
		return nil
	}
	neighbours := r.neighbours(h.cell(c), h.toEnd)
	return slices.DeleteFunc(h.among(calls), func(other *call) bool {
		return !slices.Contains(neighbours, h.cell(other)) || !r.isBest(h.cell(c), h.cell(other), h.toEnd)
	})
}

// blame returns the finding for a call that is wrong by its own doing.
func (h *helper) blame(r *run, c *call) *Finding {
	cell, truth, callees := h.cell(c), h.truth(r, c), h.among(c.callees)
	decided := h.decider(r, c.to)
	needed := h.needed(r, c, callees)
	right := slices.IndexFunc(needed, func(callee *call) bool { return h.bias(r, callee) == 0 })
	if r.bias > 0 && right >= 0 {
		f := r.at(c.to, DroppedResult{c.Term, needed[right].Term, h.way(needed[right]), truth})
		f.Line = h.lineOf(r, needed[right])
		return f
	}
	for _, callee := range callees {
		to, jumper := h.cell(callee), Jumper{ByCall, callee.Name}
		f := &Finding{Line: h.lineOf(r, callee), Event: callee.from}
		switch {
		case !h.toEnd || !r.has(cell):
		case r.bias < 0 && to > r.landing(cell):
			f.Flaw = LongJump{jumper, h.way(callee)}
			return f
		case r.bias > 0 && cell < r.last() && to > r.last() && to <= r.landing(cell) && h.bias(r, callee) > 0:
			f.Flaw = Overshoot{jumper, h.way(callee)}
			return f
		}
	}
	// A call that returns at a test, as in "if i in memo", has not come to its jumps.
	cameToJumps := len(callees) > 0 || h.endsLoop(r.moments[decided])
	if r.bias > 0 && h.toEnd && cell < r.last() && cameToJumps && len(needed) == 0 {
		return h.untried(r, c)
	}
	flaw := WrongEntry{Term: c.Term, Origin: Returned, Truth: truth, Spent: h.spent(c)}
	for _, earlier := range h.among(r.calls) {
		if earlier.to < c.from && h.cell(earlier) == cell && flaw.Source.Name == "" {
			flaw.Source = earlier.Term
		}
	}
	f := r.at(c.to, flaw)
	if set := r.moments[h.origin(r, c.to, c.from)]; set.Depth == r.moments[c.to].Depth {
		f.Line = set.Line
	}
	return f
}

// untried returns the finding for a call that has ended without the jump that it needs.
func (h *helper) untried(r *run, c *call) *Finding {
	flaw := UntriedJump{Call: c.Term, Way: h.way(c), Better: h.truth(r, c).Path}
	for _, callee := range h.among(c.callees) {
		flaw.Tried = append(flaw.Tried, h.cell(callee))
	}
	if !h.answers {
		flaw.Call.Value = ""
	}
	f := r.at(c.to, flaw)
	f.Line = r.moments[h.decider(r, c.to)].Line
	// A loop that a break has ended has no event for its end.
	if before := r.moments[c.to-1]; h.headOn(before.Line, token.Break) != nil {
		f.Line = before.Line
	}
	return f
}

// checkVisits looks at a search whose calls have no results, and which misses that the end can be reached.
// h may be nil.
func (h *helper) checkVisits(r *run) *Finding {
	if h == nil || h.answers || !h.toEnd || r.bias <= 0 || r.problem.Counts || r.modified {
		return nil
	}
	var best *call // the farthest from which the end can be reached
	for _, c := range h.among(r.calls) {
		if r.has(h.cell(c)) && r.toEnd(h.cell(c)) != never && (best == nil || h.cell(c) > h.cell(best)) {
			best = c
		}
	}
	switch {
	case best == nil:
		return nil
	case h.cell(best) < r.last():
		f := h.untried(r, best)
		f.Weak = len(best.callees) == 0 // it may have stopped on purpose, as at "if i + nums[i] >= last"
		return f
	}
	set := h.origin(r, r.end(), best.to)
	if set == r.end() {
		return nil
	}
	answer := Term{h.headOn(r.moments[r.end()].Line, token.Return).Value.Text, r.Value}
	return r.at(set, LostArrival{best.Name, h.way(best), answer})
}

// lineOf returns the line that has made a call. That line has its event once the call has returned.
func (h *helper) lineOf(r *run, c *call) int {
	made := r.Events[c.from]
	if made.Kind == runner.Cached {
		return made.Line
	}
	for _, e := range r.Events[c.to:] {
		if e.Depth < made.Depth {
			return e.Line
		}
	}
	return made.Line
}
