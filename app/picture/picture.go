// Package picture says what to draw in terms of cells, without coordinates.
package picture

import (
	"iter"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A Picture says what to show about a stretch of the array, in terms of cells
// and with no coordinates. Arcs, bands and pins may lie outside the stretch.
type Picture struct {
	Len   int // the length of the whole array
	First int // the index of Cells[0]
	Cells []Cell
	Gap   Gap // see [Join]

	Proved bool // it shows the solution, and not what some code knows
	Reach  int  // the last cell that can be reached, if Proved

	Arcs   []Arc // later ones are drawn on top
	Bands  []Band
	Walls  []int // a wall stands to the right of each of these cells
	Marker Pin   // shown if it has a label
	Flag   Pin
	Ball   Ball

	Pointers     []Pin // drawn under the cells
	Rows         []Row // drawn under the pointers
	PointerLines int   // the lines of pointers to leave room for, if there are fewer
}

// A Cell is one visible cell.
type Cell struct {
	Value int
	State State
}

// A Row is a word under each visible cell. An empty word is not drawn.
type Row struct {
	Name    string
	Entries []text.Span
	Into    *Pin // if not nil, the words slide onto its cell and become its label
}

// AddRow adds a row of empty words, and returns the function that sets one.
func (p *Picture) AddRow(name string) (set func(cell int, word string, tone text.Tone)) {
	entries := make([]text.Span, len(p.Cells))
	p.Rows = append(p.Rows, Row{Name: name, Entries: entries})
	return func(cell int, word string, tone text.Tone) { entries[cell-p.First] = text.Span{Text: word, Tone: tone} }
}

// A State is what is known about a cell.
type State uint8

const (
	Unknown     State = iota // not known to be reachable
	Neutral                  // nothing is being said about it
	Reachable                // known to be reachable from the start
	Active                   // being looked at
	Blocked                  // a wall, or a dead end
	OnPath                   // on a route to the end
	Unreachable              // known to be out of reach
	InReach                  // the ball can land on it with its next jump
)

// Describe says to a screen reader what is shown about the cell at index i.
func (c Cell) Describe(i int) string {
	states := [...]string{", not reached", "", ", reachable", ", current", ", dead end", ", leads to the end",
		", not reachable", ", in reach"}
	return "Index " + text.Number(i) + ", value " + text.Number(c.Value) + states[c.State]
}

// An Arc is a jump.
type Arc struct {
	From, To int
	Tone     text.Tone
	Weight   Weight
}

// A Weight is how much an arc stands out.
type Weight uint8

const (
	Faint  Weight = iota // a jump of the past
	Dashed               // a jump that is possible, or was tried in vain
	Strong               // the jump that matters now
)

// A Band underlines the cells from Lo to Hi.
type Band struct {
	Lo, Hi  int
	Label   string
	Tone    text.Tone
	Bracket bool // drawn as a bracket, with its label in the middle
}

// BracketOn returns a bracket under one cell.
func BracketOn(cell int, label string, tone text.Tone) Band {
	return Band{Lo: cell, Hi: cell, Label: label, Tone: tone, Bracket: true}
}

// Level returns a bracket under the cells that take a number of jumps.
func Level(lo, hi, jumps int, tone text.Tone) Band {
	label := text.Count(jumps, "jump")
	if hi == lo {
		label = text.Short(jumps)
	}
	return Band{Lo: lo, Hi: hi, Label: label, Tone: tone, Bracket: true}
}

// A Pin stands on a cell.
type Pin struct {
	Cell  int
	Label string
	Tone  text.Tone
}

// Index returns the marker of a variable that holds the index of a cell.
func Index(variable string, cell int) Pin {
	return Pin{Cell: cell, Label: variable + "=" + strconv.Itoa(cell), Tone: text.Current}
}

// Blank returns a picture of the cells from lo up to hi, as far as nums has
// them, that says nothing about them yet.
func Blank(nums []int, lo, hi int) Picture {
	hi = max(min(hi, len(nums)), 0)
	lo = min(max(lo, 0), hi)
	p := Picture{Len: len(nums), First: lo, Cells: make([]Cell, hi-lo), Flag: Pin{Cell: len(nums) - 1}}
	for i, c := range p.All() {
		c.Value = nums[i]
	}
	return p
}

// Plain is like [Blank], but its cells are [Neutral] and not [Unknown].
func Plain(nums []int, lo, hi int) Picture {
	p := Blank(nums, lo, hi)
	p.Paint(0, p.Len, Neutral)
	return p
}

// All yields the visible cells with their indices.
func (p *Picture) All() iter.Seq2[int, *Cell] {
	return func(yield func(int, *Cell) bool) {
		for k := range p.Cells {
			i := p.First + k
			if i >= p.Gap.First {
				i += p.Gap.Len
			}
			if !yield(i, &p.Cells[k]) {
				return
			}
		}
	}
}

// Cell returns the cell at index i, or nil if it is not visible.
func (p *Picture) Cell(i int) *Cell {
	k := i - p.First
	if i >= p.Gap.First {
		k -= p.Gap.Len
	}
	if k < 0 || k >= len(p.Cells) || p.Gap.Holds(i) {
		return nil
	}
	return &p.Cells[k]
}

// Extent says which cells the picture holds, or returns "" if it holds all.
func (p *Picture) Extent() string {
	if len(p.Cells) == p.Len {
		return ""
	}
	return text.Say("indices # to # of # cells", p.First, p.First+len(p.Cells)-1, p.Len).String()
}

// Slots returns how many cells wide the picture is. If it shows the last cell
// and an arc lands beyond that, the landing counts as one.
func (p *Picture) Slots() int {
	if p.First+len(p.Cells) == p.Len && slices.ContainsFunc(p.Arcs, func(a Arc) bool { return a.To == p.Len }) {
		return len(p.Cells) + 1
	}
	return len(p.Cells)
}

// Paint gives the state s to those cells from lo to hi that are visible.
func (p *Picture) Paint(lo, hi int, s State) {
	for i, c := range p.All() {
		if lo <= i && i <= hi {
			c.State = s
		}
	}
}

// Jump adds an arc, unless it goes nowhere. One that would overshoot the
// array ends on the last cell.
func (p *Picture) Jump(from, to int, tone text.Tone, weight Weight) {
	p.JumpPastEnd(from, min(to, p.Len-1), tone, weight)
}

// JumpPastEnd is like [Picture.Jump], but an arc that overshoots ends just past the last cell.
func (p *Picture) JumpPastEnd(from, to int, tone text.Tone, weight Weight) {
	to = min(to, p.Len)
	if arc := (Arc{from, to, tone, weight}); to > from && !slices.Contains(p.Arcs, arc) {
		p.Arcs = append(p.Arcs, arc)
	}
}

// Fan shows where a jump of at most length from the cell can land.
func (p *Picture) Fan(cell, length int, tone text.Tone) {
	p.Arcs = append(p.Arcs, p.Landings(cell, length, tone)...)
}

// Landings returns the arcs of [Picture.Fan], the longest last.
func (p *Picture) Landings(cell, length int, tone text.Tone) (arcs []Arc) {
	const most = 8 // more arcs than this only blur
	far := min(solver.Landing(cell, length), p.Len-1)
	for to := cell + 1; to < min(far, cell+most); to++ {
		arcs = append(arcs, Arc{cell, to, tone, Dashed})
	}
	if far > cell {
		arcs = append(arcs, Arc{cell, far, tone, Strong})
	}
	return arcs
}

// Follow draws those jumps of an ascending path that touch the visible cells.
func (p *Picture) Follow(path []int, tone text.Tone, weight Weight) {
	for _, hop := range p.hopsOf(path) {
		p.Jump(hop.From, hop.To, tone, weight)
	}
}

// Suggest draws an ascending path dashed, in place of any arcs for the same jumps, with which it would blur.
func (p *Picture) Suggest(path []int) {
	for _, hop := range p.hopsOf(path) {
		p.Arcs = slices.DeleteFunc(p.Arcs, func(a Arc) bool { return a.From == hop.From && a.To == hop.To })
	}
	p.Follow(path, text.Path, Dashed)
}
