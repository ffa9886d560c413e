package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// SolvesPerLevel is how many solved puzzles raise the level.
const SolvesPerLevel = 3

// openPuzzle returns the puzzle with these cells, if it is still to be counted.
func (p *Practice) openPuzzle(nums []int) (puzzle store.Puzzle, ok bool) {
	for _, puzzle := range p.store.Puzzles {
		if slices.Equal(puzzle.Nums, nums) {
			return puzzle, !puzzle.Counted
		}
	}
	return store.Puzzle{}, false
}

// Stakes says what the attempt means for the record.
func (p *Practice) Stakes() string {
	switch puzzle, ok := p.openPuzzle(p.array.Nums()); {
	case !ok:
		return "The verdict stays hidden until you have answered."
	case puzzle.Helped:
		return "After a slip, a hint or a look at its verdict, this puzzle counts only as tried."
	}
	return "Solve this puzzle without a slip or a hint, and it counts."
}

// Seen notes that another view shows the verdict of nums.
func (p *Practice) Seen(nums []int) {
	if p.unseen && slices.Equal(nums, p.array.Nums()) {
		p.unseen = false
	}
	if puzzle, ok := p.openPuzzle(nums); ok && !puzzle.Helped {
		p.score(nums, Status{Helped: true})
	}
}

// score stores any help with the puzzle nums, and counts it once it is over.
func (p *Practice) score(nums []int, s Status) {
	p.store.ReadPuzzles()
	puzzle, ok := p.openPuzzle(nums)
	if !ok || !s.Helped && !s.Over {
		return
	}
	puzzle.Helped, puzzle.Counted = puzzle.Helped || s.Helped, s.Over
	if p.store.SetPuzzle(puzzle); !s.Over {
		return
	}
	p.store.UpdateProgress(func(record *store.Progress) {
		if record.Tried++; s.Solved && !puzzle.Helped {
			if record.Solved++; record.Solved%SolvesPerLevel == 0 && record.Level < store.Levels {
				record.Level++
				p.note = text.Say(" {r On to level #.}", record.Level)
			}
		}
	})
}

// SetLevel sets the level of the next puzzles.
type SetLevel int

func (l SetLevel) apply(p *Practice) {
	p.store.UpdateProgress(func(record *store.Progress) { record.Level = min(max(int(l), 1), store.Levels) })
}

// ResetProgress forgets the learner's record.
type ResetProgress struct{}

func (ResetProgress) apply(p *Practice) {
	p.store.UpdateProgress(func(record *store.Progress) {
		p.BeforeReset = new(*record)
		*record = store.Progress{Level: 1}
	})
}

// UndoReset brings back the record that was reset, and keeps what was solved since.
type UndoReset struct{}

func (UndoReset) apply(p *Practice) {
	if old := p.BeforeReset; old != nil {
		p.BeforeReset = nil
		p.store.UpdateProgress(func(record *store.Progress) {
			*record = store.Progress{Level: old.Level, Tried: old.Tried + record.Tried, Solved: old.Solved + record.Solved}
		})
	}
}
