package solver

// longest always jumps the full distance, and gives up on a 0.
//
// It is wrong: on [2,2,0,0] it flies over the cell that would have carried it
// to the end. A true from it can be trusted, since it has made the jumps.
//
// Steps: At is where it stands, Was where it came from, Count its jumps.
func longest(t *tracer, n int) {
	last, i, jumps := n-1, 0, 0
	t.step(Step{Line: Start})
	// Invariant: i can be reached.
	for i < last {
		next := t.read(i)
		if t.check(next == i, Step{At: i, Count: jumps}) {
			t.answer(false, Step{At: i, Count: jumps})
			return
		}
		from := i
		i, jumps = min(next, last), jumps+1
		t.step(Step{Line: Advance, At: i, Was: from, Count: jumps, Mark: Mark{Jumped, from, i}})
	}
	t.answer(true, Step{At: i, Count: jumps})
}
