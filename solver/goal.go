package solver

// movingGoal walks from the end. A cell that can land on the goal becomes the
// goal; the answer is true if the goal ends on index 0.
//
// This is the backward search without its stack: whatever can land beyond the
// goal can also land on it, so there is never a reason to back up.
//
// Steps: At is the index, Far the goal.
func movingGoal(t *tracer, n int) {
	goal := n - 1
	t.step(Step{Line: Start, At: goal, Far: goal})
	// Invariant: goal is the first cell after i that can reach the last index.
	for i := n - 2; i >= 0; i-- {
		if t.check(t.read(i) >= goal, Step{At: i, Far: goal}) {
			was := goal
			goal = i
			t.step(Step{Line: Advance, At: i, Far: goal, Was: was, Mark: Mark{Jumped, i, was}})
		}
	}
	t.answer(goal == 0, Step{Far: goal})
}
