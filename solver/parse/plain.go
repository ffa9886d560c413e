package parse

import (
	"math"
	"strings"
)

// plain reads the commonest large text in one pass and with one allocation:
// decimal values with the same gap between them, perhaps in square brackets
// and after "name =". It reports false for any other text.
func plain(text string) (r Result, ok bool) {
	s := strings.Trim(strings.TrimPrefix(text, "\ufeff"), " \r\n")
	rest, named := strings.CutPrefix(strings.TrimLeft(s, "abcdefghijklmnopqrstuvwxyzAN "), "=")
	named = named && isLetter(s[0])
	if named {
		s = strings.TrimLeft(rest, " ")
	}
	closed := len(s) > 2 && s[0] == '[' && s[len(s)-1] == ']'
	if closed {
		s = strings.TrimSuffix(strings.Trim(s[1:len(s)-1], " \t\r\n"), ",")
	}
	head := skipDigits(s, 0)
	gap := s[head : len(s)-len(strings.TrimLeft(s[head:], ", \t\r\n"))]
	switch mark := strings.Trim(gap, " \t\r\n"); {
	case head == 0, gap == "", named && !closed, !isDigit(s[len(s)-1]):
		return r, false
	case closed && (mark == "" || mark == ","):
	case !oneOf(gap, []string{",", ", ", " ", "\t", "\n", "\r\n"}):
		return r, false
	}
	nums := make([]int, min(len(s)/(len(gap)+1), MaxCells-1)+1)
	n := 0
	for s != "" {
		// A browser optimizes a function between calls, not during one.
		const batch = 4096
		got, used := plainValues(s, gap, nums[n:min(n+batch, len(nums))])
		if got == 0 {
			return r, false
		}
		n, s = n+got, s[used:]
	}
	r.Nums = nums[:n:n]
	if !closed && gap[0] != ',' {
		r.Notes = keptCount(r.Nums)
	}
	return r, true
}

// plainValues fills nums with values from s that each have the gap or the end
// after them. It returns how many values and bytes it read, or 0 if s is not plain.
func plainValues(s, gap string, nums []int) (n, i int) {
	first, last, width := gap[0], gap[len(gap)-1], len(gap)
	n = oneDigit(s, gap, nums)
	i = n * (1 + width)
	for ; n < len(nums); n++ {
		v := int(s[i] - '0')
		if v > 9 {
			return 0, 0
		}
		for i++; i < len(s) && s[i] != first; i++ {
			if !isDigit(s[i]) || v == 0 || v >= math.MaxInt/10 {
				return 0, 0
			}
			v = v*10 + int(s[i]-'0')
		}
		nums[n] = v
		if i+width >= len(s) {
			return n + 1, i
		}
		i += width
		if s[i-1] != last || width > 2 && s[i-width:i] != gap {
			return 0, 0
		}
	}
	return n, i
}

// oneDigit is [plainValues] for values below 10 and a gap of one or two bytes. It
// takes four values to a branch, because branches are slow in WebAssembly.
func oneDigit(s, gap string, nums []int) (n int) {
	if len(gap) > 2 {
		return 0
	}
	x, y, wide := uint(gap[0]), uint(gap[len(gap)-1]), len(gap) == 2
	for ; len(s) > 12 && len(nums) >= 4; n += 4 {
		var a, b, c, d, wrong uint
		if wide {
			a, b, c, d = uint(s[0]), uint(s[3]), uint(s[6]), uint(s[9])
			wrong = (uint(s[1]) ^ x) | (uint(s[4]) ^ x) | (uint(s[7]) ^ x) | (uint(s[10]) ^ x) |
				(uint(s[2]) ^ y) | (uint(s[5]) ^ y) | (uint(s[8]) ^ y) | (uint(s[11]) ^ y)
			s = s[12:]
		} else {
			a, b, c, d = uint(s[0]), uint(s[2]), uint(s[4]), uint(s[6])
			wrong = (uint(s[1]) ^ x) | (uint(s[3]) ^ x) | (uint(s[5]) ^ x) | (uint(s[7]) ^ x)
			s = s[8:]
		}
		// Of all bytes, only a digit is now below 10, and so below 16 with 6 added.
		a, b, c, d = a^'0', b^'0', c^'0', d^'0'
		if wrong|((a+6)|(b+6)|(c+6)|(d+6))>>4 != 0 {
			break
		}
		nums[0], nums[1], nums[2], nums[3] = int(a), int(b), int(c), int(d)
		nums = nums[4:]
	}
	return n
}
