package tour

import "github.com/jumpgame/jumpgame/app/lesson"

// A Task is the one thing that the learner does at a stop of the tour.
type Task uint8

const (
	PlayToEnd Task = iota
	OpenTheWay
	BlockTheWay
	Collapse // collapse the table's row into one number
	Read     // only read the text
)

// A Road is a part of the tour. The learner may skip all but the main one.
type Road uint8

const (
	Main Road = iota
	Backward
	FollowUp
)

// A Stop is one stop of the tour. Its texts are patterns for [text.Say].
type Stop struct {
	Topic    lesson.Topic
	Name     string
	Approach string // an ID
	Nums     []int
	Road     Road
	Ends     bool // it leads to Your code

	Says   string // true at any moment of the stop
	Asks   string // the task, in words
	Then   string // true whenever the task is done
	Task   Task
	Solved []int // an array with which a task of editing is done
}

// Edits reports whether the task is to edit the array.
func (s Stop) Edits() bool { return s.Solved != nil }

// showsTable reports whether the stop is about the finished row of the DP table.
func (s Stop) showsTable() bool { return s.Task == BlockTheWay || s.Task == Collapse }

var walled, gapless, blocked = []int{3, 2, 1, 0, 4}, []int{2, 1, 2, 1, 0, 1}, []int{1, 0, 1, 1, 1}

// Stops returns the stops, in the order in which learners tend to find the ideas. They must not be changed.
func Stops() []Stop { return stops }

var stops = []Stop{{
	Topic: lesson.TheProblem, Name: "The problem", Approach: "coverage", Nums: walled,
	Task: OpenTheWay, Solved: []int{3, 2, 1, 1, 4},
	Says: "From a cell, jump any distance up to its number. Can you get from the first cell to the flag?",
	Asks: "Drag a number up until the ball gets past the 0.",
	Then: "Now there is a path. A 0 blocks the way only if no jump gets past it. How can a program find that out?",
}, {
	Topic: lesson.LongestJump, Name: "The longest jump", Approach: "longest", Nums: []int{2, 2, 0, 0},
	Says: "Most people first try the longest jump every time. That is a greedy rule, but is it the right one?",
	Asks: "Press Play, and watch where it lands.",
	Then: "It jumped over the only cell that leads to the end. A short jump can be the better one.",
}, {
	Topic: "recursion", Name: "Try every jump", Approach: "recursion", Nums: walled,
	Says: "So try each jump, and do the same from where it lands. This recursion is always right.",
	Asks: "Press Play. The numbers under the cells count the calls.",
	Then: "It went into the same dead end {w 4 times}. Each extra cell can double that work.",
}, {
	Topic: lesson.Memo, Name: "Remember dead ends", Approach: "memo", Nums: walled,
	Says: "Memoised recursion writes down each dead end, and never searches it again.",
	Asks: "Press Play, and watch the cells get marked as dead ends.",
	Then: "No cell was searched twice. But each one still tried all its jumps, which is too slow for a long array.",
}, {
	Topic: "table", Name: "Fill a DP table", Approach: "table", Nums: gapless,
	Says: "Dynamic programming (DP) fills a table: a cell is {r ok} if an earlier ok cell can land on it.",
	Asks: "Press Play, and watch where each search starts.",
	Then: "Each cell searches again from the left, so this is slow too. But look at the table that it made.",
}, {
	Topic: lesson.NoGaps, Name: "No gaps", Approach: "table", Nums: []int{2, 1, 2, 1, 2, 1},
	Task: BlockTheWay, Solved: gapless,
	Says: "Here the table follows your edits. Can a {w false} ever stand between two {r true} entries?",
	Asks: "Drag some numbers down until a cell cannot be reached.",
	Then: "The table has no gaps: a jump over a cell can also be shorter, and land on it. " +
		"So it is {r true} up to some cell, and {w false} after it.",
}, {
	Topic: lesson.OneNumber, Name: "One number", Approach: "table", Nums: gapless, Task: Collapse,
	Says: "A table without gaps says only one thing: where its {r true} entries end.",
	Asks: "Press Collapse to turn the table into that one number.",
	Then: "The whole table is one number, {r coverage = 4}: the farthest index that can be reached.",
}, {
	Topic: "greedy", Name: "The greedy solution", Approach: "coverage", Nums: gapless,
	Says: "Keep only the farthest reach. Each cell within it may make it larger, but never smaller.",
	Asks: "Press Play, and watch the reach grow.",
	Then: "It finds the answer in one pass and with one variable. Give this greedy solution in an interview.",
}, {
	Topic: "search", Name: "Search from the back", Approach: "search", Nums: blocked, Road: Backward,
	Says: "Start at the flag, and push each cell that can land on the {p top} of a stack. At a dead end, go back.",
	Asks: "Press Play. Does going back ever help?",
	Then: "Going back never helps. A cell that can land after the top can also land on it, so it was found already.",
}, {
	Topic: "goal", Name: "Greedy from the back", Approach: "goal", Nums: blocked, Road: Backward,
	Says: "So only the top of the stack matters. Call it the {p goal}.",
	Asks: "Press Play to run it on the same array.",
	Then: "One pass and one variable again, this time from the right.",
}, {
	Topic: "recap", Name: "Summary", Approach: "coverage", Nums: []int{2, 3, 1, 1, 0}, Task: Read, Ends: true,
	Says: "The longest jump is wrong. Recursion and the DP table are right, but slow. " +
		"The reachable cells have no gaps, so the greedy solution needs only one number, the {r farthest reach}.",
}, {
	Topic: lesson.Levels, Name: "The fewest jumps", Approach: "levels", Nums: []int{2, 3, 1, 1, 2, 1},
	Road: FollowUp, Ends: true,
	Says: "To count the jumps, group the cells into levels: those that take 0 jumps, 1 jump, 2 jumps, and so on.",
	Asks: "Press Play, and watch where each level ends.",
	Then: "From a level, one more jump gets to every cell up to its farthest landing, and no farther. " +
		"So the level of the last cell is the answer: {r 3}.",
}}
