package problem

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// A Hint is one step towards the solution in one pass. It has no code, and its texts are patterns for [text.Say].
type Hint struct {
	Says    string
	Nums    []int
	Draw    func(p *picture.Picture) // adds to a blank picture of Nums
	Caption string                   // says what the picture shows
}

var reachHintNums, fewestHintNums = []int{3, 1, 0, 2, 0, 1, 4}, []int{2, 3, 1, 1, 2, 1, 1}

var reachHints = []Hint{{
	Says: "You do not need the route, only yes or no. " +
		"If the ball can land on some cell, what do you know about the cells before it?",
	Nums: reachHintNums,
	Draw: func(p *picture.Picture) {
		p.Paint(0, 0, picture.Reachable)
		p.Paint(3, 3, picture.Reachable)
		p.PutBall(0, 3)
		p.Jump(0, 3, text.Path, picture.Strong)
		p.Bands = append(p.Bands, picture.Band{Lo: 1, Hi: 2, Label: "in reach?", Tone: text.Current, Bracket: true})
	},
	Caption: "The ball can land on {r index 3}. Could it land on {c 1} and {c 2} as well?",
}, {
	Says: "A jump can always be shorter, so the cells in reach have {r no gaps}. " +
		"How little must you remember to know all of them?",
	Nums: reachHintNums,
	Draw: func(p *picture.Picture) {
		p.Paint(0, 3, picture.Reachable)
		p.PutBall(0)
		p.Fan(0, 3, text.Reach)
		p.Bands = append(p.Bands, picture.Band{Hi: 3, Label: "in reach: 0 to 3", Tone: text.Reach})
	},
	Caption: "Every cell from {r 0 to 3} is in reach.",
}, {
	Says: "Go from left to right with one number, the {r farthest index in reach}. " +
		"This stays true: every cell up to that index can be reached. " +
		"A cell within it may move it on, and a cell beyond it is cut off.",
	Nums: reachHintNums,
	Draw: func(p *picture.Picture) {
		p.Paint(0, 5, picture.Reachable)
		p.Paint(3, 3, picture.Active)
		p.Jump(0, 3, text.Reach, picture.Faint)
		p.Fan(3, 2, text.Current)
		p.Bands = append(p.Bands, picture.Band{Hi: 5, Label: "farthest: 5", Tone: text.Reach})
	},
	Caption: "{c Index 3} is in reach, and moves the farthest index from 3 to {r 5}.",
}}

var fewestHints = []Hint{{
	Says: "Do not pick a route yet. Which cells take exactly one jump to reach, and which take two?",
	Nums: fewestHintNums,
	Draw: func(p *picture.Picture) {
		drawLevels(p, 0, 2)
		p.PutBall(0)
		p.Fan(0, 2, text.Reach)
	},
	Caption: "One jump gets to {r index 1 or 2}. Where can the next one land?",
}, {
	Says: "Cells that take the same number of jumps lie side by side. Call them a {r level}. " +
		"Which cell of a level decides where the next level ends?",
	Nums: fewestHintNums,
	Draw: func(p *picture.Picture) {
		drawLevels(p, 0, 2, 4)
		p.Jump(2, 3, text.Current, picture.Dashed)
		p.Jump(1, 4, text.Current, picture.Strong)
	},
	Caption: "{c Index 1} lands farther than {c index 2}, although it comes first.",
}, {
	Says: "Go from left to right, and remember where this level ends and the {r farthest landing} so far. " +
		"This stays true: the cells after this level, up to that landing, take exactly one more jump.",
	Nums: fewestHintNums,
	Draw: func(p *picture.Picture) {
		drawLevels(p, 0, 2, 4, 6)
		p.Paint(4, 4, picture.Active)
		p.Fan(4, 2, text.Current)
	},
	Caption: "{c Index 4} ends its level. The farthest landing is {r 6}, so the last cell takes 3 jumps.",
}}

// drawLevels draws the levels that end on these cells, starting with that of 0 jumps.
func drawLevels(p *picture.Picture, ends ...int) {
	first := 0
	for jumps, end := range ends {
		p.Paint(first, end, picture.Reachable)
		p.Bands = append(p.Bands, picture.Level(first, end, jumps, text.Reach))
		first = end + 1
	}
}
