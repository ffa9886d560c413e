package judge

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/trace"
)

// solvesAnother reports whether a function that takes the array, and has failed it, seems to be about
// another problem. Any sign of an attempt at ours outweighs that.
func (s *Subject) solvesAnother(v Verdict) bool {
	code := syntax.Parse(s.Language, s.Code)
	switch c := v.Cause.(type) {
	case WrongAnswer, WrongType:
	case CodeFault:
		// An unknown name is a slip in a solution of any problem.
		if c.Kind != runner.Exception || s.UnknownName(c.Fault) != "" || plainlyCounts(code, s.Line) {
			return false
		}
	default:
		return false
	}
	return !showsJumps(code) && !s.answersLikeAnAttempt()
}

// answersLikeAnAttempt reports whether the answers for tiny arrays agree with the right ones well beyond
// chance, or are those of a common mistake, or are all the same, as those of an unfinished "return True" are.
func (s *Subject) answersLikeAnAttempt() bool {
	const every, leastAgreement = 7, 0.65
	var arrays [][]int
	for i, nums := range s.Problem.Tiny() {
		if i%every == 0 {
			arrays = append(arrays, nums)
		}
	}
	values := s.Do(runner.Command{Op: runner.Survey, Arrays: arrays, Limit: smallLimit}).Values
	if len(values) < len(arrays) {
		return true // without its answers, nothing speaks against the code
	}
	answers := s.Read(arrays, values)
	isConstant := values[0] != "" && !slices.ContainsFunc(values, func(value string) bool { return value != values[0] })
	isMistake := slices.ContainsFunc(s.Problem.Mistakes, func(m *mistake.Mistake) bool {
		return m.Match(arrays, answers.Given, s.Problem.Answer) != mistake.No
	})
	return isConstant || isMistake || s.agreement(answers) >= leastAgreement
}

// agreement returns the share of some answers that are right. Each right answer weighs the same,
// however many arrays have it, or else saying true for most arrays would agree well.
// A call without an answer is left out, since a missing return says nothing about the problem.
func (s *Subject) agreement(a Answers) (share float64) {
	type tally struct {
		answer       trace.Answer
		right, asked float64
	}
	var tallies []tally
	for i, given := range a.Given {
		if !given.Known() {
			continue
		}
		answer := s.Problem.Answer(a.Arrays[i])
		at := slices.IndexFunc(tallies, func(t tally) bool { return t.answer == answer })
		if at < 0 {
			at, tallies = len(tallies), append(tallies, tally{answer: answer})
		}
		tallies[at].asked++
		if given == answer {
			tallies[at].right++
		}
	}
	for _, t := range tallies {
		share += t.right / t.asked / float64(len(tallies))
	}
	return share
}
