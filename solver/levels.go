package solver

// levels counts the fewest jumps in one pass.
//
// The cells that take the same number of jumps lie side by side, like a level
// of a breadth-first search. The farthest landing from one level ends the next.
//
// Steps: At is the index, Lo and Hi the latest level, Count its number, Far the
// farthest landing. Hi may lie past the last index.
func levels(t *tracer, n int) {
	jumps, start, end, far := 0, 0, 0, 0
	t.step(Step{Line: Start, Mark: Mark{Kind: Opened}})
	// Invariant: the cells from start to end take exactly jumps jumps, and i is one of them.
	for i := range n - 1 {
		was := far
		far = max(far, t.read(i))
		now := Step{Line: Advance, At: i, Lo: start, Hi: end, Far: far, Was: was, Count: jumps}
		t.step(now)
		if t.check(i == end, now) {
			if far == i {
				t.answer(false, now)
				return
			}
			jumps, start, end = jumps+1, end+1, far
			opened := Mark{Opened, start, jumps}
			t.step(Step{Line: Window, At: i, Lo: start, Hi: end, Far: far, Count: jumps, Mark: opened})
		}
	}
	t.answer(true, Step{At: max(n-2, 0), Lo: start, Hi: end, Far: far, Count: jumps})
}
