package practice

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// records are where Practice keeps the learner's work.
type records struct{ progress, puzzles, cards, attempts *store.Record }

// A Progress is the learner's record on generated puzzles.
type Progress struct{ Level, Tried, Solved int }

// String says how many puzzles are solved.
func (p Progress) String() string {
	if p.Tried == 0 {
		return "This is your first puzzle."
	}
	return "You have solved " + text.Number(p.Solved) + " of " + text.Count(p.Tried, "puzzle") + " without help."
}

// Levels is the number of levels of difficulty.
const Levels = 5

func (p *Progress) decode(body string) bool {
	values, err := url.ParseQuery(body)
	ok := err == nil
	number := func(key string) int {
		n, err := strconv.Atoi(values.Get(key))
		ok = ok && err == nil && n >= 0
		return n
	}
	read := Progress{number("level"), number("tried"), number("solved")}
	if !ok || read.Level < 1 || read.Level > Levels {
		return false
	}
	*p = read
	return true
}

// updateProgress changes the stored progress, which another tab may have added to.
func (p *Practice) updateProgress(change func(*Progress)) {
	r := &p.Progress
	p.records.progress.Read(r.decode)
	change(r)
	p.records.progress.Write(fmt.Sprintf("level=%d&tried=%d&solved=%d", r.Level, r.Tried, r.Solved))
}

// Sync takes up what other tabs have stored.
type Sync struct {
	Shown bool // Practice is on the screen, so that it can load an array
}

func (s Sync) apply(p *Practice) {
	p.records.progress.Read(p.Progress.decode)
	p.readPuzzles()
	p.readRounds()
	if s.Shown && p.Mode == link.Cards {
		p.showCard()
	}
}

// A storedPuzzle is a generated or shared array, and how it stands in the learner's record.
type storedPuzzle struct {
	Nums    []int
	Helped  bool // the learner has made a mistake, taken a hint or seen the verdict
	Counted bool // it is in the [Progress]
}

// maxPuzzles is how many are kept, so that each of several tabs can have its own.
const maxPuzzles = 8

// readPuzzles brings the puzzles up to date.
func (p *Practice) readPuzzles() { p.puzzles = store.ReadLines(p.records.puzzles, decodePuzzle) }

// savePuzzle stores a puzzle as the latest, in place of any with the same cells.
func (p *Practice) savePuzzle(latest storedPuzzle) {
	p.readPuzzles()
	others := slices.DeleteFunc(p.puzzles, func(old storedPuzzle) bool { return slices.Equal(old.Nums, latest.Nums) })
	p.puzzles = append([]storedPuzzle{latest}, others[:min(len(others), maxPuzzles-1)]...)
	store.WriteLines(p.records.puzzles, p.puzzles, storedPuzzle.encode)
}

func decodePuzzle(line string) (storedPuzzle, bool) {
	spec := link.Parse(line).Array
	if spec == nil || len(spec.Nums) < 2 {
		return storedPuzzle{}, false
	}
	return storedPuzzle{spec.Nums, strings.Contains(line, "&helped=1"), strings.Contains(line, "&counted=1")}, true
}

func (p storedPuzzle) encode() string {
	line := link.EncodeArray(array.Spec{Nums: p.Nums})
	if p.Helped {
		line += "&helped=1"
	}
	if p.Counted {
		line += "&counted=1"
	}
	return line
}
