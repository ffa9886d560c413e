package reason

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Pair is two arrays that look the same to the code, and have different answers.
type Pair struct {
	Arrays [2][]int // the code fails the first
	Cell   int      // the one in which they differ, and which the code never reads
	Reads  []int    // the cells that it reads in both, ascending
	Value  string   // what it returns for both, or "" if it returns nothing
}

// unread looks for a failing array with a cell that the code never reads, and on which the answer
// depends. A call that fails may only have stopped too early, so it counts only with failedToo.
func (f *search) unread(failedToo bool) (r Reason, found bool) {
	const mostTries = 8
	tries := 0
	for i, nums := range f.sample.Arrays {
		value, reads := f.sample.values[i], sorted(f.sample.reads[i])
		if f.sample.Answers.Answers[i] == f.Problem.Answer(nums) || value == "" && !failedToo {
			continue
		}
		twin, cell := f.twinOf(nums, reads, f.sample.Answers.Answers[i])
		if twin == nil {
			continue
		}
		again := f.survey([][]int{twin})
		if slices.Equal(again.values, []string{value}) && slices.Equal(sorted(again.reads[0]), reads) {
			r = Reason{Kind: Unread, Pair: &Pair{[2][]int{nums, twin}, cell, reads, value}}
			r.Text = text.Say("{w Your code never reads index # here, and the answer depends on it.}", cell)
			f.showEnd(&r, nums)
			return r, true
		}
		tries++
		if tries == mostTries {
			break
		}
	}
	return r, false
}

func sorted(cells []int) []int { return slices.Sorted(slices.Values(cells)) }

// twinOf returns an array that differs from nums in one unread cell and has another answer, or
// nil. It prefers one for which the given answer is the right one.
func (f *search) twinOf(nums, reads []int, given trace.Answer) (twin []int, cell int) {
	truth := f.Problem.Answer(nums)
	for i := range nums {
		if slices.Contains(reads, i) {
			continue
		}
		for _, value := range []int{0, 1, 2, 3, len(nums)} {
			other := slices.Clone(nums)
			other[i] = value
			switch answer := f.Problem.Answer(other); {
			case !f.Problem.Allows(other) || answer == truth:
			case answer == given:
				return other, i
			case twin == nil:
				twin, cell = other, i
			}
		}
	}
	return twin, cell
}

// Sentence says why the code cannot tell the arrays apart.
func (p *Pair) Sentence() text.Text {
	reads := "no cell"
	if n := len(p.Reads); n == 1 {
		reads = "only {c index " + text.Number(p.Reads[0]) + "}"
	} else if n > 1 {
		others := strings.Trim(text.Array(p.Reads[:n-1], 12), "[]")
		reads = "only {c indices " + others + " and " + text.Number(p.Reads[n-1]) + "}"
	}
	return text.Say("Your code reads " + reads + ", so these two arrays look the same to it. Their answers differ.")
}

// Picture shows one of the arrays, with the cells that the code reads and the one that it does not.
func (p *Pair) Picture(which int) picture.Picture {
	const most = 12
	nums := p.Arrays[which]
	first := max(min(p.Cell-most/2, len(nums)-most), 0)
	pic := picture.Plain(nums, first, first+most)
	for _, cell := range p.Reads {
		pic.Paint(cell, cell, picture.Active)
	}
	pic.Paint(p.Cell, p.Cell, picture.Blocked)
	pic.Follow(problem.Prove(nums).Path, text.Path, picture.Dashed)
	pic.Bands = append(pic.Bands, picture.BracketOn(p.Cell, "never read", text.Wall))
	return pic
}
