package practice

import (
	"slices"
	"sort"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

// Jumps is the exercise of crossing an array by hand, or finding its wall.
type Jumps struct {
	nums  []int
	truth solver.Solution

	route       []int // never empty
	better      []int // a route with the fewest jumps, if the learner has arrived by a longer one
	pickingWall bool  // the learner has declared it impossible, and picks the wall
	hinted      int   // the cell that the latest hint names, or 0
	missed      int   // the cell that the latest jump fell short of, or 0
	helped      bool  // the learner has made a mistake, taken back a jump or asked for a hint
	status      Status
}

// NewJumps starts an attempt at nums, whose solution is truth.
func NewJumps(nums []int, truth solver.Solution) *Jumps {
	j := &Jumps{nums: nums, truth: truth, route: []int{0}}
	if len(nums) < 2 {
		j.end(false, text.Say("This array needs no jump. Try a puzzle."))
	}
	return j
}

func (j *Jumps) at() int  { return j.route[len(j.route)-1] }
func (j *Jumps) far() int { return min(solver.Landing(j.at(), j.nums[j.at()]), len(j.nums)-1) }

func (j *Jumps) arrived() bool { return j.at() == len(j.nums)-1 }
func (j *Jumps) stuck() bool   { return !j.arrived() && j.nums[j.at()] == 0 }

// forgetAnswer clears what was said and drawn about the latest answer.
func (j *Jumps) forgetAnswer() { j.status, j.hinted, j.missed = Status{}, 0, 0 }

// PickingWall reports whether the learner is asked for the wall.
func (j *Jumps) PickingWall() bool { return j.pickingWall }

// Moved reports whether there is a jump to take back.
func (j *Jumps) Moved() bool { return len(j.route) > 1 }

// Status returns how things stand.
func (j *Jumps) Status() Status {
	s := j.status
	if len(j.nums) == 0 {
		return s
	}
	s.Focus, s.Helped = j.at(), j.helped
	if s.Named == nil && !j.pickingWall { // while the learner looks for the wall, the stage is theirs to scroll
		s.Named = []int{j.at(), j.far()}
	}
	switch {
	case s.Over:
	case j.pickingWall:
		s.Prompt = text.Say("Pick the wall: a cell that no jump gets past.")
	case j.stuck():
		s.Prompt = text.Say("Stuck on a {w 0}. Undo, or is it impossible?")
	default:
		s.Prompt = text.Say("Jump to a {r glowing cell}, and reach the flag.")
	}
	return s
}

func (j *Jumps) end(right bool, outcome text.Text, named ...int) {
	j.status = Status{Prompt: outcome, Named: named, Over: true, Solved: right && !j.helped}
}

// Pick jumps to a cell, or points at it as the wall.
func (j *Jumps) Pick(cell int) {
	if j.status.Over || cell < 0 || cell >= len(j.nums) {
		return
	}
	j.forgetAnswer()
	switch {
	case j.pickingWall:
		j.pickWall(cell)
	case cell == j.at(): // a tap on the ball is no jump
	case cell < j.at():
		j.helped = true
		j.status.Feedback = text.Say("{w Jumps only go forward.}")
	case cell > j.far():
		j.helped, j.missed = true, cell
		j.status.Named = []int{cell, j.at()}
		j.status.Feedback = text.Say("{w Too far.} The longest jump from here is #.", j.nums[j.at()])
	default:
		j.route = append(j.route, cell)
		if j.arrived() {
			j.arrive()
		}
	}
}

func (j *Jumps) pickWall(cell int) {
	if _, isWall := slices.BinarySearch(j.truth.Walls, cell); isWall {
		j.end(true, text.Say("{r Right.} No jump gets past {w index #}, so the flag cannot be reached.", cell), cell)
		return
	}
	why, from := whyNoWall(j.nums, cell)
	j.helped, j.status.Named = true, []int{cell, from}
	j.status.Feedback = slices.Concat(text.Say("{w Not that one.} "), why)
}

// whyNoWall says why a cell is not a wall, and returns the cell that shows it.
func whyNoWall(nums []int, cell int) (why text.Text, from int) {
	if cell == len(nums)-1 {
		return text.Say("The last index is the goal: nothing needs to get past it."), cell
	}
	if nums[cell] > 0 {
		return text.Say("Index # holds #, so you can jump forward from it.", cell, nums[cell]), cell
	}
	for from = cell; nums[from] <= cell-from; {
		from--
	}
	return text.Say("Index # holds #, and jumps past index #.", from, nums[from], cell), from
}

// bestFrom returns a path with the fewest jumps, counted from the cell.
func (j *Jumps) bestFrom(cell int) []int {
	return problem.Prove(j.nums[cell:]).Path
}

func (j *Jumps) arrive() {
	made, fewest := len(j.route)-1, len(j.truth.Path)-1
	won := "{r You made it} in " + text.Count(made, "jump")
	if made == fewest {
		j.end(true, text.Say(won+", the fewest possible."))
		return
	}
	// Jumps made plus jumps still needed never falls, so search for its first rise.
	costly := sort.Search(made, func(k int) bool { return k+len(j.bestFrom(j.route[k+1])) > fewest })
	from := j.route[costly]
	j.better = slices.Clone(j.route[:costly])
	for _, cell := range j.bestFrom(from) {
		j.better = append(j.better, from+cell)
	}
	j.end(true, text.Say(won+". The fewest possible is {p #}.", fewest))
	j.status.Feedback = text.Say("From index #, {p index #} was the better jump.", from, j.better[costly+1])
}

// Back takes back the latest jump. That counts as help, and a dead end does not: only in an array
// that can be crossed is one a mistake, so counting it would give the verdict away.
func (j *Jumps) Back() {
	if j.Moved() && !j.status.Over {
		j.forgetAnswer()
		j.route, j.pickingWall, j.helped = j.route[:len(j.route)-1], false, true
	}
}

// ToggleImpossible declares the array impossible, or takes that back.
func (j *Jumps) ToggleImpossible() {
	if !j.status.Over {
		j.forgetAnswer()
		j.pickingWall = !j.pickingWall
	}
}

// Hint says what can be seen from where the learner stands.
func (j *Jumps) Hint() {
	if j.status.Over {
		return
	}
	best, reach := 0, lesson.Sum(j.far())
	for i := j.at() + 1; i <= j.far(); i++ {
		if landing := lesson.SumAt(j.nums, i); landing > reach {
			best, reach = i, landing
		}
	}
	j.forgetAnswer()
	j.helped = true
	switch {
	case j.pickingWall:
		j.status.Feedback = text.Say("A wall always holds 0. For each 0, look for an earlier cell that jumps over it.")
	case j.far() == len(j.nums)-1:
		j.hinted, j.status.Feedback = j.far(), text.Say("The flag is within this jump.")
	case best == 0:
		j.status.Feedback = text.Say("From here nothing gets past index #. Could an earlier cell?", j.far())
	default:
		j.hinted, j.status.Feedback = best,
			text.Say("Add each cell's index to its value. {p Index #} lands farthest, on "+reach.String()+".", best)
	}
	if j.hinted > 0 {
		j.status.Named = []int{j.hinted, j.at()}
	}
}

// GiveUp ends the attempt and shows the answer.
func (j *Jumps) GiveUp() {
	switch {
	case j.status.Over:
	case j.truth.Reachable:
		j.end(false,
			text.Say("Here is {p a best route}. Each jump goes to the cell in reach that itself lands farthest."))
	default:
		j.end(false, text.Say("It cannot be done: {w index #} holds 0, and no earlier cell jumps past it.",
			j.truth.Walls[0]), j.truth.Walls[0])
	}
}

// Draw shows the game. If that ends before the flag, it shows the truth beside the learner's route.
func (j *Jumps) Draw(p *picture.Picture) {
	if len(j.nums) == 0 {
		return
	}
	p.Paint(0, p.Len, picture.Neutral)
	p.PutBall(j.route...)
	switch {
	case j.arrived():
		j.drawWin(p)
	case j.status.Over:
		p.Prove(j.nums, j.truth)
		p.Follow(j.route, text.Current, picture.Dashed)
		p.Conclude(j.nums, j.truth)
	default:
		j.drawGame(p)
	}
}

func (j *Jumps) drawGame(p *picture.Picture) {
	p.Follow(j.route, text.Current, picture.Strong)
	p.Ball.Stuck = j.stuck()
	if j.pickingWall {
		return
	}
	p.Ball.Playable = true
	p.ShowChoices(j.nums)
	p.Jump(j.at(), j.hinted, text.Path, picture.Dashed)
	if j.missed > 0 {
		p.Ball.Miss = picture.Miss{Aim: j.missed, Far: j.far()}
		p.Jump(j.at(), j.missed, text.Wall, picture.Dashed)
	}
}

// drawWin shows the learner's route and, if there is one, a shorter route.
func (j *Jumps) drawWin(p *picture.Picture) {
	p.Ball.Final = true
	p.Follow(j.better, text.Path, picture.Dashed)
	p.Follow(j.route, text.Current, picture.Strong)
	for i, c := range p.All() {
		if _, landed := slices.BinarySearch(j.route, i); landed {
			c.State = picture.Active
		}
	}
}
