package lesson

import "github.com/jumpgame/jumpgame/solver/gen"

// A Group holds approaches that an interviewer would judge alike.
type Group uint8

// The groups.
const (
	Wrong Group = iota
	Slow
	OnePass
)

// Groups returns the groups, in the order of [All].
func Groups() []Group { return []Group{Wrong, Slow, OnePass} }

// String returns the group's heading.
func (g Group) String() string {
	return [...]string{"Tempting, but wrong", "Right, but too slow", "One pass"}[g]
}

// A Claim is one line of a proof.
type Claim struct{ Label, Text string }

// proof returns the three lines of a proof by invariant.
func proof(start, step, end string) []Claim {
	return []Claim{{"At the start", start}, {"Each step", step}, {"At the end", end}}
}

// ProofTitle returns the heading of the proof.
func (l *Lesson) ProofTitle() string {
	if l.Group == Wrong {
		return "Why it fails"
	}
	return "Why it works"
}

// WorstCase returns an array that shows the approach's cost and is small enough
// to watch. For a wrong approach it is the array that fools it.
func (l *Lesson) WorstCase() Example {
	e := l.worstCase
	e.Approach = l.ID
	return e
}

// twelveOnes is the worst case of every approach in one pass.
var twelveOnes = Example{Name: "12 ones", Teaches: "Every cell is needed, and none is read twice", Nums: ones(12)}

func ones(n int) []int { return gen.Recipe{Shape: gen.Ones, N: n}.Make() }

// A FollowUp is a question that an interviewer asks next.
type FollowUp struct {
	Question, Answer string
	Show             string // the label of the button that shows the answer; "" if there is nothing to show
	Approach         string // the ID of the approach to show on the user's array
	AtEnd            bool   // show its last step, and not step 0, where the stage has the fewest-jumps path
	NeedsPath        bool   // a blocked array cannot show it
}

// FollowUps returns the questions that follow an answer in one pass, and nil
// for any other approach.
func (l *Lesson) FollowUps() []FollowUp {
	if l.Group != OnePass {
		return nil
	}
	return []FollowUp{{
		Question: "What is the minimum number of jumps?",
		Answer: "Split the cells into windows: those that take 0 jumps, 1 jump, 2 jumps, and so on. " +
			"The number of the window that holds the last index is the minimum, and one pass still finds it.",
		Show: "Show the windows", Approach: "ranges", AtEnd: true, NeedsPath: true,
	}, {
		Question: "Can you return the path itself?",
		Answer: "In each window, remember the cell that lands farthest. " +
			"Those cells, followed by the last index, are a path with the fewest jumps.",
		Show: "Show the path", Approach: l.ID, NeedsPath: true,
	}, {
		Question: "Why is no dynamic programming needed?",
		Answer: "A jump may be shorter than its maximum, so the table is true up to some index and false after it. " +
			"That one index says all that the table does.",
		Show: "Show the table", Approach: "table", AtEnd: true,
	}}
}
