package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// DeckSize is the number of cards in a deck.
const DeckSize = 10

// cardCells is the length of a card's array, which fits a phone without scrolling.
const cardCells = 6

// deal returns the cards of a deck: each of the five kinds, and then each again.
// Links depend on the result, so it must be the same in every release.
func deal(deck int) []card {
	d := dealer{rng: gen.NewRand(uint64(deck))}
	others := []*mistake.Mistake{mistake.Exact, mistake.Largest}
	return []card{
		d.reach(), d.wall(), d.coverage(), d.row(), foolCard{mistake.Longest},
		d.reach(), d.wall(), d.goal(), d.row(), foolCard{others[d.rng.IntN(2)]},
	}
}

// A dealer makes cards, no two of which have the same array.
type dealer struct {
	rng   *gen.Rand
	dealt [][]int
}

// draw returns a new array that is wanted.
func (d *dealer) draw(wanted func([]int, solver.Solution) bool) given {
	for {
		nums := []int{1 + d.rng.IntN(3)}
		for len(nums) < cardCells {
			nums = append(nums, d.rng.IntN(4))
		}
		truth := problem.Prove(nums)
		dealt := slices.ContainsFunc(d.dealt, func(old []int) bool { return slices.Equal(old, nums) })
		if wanted(nums, truth) && !dealt {
			d.dealt = append(d.dealt, nums)
			return given{nums, truth}
		}
	}
}

func (d *dealer) reach() card {
	if d.rng.IntN(2) == 0 {
		return reachCard{d.draw(isTrap)}
	}
	return reachCard{d.draw(isNearMiss)}
}

func (d *dealer) wall() card {
	return wallCard{d.draw(func(nums []int, truth solver.Solution) bool {
		// Some other zero before the last cell is harmless.
		return len(truth.Walls) == 1 && zeros(nums[:cardCells-1]) > 1
	})}
}

func (d *dealer) row() card {
	hasLateWall := func(_ []int, truth solver.Solution) bool { return !truth.Reachable && truth.Walls[0] > 1 }
	return rowCard{d.draw(hasLateWall)}
}

func (d *dealer) coverage() card {
	at, before := 1+d.rng.IntN(2), 0
	g := d.draw(func(nums []int, _ solver.Solution) bool {
		before = max(nums[0], at-1+nums[at-1])
		return before < cardCells-1 && before >= at && at+nums[at] != before
	})
	f := lesson.Frame{Nums: g.nums, Step: solver.Step{At: at, Far: before}}
	return valueCard{g, &coverageQuiz, f, max(before, f.Landing(at))}
}

func (d *dealer) goal() card {
	at := 1 + d.rng.IntN(2)
	g := d.draw(func(nums []int, _ solver.Solution) bool {
		return nums[at] > 0 && !problem.Prove(nums[at+1:]).Reachable
	})
	goal := at + 1
	for !problem.Prove(g.nums[goal:]).Reachable {
		goal++
	}
	f := lesson.Frame{Nums: g.nums, Step: solver.Step{At: at, Far: goal, Holds: at+g.nums[at] >= goal}}
	if f.Holds {
		return valueCard{g, &goalQuiz, f, at}
	}
	return valueCard{g, &goalQuiz, f, goal}
}
