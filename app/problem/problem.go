// Package problem describes each question that the app asks about an array: its
// statement, limits and hints, its answer with a proof, the arrays on which to try a
// solution, and the common mistakes.
package problem

import (
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Problem is one question about an array of jump lengths.
type Problem struct {
	ID       string // in links
	Name     string // as judges know it
	Question string
	Short    string // stands for the question where there is little room

	Task     string  // what to return, as a pattern for text.Say; TRUE and FALSE stand for a language's words
	Examples [][]int // the two of the statement; the first can be crossed
	Hints    []Hint  // from a question to the invariant

	// The limits within which a solution must be right.
	MaxCells, MaxValue int
	OnlyReachable      bool // a solution gets only arrays that can be crossed

	// Functions are the names that solutions have, the usual one first. Case and
	// underscores do not count, and a final * stands for any ending.
	Functions []string
	Returns   string // what a solution must return, in words
	Listing   string // the ID of a listing that solves it in linear time

	Tricky   []Case
	Mistakes []*mistake.Mistake

	Counts   bool // the answer is a number of jumps, and not true or false
	Decide   func(reachable bool, jumps int) trace.Answer
	Headline func(truth solver.Solution) string // gives the answer in a few words

	// DrawProof adds the proof to a blank picture of nums.
	DrawProof func(p *picture.Picture, nums []int, truth solver.Solution)
}

// A Case is an array that is easy to get wrong.
type Case struct {
	Name string
	Nums []int
}

// All lists the problems, in the order in which to solve them.
var All = []*Problem{Reach, Fewest}

// Default is the problem that the app opens with. The tour and the interview questions are about it.
var Default = Reach

// Part returns the place of the problem among all, counted from 1.
func (p *Problem) Part() int { return slices.Index(All, p) + 1 }

// Next returns the problem after p, or the first after the last.
func (p *Problem) Next() *Problem { return All[p.Part()%len(All)] }

// ByID returns a problem, and whether there is one with this ID.
func ByID(id string) (*Problem, bool) {
	for _, p := range All {
		if p.ID == id {
			return p, true
		}
	}
	return nil, false
}

// Prove returns the path or the walls of an array without negative values. They
// prove the answer of every problem.
func Prove(nums []int) solver.Solution {
	truth, _ := solver.Solve(nums)
	return truth
}

// Answer returns the right answer for an array.
func (p *Problem) Answer(nums []int) trace.Answer { return p.AnswerOf(Prove(nums)) }

// AnswerOf returns the answer that a proof stands for.
func (p *Problem) AnswerOf(truth solver.Solution) trace.Answer {
	return p.Decide(truth.Reachable, max(len(truth.Path)-1, 0))
}

// AnswerAt returns the answer that the last step of an approach stands for.
func (p *Problem) AnswerAt(last solver.Step) trace.Answer {
	return p.Decide(last.Line == solver.Yes, last.Count)
}

// Read returns the answer that a printed value stands for, and whether the value
// has the right type. A valid value that is never right gives an unknown answer.
func (p *Problem) Read(value string) (answer trace.Answer, valid bool) {
	if p.Counts {
		return readCount(value)
	}
	return readBoolean(value)
}

// AnswerType returns the type of an answer in a language.
func (p *Problem) AnswerType(l *lang.Language) string {
	if p.Counts {
		return l.IntType
	}
	return l.BoolType
}

// Takes reports whether a solution can be asked about nums. As on a judge, an
// array is never empty.
func (p *Problem) Takes(nums []int) bool {
	return len(nums) > 0 && (!p.OnlyReachable || solver.CanJump(nums))
}

// Allows reports whether the problem takes nums, and nums is within its limits.
func (p *Problem) Allows(nums []int) bool {
	return p.Takes(nums) && len(nums) <= p.MaxCells && slices.Max(nums) <= p.MaxValue
}

// Unnamed is the rank of a name that no problem knows.
const Unnamed = math.MaxInt

// Named returns the problem that a function's name suggests, or nil. Of two names,
// the one with the lower rank is more likely that of the solution. An unknown name has the rank [Unnamed].
func Named(function string) (named *Problem, rank int) {
	rank = Unnamed
	name := strings.ToLower(strings.ReplaceAll(function, "_", ""))
	matches := func(form string) bool {
		start, open := strings.CutSuffix(strings.ToLower(form), "*")
		return name == start || open && strings.HasPrefix(name, start)
	}
	for i, p := range All {
		place := slices.IndexFunc(p.Functions, matches)
		candidate := place*len(All) + i
		if place >= 0 && candidate < rank {
			named, rank = p, candidate
		}
	}
	return named, rank
}
