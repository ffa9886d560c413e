package solver

// recursion tries each landing from an index, nearest first, and does the same
// from there, until it stands on the last index.
//
// It is right, but it forgets its dead ends. On descending values before a
// wall, each further cell doubles the number of calls.
//
// Steps: At is the index of the innermost call, Was that of its caller, Count
// the depth, To the landing that an Advance picks.
func recursion(t *tracer, n int) {
	t.step(Step{Line: Start})
	var calls callStack
	// Invariant: the open calls, and then to, are a route from index 0.
	for to := 0; ; {
		calls = append(calls, to)
		t.step(calls.step(Enter, Called))
		if to == n-1 {
			t.answer(true, calls.step(Yes, Unmarked))
			return
		}
		// Each call that has no landing left returns false.
		for to++; to > t.read(calls.top()); to = calls.pop() + 1 {
			if len(calls) == 1 {
				t.answer(false, calls.step(No, Dead))
				return
			}
			t.step(calls.step(Retreat, Dead))
		}
		t.step(calls.try(to))
	}
}
