package solver

// fewestTable settles, cell by cell, the fewest jumps to each: one more than
// the fewest to any earlier cell that lands on it or beyond.
//
// It is right, but every cell probes all the cells before it, which makes
// n(n-1)/2 reads on any array.
//
// Steps: To is the cell being settled, At the earlier cell being probed, Was
// the entry that a Record replaced. An entry of n+1 stands for no route. The
// last step has the last entry as its Count.
func fewestTable(t *tracer, n int) {
	never := n + 1
	dp := make([]int, n)
	t.step(Step{Line: Start, Mark: Mark{Kind: Counted}})
	// Invariant: dp is right for every cell before i.
	for i := 1; i < n; i++ {
		dp[i] = never
		t.step(Step{Line: Advance, At: i, To: i, Mark: Mark{Counted, i, never}})
		for from := range i {
			if t.check(t.read(from) >= i, Step{At: from, To: i}) {
				was := dp[i]
				dp[i] = min(dp[i], dp[from]+1)
				t.step(Step{Line: Record, At: from, To: i, Was: was, Mark: Mark{Counted, i, dp[i]}})
			}
		}
	}
	t.answer(dp[n-1] < never, Step{At: n - 1, To: n - 1, Count: dp[n-1]})
}
