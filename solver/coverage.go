package solver

// coverage makes one pass and keeps the farthest index that can be reached.
//
// A jump may be shorter than its maximum, so the reachable cells never have a
// gap, and their right end describes them all.
//
// Steps: At is the index, Far the coverage.
func coverage(t *tracer, n int) {
	far := 0
	// Invariant: the cells before i reach exactly the indices 0 to far.
	for i := range n {
		if t.check(far < i, Step{At: i, Far: far}) {
			t.answer(false, Step{At: i, Far: far})
			return
		}
		was := far
		far = max(far, t.read(i))
		t.step(Step{Line: Advance, At: i, Far: far, Was: was, Mark: jumpIf(far > was, i, far)})
	}
	t.answer(true, Step{At: n - 1, Far: far})
}
