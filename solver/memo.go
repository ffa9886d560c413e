package solver

// memo is the recursion with a memory of its dead ends. It turns back from one
// at once, so it tries the landings of each cell only once.
//
// On descending values before a wall, that is still about n²/2 landings.
//
// Steps: as in the recursion. A Check asks whether At is a known dead end, and
// the Retreat from such a cell has Holds set.
func memo(t *tracer, n int) {
	dead := make([]bool, n)
	t.step(Step{Line: Start})
	var calls callStack
	// Invariant: the open calls, and then to, are a route from index 0, and no
	// dead cell leads to the last index.
	for to := 0; ; {
		calls = append(calls, to)
		kind := Called
		if dead[to] {
			kind = Unmarked // the cell keeps its mark
		}
		t.step(calls.step(Enter, kind))
		if to == n-1 {
			t.answer(true, calls.step(Yes, Unmarked))
			return
		}
		if t.check(dead[to], calls.step(Check, Unmarked)) {
			back := calls.step(Retreat, Unmarked)
			back.Holds = true
			t.step(back)
			calls.pop()
		}
		// Each call that has no landing left is a dead end, and returns false.
		for to++; to > t.read(calls.top()); to = calls.pop() + 1 {
			dead[calls.top()] = true
			t.step(calls.step(Record, Dead))
			if len(calls) == 1 {
				t.answer(false, calls.step(No, Unmarked))
				return
			}
			t.step(calls.step(Retreat, Unmarked))
		}
		t.step(calls.try(to))
	}
}
