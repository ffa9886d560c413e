package parse

import (
	"math"
	"strings"
)

// What the gap between two values holds.
const (
	gapComma = 1 << iota
	gapSpace
	gapTab
	gapLine
)

// plain reads a list of decimal values with commas, spaces or line ends
// between them, in one pass and with one allocation. The list may be in square
// brackets and follow "name =", or be one long line under its count. It reports
// false for any other text, and for any that needs an error, except that it
// returns MaxCells+1 values of a list that is too long.
func plain(text string) (r Result, ok bool) {
	s := strings.Trim(strings.TrimPrefix(text, "\ufeff"), " \r\n")
	rest, named := strings.CutPrefix(strings.TrimLeft(s, "abcdefghijklmnopqrstuvwxyzAN "), "=")
	if named = named && isLetter(s[0]); named {
		s = strings.TrimLeft(rest, " ")
	}
	closed := len(s) > 2 && s[0] == '[' && s[len(s)-1] == ']'
	if closed {
		s = strings.Trim(s[1:len(s)-1], " \t\r\n")
	}
	if s == "" || !isDigit(s[0]) {
		return Result{}, false
	}
	nums := make([]int, min(len(s)/2, MaxCells)+1)
	head := skipDigits(s, 0)
	size, _ := value(s[:head])
	// A short line under a count may be one number, as 1,200 is.
	if rest := strings.TrimLeft(s[head:], " \r"); size > longestNumber && !closed && !named && s[0] != '0' &&
		byteAt(rest, 0) == '\n' && isDigit(byteAt(rest, 1)) && lineEnd(rest, 1) == len(rest) {
		n, gaps := digitRuns(rest[1:], nums)
		ok = n == size && (gaps == 1<<gapSpace || gaps == 1<<gapComma || gaps == 1<<(gapComma|gapSpace))
		return Result{nums[:n:n], []string{tookCount(size)}}, ok
	}
	n, gaps := digitRuns(s, nums)
	r.Nums = nums[:n:n]
	const (
		tight  = 1 << gapComma
		spaced = 1 << (gapComma | gapSpace)
		line   = 1 << gapLine
	)
	switch {
	case n == 0:
	case gaps&tight != 0 && gaps != tight && hasGroups(s):
	case closed, gaps&^(tight|spaced|1<<gapSpace) == 0:
		return r, true
	case !named && gaps == 1<<gapTab && !strings.Contains(s, "\t\t"):
		return r, true
	case !named && gaps == line:
		if size == n-1 {
			r.Notes = []string{keptCount(size)}
		}
		return r, true
	}
	return Result{}, false
}

// digitRuns stores the values of s, which starts with a digit, until nums is
// full. It returns their number, or 0 if s is not plain, and a set with a bit
// for each kind of gap. An empty line counts as gapLine|gapSpace.
func digitRuns(s string, nums []int) (n int, gaps uint) {
	for i := 0; n < len(nums); n++ {
		v := int(s[i] - '0')
		if v > 9 {
			return 0, 0
		}
		for i++; i < len(s) && s[i]-'0' <= 9; i++ {
			if v == 0 || v >= math.MaxInt/10 {
				return 0, 0
			}
			v = v*10 + int(s[i]-'0')
		}
		nums[n] = v
		var gap uint
		end := i
		for ; i < len(s) && s[i] < '0'; i++ {
			switch c := s[i]; {
			case c == ',' && gap&gapComma == 0:
				gap |= gapComma
			case c == ' ', c == '\n' && gap&gapLine != 0:
				gap |= gapSpace
			case c == '\n':
				gap |= gapLine
			case c == '\t':
				gap |= gapTab
			case c != '\r' || i+1 == len(s) || s[i+1] != '\n':
				return 0, 0
			}
		}
		if i == len(s) {
			if gap&^gapComma != 0 {
				return 0, 0
			}
			return n + 1, gaps | gap<<1 // a final comma counts as a gap
		}
		if gaps |= 1 << gap; gap == 0 {
			return 0, 0
		}
		more, next := run(s, end, s[end:i], nums[n+1:], len(nums))
		if more > 0 {
			n, i = n+more, next+i-end
		}
	}
	return n, gaps
}

// hasGroups reports whether every comma in s that touches a digit may separate thousands.
func hasGroups(s string) bool {
	for i := 1; i+1 < len(s); i++ {
		if s[i] == ',' && isDigit(s[i-1]) && isDigit(s[i+1]) && !isGroup(s, i) {
			return false
		}
	}
	return true
}
