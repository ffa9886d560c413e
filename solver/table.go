package solver

// table settles, cell by cell, whether each can be reached: it can if some
// earlier reachable cell lands on it or beyond.
//
// It is right, but on n ones every cell probes all the cells before it, which
// makes n(n-1)/2 reads.
//
// Steps: To is the cell being settled, At the earlier cell being probed.
func table(t *tracer, n int) {
	ok := make([]bool, n)
	ok[0] = true
	t.step(Step{Line: Start, Mark: Mark{Kind: Reached}})
	// Invariant: ok is right for every cell before i.
	for i := 1; i < n; i++ {
		for from := range i {
			if t.check(t.read(from) >= i && ok[from], Step{At: from, To: i}) {
				ok[i] = true
				t.step(Step{Line: Record, At: from, To: i, Mark: Mark{Kind: Reached, Cell: i}})
				break
			}
		}
		if !ok[i] {
			t.step(Step{Line: Retreat, At: i - 1, To: i, Mark: Mark{Kind: Missed, Cell: i}})
		}
	}
	t.answer(ok[n-1], Step{At: n - 1, To: n - 1})
}
