package mend

import (
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// Diff returns the lines of the original code that the edit changes, with those that it puts in
// their place and those between two changes. Their shared indentation is left out.
func (e Edit) Diff(original string) (lines []mistake.Line) {
	add := func(texts []string, role mistake.Role) {
		for _, text := range texts {
			lines = append(lines, mistake.Line{Text: text, Role: role})
		}
	}
	before, after := strings.Split(original, "\n"), strings.Split(e.Code, "\n")
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for len(before)+len(after) > 0 {
		removed, added := differingStart(before, after)
		add(before[:removed], mistake.Faulty)
		add(after[:added], mistake.Fix)
		before, after = before[removed:], after[added:]
		if len(before) > 0 {
			add(before[:1], mistake.Sound)
			before, after = before[1:], after[1:]
		}
	}
	isChanged := func(l mistake.Line) bool { return l.Role != mistake.Sound }
	return unindented(lines[max(slices.IndexFunc(lines, isChanged), 0):])
}

// unindented removes the indentation that all lines share.
func unindented(lines []mistake.Line) []mistake.Line {
	shared := math.MaxInt
	for _, l := range lines {
		if code := strings.TrimLeft(l.Text, " \t"); code != "" {
			shared = min(shared, len(l.Text)-len(code))
		}
	}
	for i, l := range lines {
		lines[i].Text = l.Text[min(shared, len(l.Text)):]
	}
	return lines
}

// differingStart returns the fewest lines to skip in each text so that both go on with the same line.
func differingStart(a, b []string) (inA, inB int) {
	for skipped := range len(a) + len(b) {
		for inA := max(skipped-len(b)+1, 0); inA <= min(skipped, len(a)-1); inA++ {
			if a[inA] == b[skipped-inA] {
				return inA, skipped - inA
			}
		}
	}
	return len(a), len(b)
}
