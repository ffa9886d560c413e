package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/text"
)

// SolvesPerLevel is how many solved puzzles raise the level.
const SolvesPerLevel = 3

// openPuzzle returns the puzzle with these cells, and whether it is still to be counted.
func (p *Practice) openPuzzle(nums []int) (puzzle storedPuzzle, ok bool) {
	for _, puzzle := range p.puzzles {
		if slices.Equal(puzzle.Nums, nums) {
			return puzzle, !puzzle.Counted
		}
	}
	return storedPuzzle{}, false
}

// Stakes says whether the attempt can still count.
func (p *Practice) Stakes() string {
	switch puzzle, ok := p.openPuzzle(p.Array.Nums()); {
	case puzzle.Counted:
		return "Only the first try counts."
	case !ok:
		return "This array does not count."
	case puzzle.Helped || p.Status().Helped:
		return "This one no longer counts."
	}
	return "Solve it with no mistake, undo or hint."
}

// Dots returns how many of the [SolvesPerLevel] puzzles for the next level are solved, and whether there
// is a next level. They stay full while the puzzle that has raised the level is shown.
func (p *Practice) Dots() (solved int, shown bool) {
	if p.promoted {
		return SolvesPerLevel, true
	}
	return p.Progress.Solved % SolvesPerLevel, p.Progress.Level < Levels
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
			p.note = text.Say(" This one did not count.")
			return
		}
		record.Solved++
		if record.Solved%SolvesPerLevel == 0 && record.Level < Levels {
			record.Level++
			p.promoted, p.note = true, text.Say(" {r On to level #.}", record.Level)
		}
	})
}

// SetLevel sets the level, and loads a puzzle of it.
type SetLevel int

func (l SetLevel) apply(p *Practice) {
	p.updateProgress(func(record *Progress) { record.Level = min(max(int(l), 1), Levels) })
	NewPuzzle(p.random()).apply(p)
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
