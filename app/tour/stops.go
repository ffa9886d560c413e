package tour

import (
	"sync"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// A Task is the one thing that the learner does at a stop of the tour.
type Task uint8

// The tasks.
const (
	PlayToEnd Task = iota
	RaceToEnd      // in Compare
	OpenTheWay
	BlockTheWay
)

// A Stop is one stop of the tour. Its texts are patterns for [text.Say].
type Stop struct {
	lesson.Example        // the array and the approach; its Name is the stop's title
	Says           string // two or three sentences
	Asks           string // the task, in words
	Then           string // what to take from it, once it is done
	Task           Task
}

// reads returns how many cells an approach reads on an array.
func reads(approachID string, nums []int) string {
	a, _ := solver.ByID(approachID)
	_, n := a.Run(nums)
	return text.Number(n)
}

// Stops returns the stops, which follow the way that learners tend to take.
// Each count in their texts comes from running the approach.
var Stops = sync.OnceValue(func() []Stop {
	five, race, blocked := []int{1, 1, 1, 1, 1}, gen.Recipe{Shape: gen.Ones, N: 200}, []int{1, 0, 1, 1, 1}
	const judged = 10_000 // cells; on n ones the table makes n(n-1)/2 reads
	return []Stop{
		{
			Example: lesson.Example{Name: "The problem", Approach: "coverage", Nums: []int{3, 2, 1, 0, 4}},
			Says:    "You start on index 0 and want to reach the flag. Each cell holds the longest jump from it, and shorter ones are allowed. Here every route ends on the 0.",
			Asks:    "Pick a cell and raise it until the flag can be reached.",
			Then:    "Any cell up to the wall would have done. Now, how does a program find the answer?",
			Task:    OpenTheWay,
		},
		{
			Example: lesson.Example{Name: "The obvious idea", Approach: "longest", Nums: []int{2, 2, 0, 0}},
			Says:    "Most people first try the longest jump every time. It is quick, and it passes many tests.",
			Asks:    "Press Play, and watch where it lands.",
			Then:    "It flew over the one cell that leads on. It is tempting to conclude that greedy cannot work.",
		},
		{
			Example: lesson.Example{Name: "Try everything", Approach: "table", Nums: five},
			Says:    "The safe way is a table: a cell can be reached if some earlier reachable cell lands on it. That is always right.",
			Asks:    "Play it to the end, and watch where each search starts.",
			Then:    "Every cell starts again from index 0: " + reads("table", five) + " probes for " + text.Count(len(five), "cell") + ".",
		},
		{
			Example: lesson.Example{Name: "Time limit exceeded", Approach: "table", Recipe: race},
			Says:    "Here all the approaches race across " + text.Count(race.N, "one") + ". The clock counts cells read.",
			Asks:    "Play the race, or drag the slider to its end.",
			Then: reads("table", race.Make()) + " reads against " + reads("coverage", race.Make()) + ". An online judge tries " +
				text.Count(judged, "cell") + ", for which the table needs " + text.Number(judged*(judged-1)/2) + ".",
			Task: RaceToEnd,
		},
		{
			Example: lesson.Example{Name: "Search backward", Approach: "search", Nums: blocked},
			Says:    "Backward search starts from the flag and looks for a cell that lands on it, then for one that lands on that. These cells form a {p stack}, with the leftmost on top. At a dead end it backs up.",
			Asks:    "Play it to the end. Does backing up ever help?",
			Then:    "Never. A cell left of the top that could land beyond it could land on the top too, so it would have been found already.",
		},
		{
			Example: lesson.Example{Name: "Drop the stack", Approach: "goal", Nums: blocked},
			Says:    "If backing up never helps, only the top of the stack matters. Call it the {p goal}, and the search collapses into one pass.",
			Asks:    "Play the same array again.",
			Then:    "The same answer in " + reads("goal", blocked) + " reads instead of " + reads("search", blocked) + ". Greedy does work, when it keeps the right thing.",
		},
		{
			Example: lesson.Example{Name: "No gaps", Approach: "ranges", Nums: []int{2, 1, 2, 1, 2, 1}},
			Says:    "Going forward, each jump adds a range of {r reachable} cells. A jump over a cell could also have landed on it, so these cells never have a gap.",
			Asks:    "Try to make a gap: lower some values until a cell is cut off.",
			Then:    "Everything past the wall went at once. The reachable cells always run from 0 to some right end.",
			Task:    BlockTheWay,
		},
		{
			Example: lesson.Example{Name: "One number", Approach: "coverage", Nums: []int{2, 3, 1, 1, 4}},
			Says:    "Cells without a gap are described by one number, their right end. Call it {r coverage}, and let each cell within it push it on.",
			Asks:    "Play it to the end.",
			Then:    "One pass and one variable: the answer to give in an interview.",
		},
	}
})
