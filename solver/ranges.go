package solver

// ranges scans a window of cells for the farthest landing. The next window
// runs from just after this one to that landing.
//
// The windows are the levels of a breadth-first search, so they also count
// the fewest jumps.
//
// Steps: Lo and Hi are the window, Count its number, At the cell being
// scanned, Far the farthest landing.
func ranges(t *tracer, n int) {
	last := n - 1
	start, end, far, jumps := 0, 0, 0, 0
	t.step(Step{Line: Start, Mark: Mark{Kind: Opened}})
	// Invariant: the cells from start to end take exactly jumps jumps.
	for end < last {
		for i := start; i <= end; i++ {
			was := far
			far = max(far, t.read(i))
			t.step(Step{Line: Advance, At: i, Lo: start, Hi: end, Far: far, Was: was, Count: jumps})
		}
		if far == end {
			t.answer(false, Step{At: end, Lo: start, Hi: end, Far: far, Count: jumps})
			return
		}
		start, end, jumps = end+1, min(far, last), jumps+1
		opened := Mark{Opened, start, jumps}
		t.step(Step{Line: Window, At: start - 1, Lo: start, Hi: end, Far: far, Count: jumps, Mark: opened})
	}
	t.answer(true, Step{At: last, Lo: start, Hi: end, Far: far, Count: jumps})
}
