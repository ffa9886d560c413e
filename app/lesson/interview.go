package lesson

import (
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Group holds approaches that an interviewer would judge alike.
type Group uint8

const (
	Wrong Group = iota
	Slow
	OnePass
)

// Groups returns the groups, in the order of [All].
func Groups() []Group { return []Group{Wrong, Slow, OnePass} }

// String returns the group's heading.
func (g Group) String() string {
	return [...]string{"Tempting, but wrong", "Right, but too slow", "One pass: the answers to give"}[g]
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

// Cost says what the approach costs, and on which array that shows.
func (l *Lesson) Cost() string {
	cost := "It takes " + l.Time + " time and " + l.Space + " space"
	if l.Group == Wrong {
		return cost + ", but it gives a wrong answer for " + l.WorstCase.Name + "."
	}
	return cost + ". To see it do the most work, try " + l.WorstCase.Name + "."
}

// twelveOnes is the worst case of most approaches.
var twelveOnes = Example{Name: "an array in which every value is 1", Recipe: gen.Recipe{Shape: gen.Ones, N: 12}}

// A FollowUp is a question that an interviewer asks next.
type FollowUp struct {
	Question, Answer string
	Show             string // the label of the button that shows the answer
	Approach         string // the ID of the approach to show on the user's array
	AtEnd            bool   // show its last step; otherwise show step 0, which has the fewest-jumps path
	NeedsPath        bool   // a blocked array cannot show it
}

// FollowUps returns the questions that follow an answer in one pass, and nil
// for any other approach.
func (l *Lesson) FollowUps() []FollowUp {
	if l.Group != OnePass {
		return nil
	}
	path := FollowUp{
		Question: "Can you return the path itself?",
		Answer: "A level holds the cells that take the same number of jumps. In each level, remember the cell " +
			"that lands farthest. Those cells, and then the last index, are a path with the fewest jumps.",
		Show: "Show the path", Approach: l.ID, NeedsPath: true,
	}
	withTable := Slow.Main(l.Problem)
	noTable := FollowUp{
		Question: "Why is no dynamic programming needed?", Answer: withTable.whyNoTable,
		Show: "Show the table", Approach: withTable.ID, AtEnd: true,
	}
	if l.Problem.Counts {
		return []FollowUp{noTable, path}
	}
	return []FollowUp{noTable, {
		Question: levels.Problem.Question,
		Answer: "Split the cells into levels: those that take 0 jumps, 1 jump, 2 jumps, and so on. " +
			"The number of the level that holds the last index is the answer, and one pass still finds it.",
		Show: "Show the levels", Approach: levels.ID, AtEnd: true, NeedsPath: true,
	}, path}
}
