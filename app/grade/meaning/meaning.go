// Package meaning reads what a learner's code believes from its traces, and finds the first moment at
// which that is false. It runs nothing, and has one set of rules for all languages.
//
// What a variable means is a guess, made from the runs on a [Sample] of arrays. The guess only chooses
// what to say: a [Finding] holds nothing but what the run did and what is true of its array.
package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// maxCells is the length of the longest array on which a [Reader] looks for a route or a value.
const maxCells = 200

// Sample returns the arrays on which to watch the code. They have 5 to 8 cells, a third of them zeros.
func Sample(p *problem.Problem) (arrays [][]int) {
	const count = 24
	random := gen.NewRand(3)
	for len(arrays) < count {
		nums := make([]int, 5+random.IntN(4))
		for i := range nums {
			nums[i] = []int{0, 0, 0, 1, 1, 2, 2, 3, 4}[random.IntN(9)]
		}
		// Most random arrays have an early wall, and so show few steps.
		if p.Allows(nums) && truth(nums).wall() >= 3 && nums[0] < len(nums)-1 {
			arrays = append(arrays, nums)
		}
	}
	return arrays
}

// A Reader knows what the variables, the tables and the functions of some code mean.
type Reader struct {
	*source
	problem *problem.Problem
	runs    []*run // those that returned

	backward   bool // the code scans from the end
	variables  []*variable
	quantities []quantity
	position   *position // nil if no variable jumps
	helper     *helper   // nil if no function calls itself
	table      *table    // nil if no table has the answer
}

// NewReader learns from the traces of some code, whose function gets the array under the given name.
func NewReader(code *syntax.Code, p *problem.Problem, array string, traces []runner.CallTrace) *Reader {
	rd := &Reader{source: newSource(code, array), problem: p}
	for _, t := range traces {
		if r := rd.readable(t); r != nil {
			rd.runs = append(rd.runs, r)
		}
	}
	rd.backward = rd.scansBackward()
	rd.variables = rd.findVariables()
	rd.helper, rd.table = rd.findHelper(), rd.findTable()
	rd.quantities = rd.findQuantities()
	rd.position = rd.findPosition()
	return rd
}

// readable returns the run of a trace, or nil if nothing can be learnt from it.
func (rd *Reader) readable(t runner.CallTrace) *run {
	if t.Fault != nil || len(t.Events) == 0 || len(t.Nums) > maxCells {
		return nil
	}
	t.Events = rd.spreadReads(t.Events)
	return newRun(t, rd.problem)
}

// Read returns where a run that has returned goes wrong, or nil.
func (rd *Reader) Read(t runner.CallTrace) *Finding {
	r := rd.readable(t)
	if r == nil {
		return nil
	}
	// A fault comes before a route or a value, and the way to the answer is looked at last.
	rules := []func(*run) *Finding{
		silentFault, rd.callbackReturn, rd.loopResets, rd.assignsInTest, rd.hiddenVariable,
		rd.helper.check, rd.table.check, rd.helper.checkVisits, rd.position.check,
		rd.checkQuantities, rd.checkAnswer,
	}
	for _, check := range rules {
		if f := check(r); f != nil {
			return f
		}
	}
	return nil
}

// A tally counts how often something holds.
type tally struct{ holds, total int }

func (t *tally) add(holds bool) {
	t.total++
	if holds {
		t.holds++
	}
}

// percent is 0 for a tally of too few cases to go by.
func (t tally) percent() int {
	const fewest = 5
	if t.total < fewest {
		return 0
	}
	return 100 * t.holds / t.total
}

// earliest returns the first in time of some findings, or nil if there are none.
func earliest(findings []*Finding) *Finding {
	if len(findings) == 0 {
		return nil
	}
	return slices.MinFunc(findings, func(a, b *Finding) int { return a.Event - b.Event })
}
