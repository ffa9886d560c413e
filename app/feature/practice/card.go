package practice

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// A card is one question. An answer to it is a list of numbers, which is empty for a pass.
type card interface {
	// ask returns the question, and what it waits for.
	ask() (text.Text, Wait)
	// pose draws the question, with the answer that is being built.
	pose(p *picture.Picture, draft []int)
	// accepts reports whether an answer is right.
	accepts(answer []int) bool
	// explain says why an answer is right or wrong, and pictures that on a whole array.
	explain(answer []int) (text.Text, picture.Picture)
	// cells returns the array to show with the question.
	cells() []int
}

// given is the array that a card asks about.
type given struct {
	nums  []int
	truth solver.Solution
}

func (g given) cells() []int { return g.nums }

func (given) pose(*picture.Picture, []int) {}

func (g given) blank() picture.Picture { return picture.Blank(g.nums, 0, len(g.nums)) }

// proof gives the path or the first wall.
func (g given) proof() (text.Text, picture.Picture) {
	p := g.blank()
	p.Prove(g.nums, g.truth)
	if g.truth.Reachable {
		return text.Say("The path {p " + text.Route(g.truth.Path) + "} gets to the flag."), p
	}
	return text.Say("{w Index #} holds 0, and no earlier cell jumps past it.", g.truth.Walls[0]), p
}

// A reachCard asks for the verdict: 1 for reachable, and 0 for not.
type reachCard struct{ given }

func (reachCard) ask() (text.Text, Wait) {
	return text.Say("Can you get from index 0 to the flag?"), ForAnswer
}

func (c reachCard) accepts(answer []int) bool {
	return len(answer) == 1 && (answer[0] == 1) == c.truth.Reachable
}

func (c reachCard) explain([]int) (text.Text, picture.Picture) { return c.proof() }

// A wallCard asks for the index of the only wall.
type wallCard struct{ given }

func (wallCard) ask() (text.Text, Wait) {
	return text.Say("One cell blocks the way: no jump can get past it. Which index is this {w wall}?"), ForNumber
}

func (c wallCard) accepts(answer []int) bool { return slices.Equal(answer, c.truth.Walls) }

func (c wallCard) explain(answer []int) (text.Text, picture.Picture) {
	why, p := c.proof()
	if len(answer) == 1 && !c.accepts(answer) && answer[0] < len(c.nums) {
		not, from := whyNoWall(c.nums, answer[0])
		p.Jump(from, from+c.nums[from], text.Current, picture.Dashed)
		why = slices.Concat(not, text.Say(" The wall is {w index #}.", c.truth.Walls[0]))
	}
	return why, p
}

// A valueCard asks one question of a quiz.
type valueCard struct {
	given
	quiz  *quiz
	frame lesson.Frame
	want  int
}

func (c valueCard) ask() (text.Text, Wait) { return c.quiz.asks(c.frame), ForNumber }

func (c valueCard) pose(p *picture.Picture, _ []int) { c.draw(p, c.frame.Far) }

func (c valueCard) accepts(answer []int) bool { return slices.Equal(answer, []int{c.want}) }

func (c valueCard) explain(answer []int) (text.Text, picture.Picture) {
	f, p := c.frame, picture.Plain(c.nums, 0, len(c.nums))
	c.draw(&p, c.want)
	p.Jump(f.At, f.Landing(f.At), text.Current, picture.Strong)
	if len(answer) == 1 && !c.accepts(answer) {
		return c.quiz.correct(f, answer[0], c.want), p
	}
	return c.quiz.reason(f, c.want), p
}

// draw shows the index, and the variable with a value.
func (c valueCard) draw(p *picture.Picture, value int) {
	band := picture.Band{Hi: value, Label: "coverage = " + text.Number(value), Tone: text.Reach}
	if c.quiz == &goalQuiz {
		band = picture.BracketOn(value, "goal = "+text.Number(value), text.Path)
		p.Flag = picture.Pin{Cell: value, Tone: text.Path}
	} else {
		p.Paint(0, value, picture.Reachable)
	}
	at := c.frame.At
	p.Paint(at, at, picture.Active)
	p.Bands, p.Marker = append(p.Bands, band), picture.Index("i", at)
}

// A rowCard asks for the table's row: 1 for each cell that is reachable, and 0 for the others.
type rowCard struct{ given }

func (rowCard) ask() (text.Text, Wait) {
	return text.Say("Fill in the DP table: pick each cell that can be reached, to make its {r ok} true."), ForRow
}

func (rowCard) pose(p *picture.Picture, draft []int) {
	set := p.AddRow("ok")
	for i, c := range p.All() {
		set(i, "false", text.Plain)
		if draft[i] == 1 {
			c.State = picture.Reachable
			set(i, "true", text.Reach)
		}
	}
}

// row returns the right answer.
func (c rowCard) row() []int {
	row := make([]int, len(c.nums))
	for i := range c.truth.Walls[0] + 1 {
		row[i] = 1
	}
	return row
}

func (c rowCard) accepts(answer []int) bool { return slices.Equal(answer, c.row()) }

func (c rowCard) explain(answer []int) (text.Text, picture.Picture) {
	wall, row, p := c.truth.Walls[0], c.row(), c.blank()
	p.Paint(wall+1, p.Len, picture.Unreachable)
	c.pose(&p, row)
	p.DrawWall(c.nums, wall)
	why := text.Say("The row has no gaps: it is true up to the wall at {w index #}, and false after it.", wall)
	for i := range min(len(answer), len(row)) {
		if answer[i] != row[i] {
			return slices.Concat(text.Say("Your first wrong entry is {c ok[#]}. ", i), why), p
		}
	}
	return why, p
}

// A foolCard asks for an array for which a rule gives the wrong answer.
type foolCard struct{ rule *mistake.Mistake }

// largestDraft is the largest value in an array that the learner builds.
const largestDraft = 4

func (foolCard) cells() []int { return slices.Repeat([]int{1}, cardCells) }

func (c foolCard) ask() (text.Text, Wait) {
	return text.Say("Make an array on which this mistake gives the wrong answer: “" + c.rule.Title + "”."), ForArray
}

func (foolCard) pose(*picture.Picture, []int) {}

func (c foolCard) accepts(answer []int) bool {
	return len(answer) == cardCells && problem.Reach.Fools(c.rule, answer)
}

func (c foolCard) explain(answer []int) (text.Text, picture.Picture) {
	lead := ""
	if !c.accepts(answer) {
		lead = "Here is an array on which it fails. "
		if len(answer) > 0 {
			lead = "The mistake gets {k " + text.Array(answer, cardCells) + "} right. " + lead
		}
		answer = problem.Reach.Counterexample(c.rule)
	}
	why, p := problem.Reach.Explain(c.rule, answer)
	return slices.Concat(text.Say(lead), why), p
}
