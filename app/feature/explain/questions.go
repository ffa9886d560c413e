package explain

import "github.com/jumpgame/jumpgame/app/player"

// A Question is one thing that an interviewer asks about the greedy solution.
type Question struct {
	Asks    string
	Choices []Choice
}

// A Choice is one answer. Its reply is a pattern for [text.Say], about the scene that it shows.
type Choice struct {
	Says  string
	Right bool
	Reply string
	Scene Scene
}

// A Scene is a step of an approach on an array.
type Scene struct {
	Approach string // an ID
	Nums     []int
	Step     int
}

const lastStep = int(player.ToEnd)

// opening is the scene before a choice is made.
var opening = Scene{"coverage", []int{2, 3, 1, 1, 4}, 2}

// Questions returns the questions, in order. They must not be changed.
func Questions() []Question { return questions }

var questions = []Question{{
	Asks: "The code here is the usual greedy solution. What is true after every turn of its loop?",
	Choices: []Choice{{
		Says:  "Coverage is i + nums[i].",
		Reply: "Here {c i + nums[i]} is 1 + 1 = 2, but {r coverage} is 4. An earlier cell lands farther.",
		Scene: Scene{"coverage", []int{4, 1, 0, 0, 1, 1}, 4},
	}, {
		Says: "Every index up to coverage can be reached.", Right: true,
		Reply: "A jump may be shorter than its maximum, so no cell up to {r coverage} is left out. " +
			"This is the loop invariant.",
		Scene: Scene{"coverage", []int{2, 3, 0, 0, 1, 1}, 4},
	}, {
		Says:  "Coverage is the largest value so far.",
		Reply: "Here the largest value is 1, but {r coverage} is 3. It is an index, not a value.",
		Scene: Scene{"coverage", []int{1, 1, 1, 1, 1}, 6},
	}},
}, {
	Asks: "Why does it need no DP table?",
	Choices: []Choice{{
		Says:  "The longest jump is always the best one.",
		Reply: "Here the longest jump ends on a {w 0}, but the path {p 0 → 1 → 3} gets to the end.",
		Scene: Scene{"longest", []int{2, 2, 0, 0}, lastStep},
	}, {
		Says:  "It is enough to look for a 0.",
		Reply: "This array has a 0, and the answer is still {r true}. Index 0 jumps over it.",
		Scene: Scene{"coverage", []int{2, 0, 1, 1}, lastStep},
	}, {
		Says: "The reachable cells have no gaps.", Right: true,
		Reply: "The table is {r true} up to one index and {w false} after it, so that index says it all.",
		Scene: Scene{"table", []int{2, 1, 1, 0, 1, 1}, lastStep},
	}},
}, {
	Asks: "What does it cost for n cells?",
	Choices: []Choice{{
		Says: "O(n) time and O(1) space.", Right: true,
		Reply: "It reads each cell once at most, and its few variables do not grow with the array.",
		Scene: Scene{"coverage", []int{1, 1, 1, 1, 1, 1}, lastStep},
	}, {
		Says:  "O(n²) time, since it tries every jump.",
		Reply: "These 6 cells allow 15 jumps, but the loop made only 6 turns: one for each cell.",
		Scene: Scene{"coverage", []int{5, 4, 3, 2, 1, 0}, lastStep},
	}, {
		Says:  "O(log n) time, since it skips cells.",
		Reply: "It cannot skip a cell. Here {c index 2} is the only one that gets to the end.",
		Scene: Scene{"coverage", []int{4, 0, 3, 0, 0, 0}, 6},
	}},
}}
