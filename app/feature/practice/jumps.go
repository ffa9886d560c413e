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
	pickingWall bool  // the learner has declared it impossible, and picks the wall
	hinted      int   // the cell that the latest hint names, or 0
	helped      bool  // the learner has made a mistake or asked for a hint
	costly      int   // the index in route of the first jump that made it longer than the best, or -1
	status      Status
}

// NewJumps starts an attempt at nums, whose solution is truth.
func NewJumps(nums []int, truth solver.Solution) *Jumps {
	j := &Jumps{nums: nums, truth: truth, route: []int{0}, costly: -1}
	if len(nums) < 2 {
		j.end(false, text.Say("This array needs no jump. Try a puzzle."))
	}
	return j
}

func (j *Jumps) at() int  { return j.route[len(j.route)-1] }
func (j *Jumps) far() int { return min(solver.Landing(j.at(), j.nums[j.at()]), len(j.nums)-1) }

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
	case j.nums[j.at()] == 0:
		s.Prompt = text.Say("You are stuck on {c index #}. Is there another way?", j.at())
	default:
		s.Prompt = text.Say("You are on {c index #}. Pick where to land, and reach the flag.", j.at())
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
	j.status, j.hinted = Status{}, 0
	switch {
	case j.pickingWall:
		j.pickWall(cell)
	case cell <= j.at():
		j.status.Feedback = text.Say("Jumps go forward only, and you are on index #.", j.at())
	case cell > j.far():
		j.status.Named = []int{cell, j.at()}
		j.status.Feedback = text.Say("Index # is # away, and {c index #} holds only #.", cell,
			cell-j.at(), j.at(), j.nums[j.at()])
	default:
		j.route = append(j.route, cell)
		if cell == len(j.nums)-1 {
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
	j.end(true, text.Say("{r You made it} in "+text.Count(made, "jump")+"."))
	if made == fewest {
		j.status.Feedback = text.Say("{p Bonus:} no route takes fewer.")
		return
	}
	// Jumps made plus jumps still needed never falls, so search for its first rise.
	j.costly = sort.Search(made, func(k int) bool { return k+len(j.bestFrom(j.route[k+1])) > fewest })
	from, to := j.route[j.costly], j.route[j.costly+1]
	better := from + j.bestFrom(from)[1]
	j.status.Named = []int{better, from}
	j.status.Feedback = text.Say("For the bonus, # jumps are enough. From index # you took {c index #}, "+
		"but {p index #} was better.", fewest, from, to, better)
}

// Back takes back the latest jump.
func (j *Jumps) Back() {
	if j.Moved() && !j.status.Over {
		j.route, j.status, j.hinted, j.pickingWall = j.route[:len(j.route)-1], Status{}, 0, false
	}
}

// ToggleImpossible declares the array impossible, or takes that back.
func (j *Jumps) ToggleImpossible() {
	if !j.status.Over {
		j.pickingWall, j.status, j.hinted = !j.pickingWall, Status{}, 0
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
	j.helped, j.hinted, j.status = true, 0, Status{}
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

// Draw shows the route so far and, once it is over, the truth beside it.
func (j *Jumps) Draw(p *picture.Picture) {
	if len(j.nums) == 0 {
		return
	}
	p.PutBall(j.route...)
	if j.status.Over {
		p.Prove(j.nums, j.truth)
		p.Follow(j.route, text.Current, picture.Dashed)
		if j.costly >= 0 {
			p.Jump(j.route[j.costly], j.route[j.costly+1], text.Current, picture.Strong)
		}
		return
	}
	p.Paint(0, p.Len, picture.Neutral)
	p.Paint(j.at(), j.at(), picture.Active)
	p.Follow(j.route, text.Current, picture.Strong)
	if j.hinted > 0 {
		p.Jump(j.at(), j.hinted, text.Path, picture.Dashed)
	}
}
