package tour

// A Task is the one thing that the learner does at a stop of the tour.
type Task uint8

// The tasks.
const (
	PlayToEnd Task = iota
	OpenTheWay
	BlockTheWay
	Collapse  // the table's row, into one number
	WriteCode // in Your code
)

// A Stop is one stop of the tour. Its texts are patterns for [text.Say].
type Stop struct {
	Name     string
	Approach string // an ID
	Nums     []int
	Detour   bool // it lies on the backward road, which the learner may skip

	Says   string // true at any moment of the stop
	Asks   string // the task, in words
	Then   string // true whenever the task is done
	Task   Task
	Solved []int // an array with which a task of editing is done
}

// Edits reports whether the task is to edit the array.
func (s Stop) Edits() bool { return s.Solved != nil }

// Stops returns the stops, which follow the way that learners tend to take.
func Stops() []Stop {
	walled, gapless, blocked := []int{3, 2, 1, 0, 4}, []int{2, 1, 2, 1, 0, 1}, []int{1, 0, 1, 1, 1}
	return []Stop{{
		Name: "The problem", Approach: "coverage", Nums: walled, Task: OpenTheWay, Solved: []int{3, 2, 1, 1, 4},
		Says: "From a cell, jump any distance up to its number. Can you get from the first cell to the flag?",
		Asks: "Pick a cell, and raise it until you can.",
		Then: "One longer jump gets past the wall. Now, how does a program find the answer?",
	}, {
		Name: "The longest jump", Approach: "longest", Nums: []int{2, 2, 0, 0},
		Says: "Most people first try the longest jump every time. It is quick, and passes many tests.",
		Asks: "Press Play, and watch where it lands.",
		Then: "It flew over the one cell that leads on. A short jump can be the better one.",
	}, {
		Name: "Try every jump", Approach: "recursion", Nums: walled,
		Says: "So try each jump, and do the same from where it lands. That recursion is always right.",
		Asks: "Play it, and watch the row {k calls}.",
		Then: "It entered the same dead end again and again: {w ×4}. Each further cell can double that.",
	}, {
		Name: "Remember dead ends", Approach: "memo", Nums: walled,
		Says: "A memo notes each dead end, and turns back from it at once.",
		Asks: "Play it, and watch the row {k dead}.",
		Then: "No cell was searched twice. But each still tried all its jumps, which is too slow for a long array.",
	}, {
		Name: "Fill a table", Approach: "table", Nums: gapless,
		Says: "A table needs no recursion: a cell is {r ok} if an earlier ok cell can land on it.",
		Asks: "Play it, and watch where each search starts.",
		Then: "Each cell starts again from the left, so this is slow too. But look at the row that it made.",
	}, {
		Name: "No gaps", Approach: "table", Nums: []int{2, 1, 2, 1, 2, 1}, Task: BlockTheWay, Solved: gapless,
		Says: "Here the row follows your edits. Could a {w false} ever stand between two {r true}s?",
		Asks: "Lower some values until a cell is cut off.",
		Then: "Never. A jump over a cell could also land on it, so the row is true up to some cell, and false after it.",
	}, {
		Name: "One number", Approach: "table", Nums: gapless, Task: Collapse,
		Says: "A row without gaps says only one thing: where its {r true}s end.",
		Asks: "Collapse the row.",
		Then: "The whole table is one number, {r coverage = 4}: the farthest index that can be reached.",
	}, {
		Name: "Coverage", Approach: "coverage", Nums: gapless,
		Says: "So keep only that number, and let each cell within it push it on.",
		Asks: "Play it on the same array.",
		Then: "The table's answer, in one pass and with one variable. This is the solution to give in an interview.",
	}, {
		Name: "Search backward", Approach: "search", Nums: blocked, Detour: true,
		Says: "Start from the flag, and stack up cells that land on the {p top} one. At a dead end, back up.",
		Asks: "Play it. Does backing up ever help?",
		Then: "Never. Whatever can land beyond the top can land on it too, and would have been found.",
	}, {
		Name: "Drop the stack", Approach: "goal", Nums: blocked, Detour: true,
		Says: "Then only the top of the stack matters. Call it the {p goal}.",
		Asks: "Play the same array again.",
		Then: "One pass and one variable again, this time from the right.",
	}, {
		Name: "Recap", Approach: "coverage", Nums: []int{2, 3, 1, 1, 0}, Task: WriteCode,
		Says: "The longest jump is wrong. Recursion, memo and table are right, but slow. The reachable cells have no gaps, so one number, {r coverage}, replaces them all.",
	}}
}
