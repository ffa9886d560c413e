package solver

// search goes depth first from the last index, trying each earlier cell that
// can land on the top of its stack, nearest first, until index 0 is on top.
//
// It is right, but on a 0 followed by ones every cell is pushed and then
// probes all the cells before it in vain.
//
// Steps: To is the top of the stack, Count the depth, At the cell being tried.
func search(t *tracer, n int) {
	last := n - 1
	seen := make([]bool, n)
	stack := []int{last}
	from := last - 1
	t.step(Step{Line: Start, At: last, To: last, Count: 1, Mark: Mark{Stacked, last, last}})
	// Invariant: the stack, read from its top, is a route to the last index,
	// and the cells between from and the top have been tried for the top.
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		switch {
		case top == 0:
			t.answer(true, Step{Count: len(stack)})
			return
		case from < 0:
			stack = stack[:len(stack)-1]
			from = top - 1
			dead := Mark{Kind: Dead, Cell: top}
			t.step(Step{Line: Retreat, At: top, To: topOr(stack, top), Count: len(stack), Mark: dead})
		default:
			if t.check(t.read(from) >= top && !seen[from], Step{At: from, To: top, Count: len(stack)}) {
				seen[from] = true
				stack = append(stack, from)
				stacked := Mark{Stacked, from, top}
				t.step(Step{Line: Advance, At: from, To: from, Was: top, Count: len(stack), Mark: stacked})
			}
			from--
		}
	}
	t.answer(false, Step{At: last, To: last})
}

// topOr returns the top of stack, or fallback if it is empty.
func topOr(stack []int, fallback int) int {
	if len(stack) == 0 {
		return fallback
	}
	return stack[len(stack)-1]
}
