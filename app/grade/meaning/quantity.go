package meaning

import (
	"slices"
)

// A role is something that a number may stand for.
type role uint8

const (
	reach   role = iota // the farthest index that the cells so far reach
	edge                // the farthest index that the jumps so far reach
	goal                // the leftmost index so far from which the end can be reached
	count               // the jumps so far
	neutral             // something that is never complained of, such as where the current cell lands
)

// A rule compares a variable's updates in one run with what a role demands. It returns
// how many of them agree before the first that does not, and the finding for that one.
type rule func(r *run, v *variable) (agreed int, wrong *Finding)

// A quantity is a variable in a role.
type quantity struct {
	*variable
	role      role
	rule      rule
	agreement tally // over all runs
}

func (q quantity) isRight() bool { return q.agreement.holds == q.agreement.total }

// The percentages of updates that must agree. Wrong code scores 74 or more, and 50 admits wrong roles.
const (
	likely  = 70
	certain = 90
)

// findQuantities returns the best variable for each role, and those that play a neutral one.
func (rd *Reader) findQuantities() (found []quantity) {
	for _, v := range rd.variables {
		if q, ok := rd.bestRole(v); ok {
			found = append(found, q)
		}
	}
	return slices.DeleteFunc(slices.Clone(found), func(q quantity) bool {
		return q.role != neutral && slices.ContainsFunc(found, func(other quantity) bool {
			return other.role == q.role && other.agreement.percent() > q.agreement.percent()
		})
	})
}

// bestRole returns the role with which a variable agrees most, if it has any.
func (rd *Reader) bestRole(v *variable) (best quantity, ok bool) {
	try := func(as role, least int, check rule) {
		q := quantity{variable: v, role: as, rule: check}
		for _, r := range rd.runs {
			agreed, wrong := check(r, v)
			q.agreement.holds += agreed
			q.agreement.total += agreed
			if wrong != nil {
				q.agreement.total++
			}
		}
		if share := q.agreement.percent(); share >= least && (!ok || share > best.agreement.percent()) {
			best, ok = q, true
		}
	}
	switch {
	case !v.isNumber():
	case v.steps() && rd.problem.Counts && rd.isReturned(v.name):
		try(count, likely, rd.asCount(false))
		try(count, likely, rd.asCount(true))
	case rd.scans(v) && !rd.isLimit(v):
	default:
		if !v.carried {
			try(neutral, 100, rd.asLanding)
		}
		try(reach, rd.leastForReach(v), rd.asReach(0))
		try(edge, likely, rd.asEdge(0, 0))
		try(edge, likely, rd.asEdge(1, 0)) // it starts as "end = nums[0]"
		if !rd.problem.Counts {
			try(goal, likely, rd.asGoal)
		}
		// A bound may be the first index out of reach, as in "limit = i + nums[i] + 1" and "left = right + 1".
		try(neutral, certain, rd.asReach(1))
		for _, earlier := range []int{-1, 0, 1} {
			try(neutral, certain, rd.asEdge(earlier, 1))
		}
	}
	return best, ok
}

// isLimit reports whether the code compares a variable with an index, and never uses it as one.
func (rd *Reader) isLimit(v *variable) bool { return slices.Contains(rd.limits, v.name) }

// leastForReach returns the agreement that makes a variable the reach. With "far = max(far, nums[i] + 1)" the code
// is wrong from its first step and agrees with little, but its use of far as a limit still shows what is meant.
func (rd *Reader) leastForReach(v *variable) int {
	const hardly = 15
	readsCell := slices.ContainsFunc(v.lines, func(line int) bool { return slices.Contains(rd.namesOn(line), rd.array) })
	if rd.isLimit(v) && v.carried && readsCell && !rd.countsDown(v) {
		return hardly
	}
	return likely
}

// quantityOf returns the variable that plays a role, if any does.
func (rd *Reader) quantityOf(as role) (quantity, bool) {
	i := slices.IndexFunc(rd.quantities, func(q quantity) bool { return q.role == as })
	if i < 0 {
		return quantity{}, false
	}
	return rd.quantities[i], true
}

// checkQuantities returns the first false value of a run. A complaint counts only if most runs that fail
// in the same way have it: right code that means something else by a variable has it in under 70% of them.
func (rd *Reader) checkQuantities(r *run) *Finding {
	const usual = 75
	var findings []*Finding
	for _, q := range rd.quantities {
		if q.role == neutral || rd.position != nil && (q.role == count || q.name == rd.position.name) {
			continue
		}
		var complaints tally
		for _, other := range append([]*run{r}, rd.runs...) {
			if other.bias == r.bias {
				_, wrong := q.rule(other, q.variable)
				complaints.add(wrong != nil)
			}
		}
		if 100*complaints.holds >= usual*complaints.total {
			_, wrong := q.rule(r, q.variable)
			findings = append(findings, wrong)
		}
	}
	return earliest(findings)
}
