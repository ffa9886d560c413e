package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/text"
)

// SolvesPerLevel is how many solved puzzles raise the level.
const SolvesPerLevel = 3

// openPuzzle returns the puzzle with these cells, if it is still to be counted.
func (p *Practice) openPuzzle(nums []int) (puzzle storedPuzzle, ok bool) {
	for _, puzzle := range p.puzzles {
		if slices.Equal(puzzle.Nums, nums) {
			return puzzle, !puzzle.Counted
		}
	}
	return storedPuzzle{}, false
}

// Stakes says what the attempt means for the record.
func (p *Practice) Stakes() string {
	switch puzzle, ok := p.openPuzzle(p.Array.Nums()); {
	case !ok:
		return "The answer stays hidden until you have answered."
	case puzzle.Helped:
		return "You made a mistake, took a hint or saw the answer, so this puzzle counts only as tried."
	}
	return "This puzzle counts if you solve it with no mistake and no hint."
}

// SeenElsewhere notes that another view shows the verdict of nums.
func (p *Practice) SeenElsewhere(nums []int) {
	if p.unseen && slices.Equal(nums, p.Array.Nums()) {
		p.unseen = false
	}
	if puzzle, ok := p.openPuzzle(nums); ok && !puzzle.Helped {
		p.score(nums, Status{Helped: true})
	}
}

// score stores any help with the puzzle nums, and counts it once it is over.
func (p *Practice) score(nums []int, s Status) {
	p.readPuzzles()
	puzzle, ok := p.openPuzzle(nums)
	if !ok || !s.Helped && !s.Over {
		return
	}
	puzzle.Helped, puzzle.Counted = puzzle.Helped || s.Helped, s.Over
	p.savePuzzle(puzzle)
	if !s.Over {
		return
	}
	p.updateProgress(func(record *Progress) {
		record.Tried++
		if !s.Solved || puzzle.Helped {
			return
		}
		record.Solved++
		if record.Solved%SolvesPerLevel == 0 && record.Level < Levels {
			record.Level++
			p.note = text.Say(" {r On to level #.}", record.Level)
		}
	})
}

// SetLevel sets the level of the next puzzles.
type SetLevel int

func (l SetLevel) apply(p *Practice) {
	p.updateProgress(func(record *Progress) { record.Level = min(max(int(l), 1), Levels) })
}

// ResetProgress forgets the learner's record.
type ResetProgress struct{}

func (ResetProgress) apply(p *Practice) {
	p.updateProgress(func(record *Progress) {
		p.BeforeReset = new(*record)
		*record = Progress{Level: 1}
	})
}

// UndoReset brings back the record that was reset, and keeps what was solved since.
type UndoReset struct{}

func (UndoReset) apply(p *Practice) {
	if old := p.BeforeReset; old != nil {
		p.BeforeReset = nil
		p.updateProgress(func(record *Progress) {
			*record = Progress{old.Level, old.Tried + record.Tried, old.Solved + record.Solved}
		})
	}
}
