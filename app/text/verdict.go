package text

import "github.com/jumpgame/jumpgame/solver"

// Proof puts a solution into words that follow "Reachable" or "Not reachable".
func Proof(truth solver.Solution) Text {
	switch {
	case len(truth.Walls) == 1:
		return Say("Nothing jumps past {w index #}.", truth.Walls[0])
	case len(truth.Walls) > 1:
		return Say("Nothing jumps past {w index #}, the first of # walls.", truth.Walls[0], len(truth.Walls))
	case len(truth.Path) == 0:
		return Say("Minimum: 0 jumps, since there are no cells to cross.")
	case len(truth.Path) == 1:
		return Say("Minimum: 0 jumps, since the first index is the last.")
	}
	return Say("Minimum: " + Count(len(truth.Path)-1, "jump") + ", by {p " + Route(truth.Path) + "}")
}

// Verdict puts a solution into words that stand alone.
func Verdict(truth solver.Solution) Text {
	if truth.Reachable {
		return append(Say("{r Reachable.} "), Proof(truth)...)
	}
	return append(Say("{w Not reachable.} "), Proof(truth)...)
}
