package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A candidate is a function with what speaks for its being the solution.
type candidate struct {
	Function
	target  runner.Function
	rank    int  // that of its name; lower is better
	right   int  // the number of its right answers for the probes
	answers bool // it returns what some problem asks for
	prints  bool
	called  bool // a function calls it that answers, and is not there to print
}

// probes are the arrays on which a function shows which problem it answers. All but the
// last take at least two jumps, so that no count is mistaken for a 1 that means true, and
// one takes so many that a wrong count is not either.
var probes = [][]int{{1, 1, 0}, {1, 1, 1, 1, 1, 1, 1, 1, 1}, {1, 2, 1, 1, 1}, {2, 3, 1, 1, 4}, {0, 1}}

// findSolutions returns the functions that could be the solution, the likeliest first.
func (s *Subject) findSolutions() []*candidate {
	code := syntax.Parse(s.Language, s.Code)
	var all []*candidate
	var other *candidate // of the remaining functions, the first with the fewest parameters
	for _, f := range s.loaded.Functions {
		c, ok := s.probe(f, code)
		if ok {
			all = append(all, c)
		} else if len(f.Parameters) > 0 && (other == nil || len(f.Parameters) < len(other.target.Parameters)) {
			other = c
		}
	}
	// "twoSum(nums, target)" is told that it solves another problem, but "add(a, b)" is no solution at all.
	if len(all) == 0 && other != nil && goesThroughAList(code) {
		return []*candidate{other}
	}
	// "canJumpFrom(nums, i)" has a known name, but is only a helper beside "solve(nums)".
	if slices.ContainsFunc(all, func(c *candidate) bool { return fits(c.target) && !c.isHelper() }) {
		all = slices.DeleteFunc(all, func(c *candidate) bool { return !fits(c.target) })
	}
	if len(all) < 2 {
		return all
	}
	for _, c := range all {
		c.called = slices.ContainsFunc(all, func(other *candidate) bool {
			return other.Name != c.Name && other.answers && !other.prints && calls(code, other.Line, c.Name)
		})
	}
	slices.SortStableFunc(all, byLikelihood)
	return append(all[:1], slices.DeleteFunc(all[1:], (*candidate).isHelper)...)
}

// byLikelihood puts known names first. Other names go by their part in the code and by their
// answers. Of functions that are alike in all this, the later is the likelier.
func byLikelihood(a, b *candidate) int {
	order := cmp.Or(falseFirst(a.isHelper(), b.isHelper()), cmp.Compare(a.rank, b.rank))
	if order == 0 && a.rank == problem.Unnamed {
		order = cmp.Or(falseFirst(a.called, b.called), b.right-a.right, falseFirst(a.prints, b.prints))
	}
	return cmp.Or(order, b.Line-a.Line)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// isHelper reports whether a function is of no use to check beside a better one.
func (c *candidate) isHelper() bool {
	if c.rank == problem.Unnamed {
		// "farthest(nums)" returns a number too, but another function calls it and its answers are wrong.
		return !c.answers || c.called && c.right < len(probes)-1
	}
	return c.called && !c.answers
}

func goesThroughAList(code *syntax.Code) bool {
	return code.Count(token.For)+code.Count(token.While) > 0 ||
		slices.ContainsFunc(code.Nodes, func(n *syntax.Node) bool { return n.Kind == syntax.Index })
}

// functionAt returns the statement of the function that starts on a line, or nil.
func functionAt(code *syntax.Code, line int) *syntax.Statement {
	// The line of a Python function may be that of its decorator.
	i := slices.IndexFunc(code.Statements, func(s *syntax.Statement) bool {
		return code.Line(s.Span) >= line && s.Kind != token.At
	})
	if i < 0 {
		return nil
	}
	return code.Statements[i]
}

// calls reports whether the function that starts on a line has a call of this name.
func calls(code *syntax.Code, line int, name string) bool {
	function := functionAt(code, line)
	return function != nil && slices.ContainsFunc(code.Within(function.Span), func(n *syntax.Node) bool {
		return n.Kind == syntax.Call && n.Word == name
	})
}

// problemNamed returns the problem that a function's name suggests, as [problem.Named] does.
func problemNamed(f runner.Function) (named *problem.Problem, rank int) {
	// "canReach(arr, start)" is the function of Jump Game III.
	if !fits(f) && strings.EqualFold(strings.ReplaceAll(f.Name, "_", ""), "canReach") {
		return nil, problem.Unnamed
	}
	return problem.Named(f.Name)
}

// probe calls a function on the probes, and reports whether it could be the solution: it
// has a known name, or it takes the array and either returns an answer or fails to return.
// In unfinished code, any function that takes the array could be.
func (s *Subject) probe(f runner.Function, code *syntax.Code) (c *candidate, ok bool) {
	named, rank := problemNamed(f)
	c = &candidate{Function: Function{f.Name, f.Owner, f.Line, cmp.Or(named, problem.Default)}, target: f, rank: rank}
	if !fits(f) && named == nil {
		return c, false
	}
	// An unfinished "canJump" may return a number only so that its author can look at that.
	hasAskedName := named != nil && named == s.asked
	if hasAskedName && len(s.loaded.Functions) == 1 {
		return c, true
	}
	s.target = f
	o := s.Do(runner.Command{Op: runner.Survey, Arrays: probes, Limit: smallLimit})
	// A survey runs the top level again for each call, and that may print too.
	c.prints = len(o.Output) > len(probes)*len(s.loaded.Output)

	// What it returns decides the problem. Its name decides only between problems that fit
	// alike, unless the other problem gets nothing but right answers. So a "jump" that returns
	// true or false answers the first problem. If it returns nothing, its code may show that it counts.
	returns := slices.ContainsFunc(o.Values, func(value string) bool { return value != "" })
	counts := !returns && plainlyCounts(code, f.Line)
	best := -1
	for _, p := range problem.All {
		valid, right, asked := score(p, o.Values)
		points := 4 * valid
		if right == asked || counts && p.Counts {
			points += 2
		}
		if p == named {
			points++
		}
		if points > best {
			best, c.Problem, c.right, c.answers = points, p, right, valid > 0
		}
	}
	if hasAskedName || s.asked != nil && named == nil && !c.answers {
		c.Problem = s.asked
		return c, true
	}
	fails := o.Fault != nil || slices.Contains(o.Values, "")
	return c, c.answers || fails || named != nil
}

// score counts the values for the probes that have the type of a problem's answers, those
// that are right, and the probes that the problem takes.
func score(p *problem.Problem, values []string) (valid, right, asked int) {
	for i, nums := range probes {
		if !p.Takes(nums) {
			continue
		}
		asked++
		if i >= len(values) {
			continue
		}
		answer, isValid := p.Read(values[i])
		if answer == p.Answer(nums) {
			right++
		}
		// Only the probes that every problem takes count, and a missing return says nothing.
		if isValid && i < len(probes)-1 && values[i] != "None" {
			valid++
		}
	}
	return valid, right, asked
}
