package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A role is something that a number may stand for.
type role uint8

const (
	reach   role = iota // the farthest index that the cells so far reach
	fuel                // how far beyond the current cell that is
	edge                // the farthest index that the jumps so far reach
	goal                // the leftmost index so far from which the end can be reached
	flag                // whether the end can be reached from the current cell of a scan backward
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

func (q quantity) isRight() bool { return q.agreement.percent() == 100 }

// The percentages of cases that must agree with a guess.
const (
	half    = 50 // enough for a counter, of which only a value that is too high is complained of
	likely  = 70 // wrong code scores 74 or more, and 50 admits wrong roles
	certain = 90
)

// findQuantities returns the best variable for each role, and all flags and neutral ones.
func (rd *Reader) findQuantities() (found []quantity) {
	for _, v := range rd.variables {
		if q, ok := rd.bestRole(v); ok {
			found = append(found, q)
		}
	}
	return slices.DeleteFunc(slices.Clone(found), func(q quantity) bool {
		return q.role != neutral && q.role != flag && slices.ContainsFunc(found, func(other quantity) bool {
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
	// With "far = max(far, nums[i] + 1)" the code is wrong from its first step and agrees with nothing.
	// The way in which it uses far still shows what is meant, so such a role needs no agreement.
	switch {
	case v.carried && !rd.problem.Counts && rd.backward && !rd.isIndex(v) && v.fromEnd.percent() < certain:
		try(flag, (likely+certain)/2, rd.asFlag)
		return best, ok
	case !v.numeric:
		return best, false
	case rd.counts(v):
		try(count, half, rd.asCount(rd.backward))
		return best, ok
	case rd.isIndex(v):
		return best, false
	case rd.isGoal(v):
		try(goal, 0, rd.asGoal)
	case v.fromEnd.percent() >= certain:
		try(goal, likely, rd.asGoal)
		return best, ok
	case rd.isEdge(v):
		try(edge, 0, rd.asEdge(0, 0))
		try(edge, likely, rd.asEdge(1, 0)) // it starts as "end = nums[0]"
	case rd.isReach(v):
		try(reach, 0, rd.asReach(0))
	case rd.scans(v):
		return best, false
	case rd.countsDown(v):
		least := likely
		if !rd.problem.Counts && v.carried {
			least = 100 - likely // "fuel += nums[i]" agrees only until the fuel is first refilled
		}
		try(fuel, least, rd.asFuel(0))
		try(neutral, half, rd.asFuel(1))
		try(neutral, half, rd.asFuel(-1)) // as in "fuel = max(fuel, nums[i]) - 1"
	case rd.backward:
		return best, false
	default:
		if !v.carried {
			try(neutral, 100, rd.asLanding)
		}
		try(reach, likely, rd.asReach(0))
		try(edge, likely, rd.asEdge(0, 0))
		try(edge, likely, rd.asEdge(1, 0))
	}
	// A bound may be the first index out of reach, as in "limit = i + nums[i] + 1" and "left = right + 1".
	try(neutral, certain, rd.asReach(1))
	for _, earlier := range []int{-1, 0, 1} {
		try(neutral, certain, rd.asEdge(earlier, 1))
	}
	return best, ok
}

// isReach reports whether a limit lasts from turn to turn, and is worked out from the cells of a scan forward.
func (rd *Reader) isReach(v *variable) bool {
	return rd.isLimit(v) && v.carried && slices.ContainsFunc(v.lines, rd.usesCell) &&
		!rd.countsDown(v) && !rd.backward
}

// isEdge reports whether a limit gets its value only once the scan has come to it, as in "if i == end: end = far".
func (rd *Reader) isEdge(v *variable) bool {
	guard := rd.guardOf(v.lines[0])
	comesToIt := func(n *syntax.Node) bool {
		return n.Op == token.Equal && n.Left.Is(syntax.Name) && n.Right.Is(syntax.Name) && rd.Mentions(n.Span, v.name)
	}
	return rd.problem.Counts && rd.isLimit(v) && len(v.lines) == 1 && slices.ContainsFunc(rd.nodes[guard], comesToIt)
}

// isGoal reports whether a scan backward changes a variable only if a jump reaches it, as in
// "if i + nums[i] >= goal: goal = i".
func (rd *Reader) isGoal(v *variable) bool {
	compared := rd.namesOn(rd.guardOf(v.lines[0]))
	return !rd.problem.Counts && len(v.lines) == 1 && rd.backward &&
		slices.Contains(compared, v.name) && slices.Contains(compared, rd.array) && rd.depth(v.lines[0]) == 1
}

// scansBackward reports whether the loops of most runs first read one of the last two cells.
func (rd *Reader) scansBackward() bool {
	var backward tally
	for _, r := range rd.runs {
		first := slices.IndexFunc(r.moments, rd.readsInLoop)
		if first >= 0 {
			backward.add(r.moments[first].Reads[0] >= max(r.last()-1, 1))
		}
	}
	return backward.percent() >= likely
}

// quantityOf returns the variable that plays a role, or the zero quantity.
func (rd *Reader) quantityOf(as role) quantity {
	for _, q := range rd.quantities {
		if q.role == as {
			return q
		}
	}
	return quantity{}
}

// hasRight reports whether a variable plays a role without a false value in any run.
func (rd *Reader) hasRight(as role) bool { return rd.quantityOf(as).isRight() }

// checkQuantities returns the first false value of a run. A complaint counts only if most runs that fail
// in the same way have it: right code that means something else by a variable has it in under 70% of them.
func (rd *Reader) checkQuantities(r *run) *Finding {
	const usual = 75
	var findings []*Finding
	for _, q := range rd.quantities {
		if q.role == neutral || rd.position != nil && q.role != reach {
			continue
		}
		_, wrong := q.rule(r, q.variable)
		if wrong == nil {
			continue
		}
		complaints := tally{1, 1}
		for _, other := range rd.runs {
			if other.bias == r.bias {
				_, alike := q.rule(other, q.variable)
				complaints.add(alike != nil)
			}
		}
		if 100*complaints.holds >= usual*complaints.total {
			findings = append(findings, wrong)
		}
	}
	return earliest(findings)
}
