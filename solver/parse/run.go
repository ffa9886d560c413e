package parse

import (
	"math"
	"math/bits"
	"strings"
)

// isPlainGap reports whether gap is white space and at most one comma.
//
//go:noinline
func isPlainGap(gap string) bool {
	rest := strings.Trim(gap, " \t\r\n")
	return gap != "" && (rest == "" || rest == ",")
}

// run reads at most limit values from s[at:] that each have the gap before and
// after them, and stores them unless nums is nil. It returns their number and
// the end of the last. This is the loop that a long list spends its time in.
func run(s string, at int, gap string, nums []int, limit int) (n, end int) {
	// A browser optimizes a function between calls, not during one.
	const batch = 4096
	if nums != nil {
		limit = min(limit, len(nums))
	}
	var scratch [64]int
	for n < limit && strings.HasPrefix(s[at:], gap) {
		room := scratch[:min(len(scratch), limit-n)]
		if nums != nil {
			room = nums[n:min(n+batch, limit)]
		}
		got, next := runBatch(s, at+len(gap), gap, room)
		if n, at = n+got, next-len(gap); got < len(room) {
			break
		}
	}
	return n, at
}

// runBatch fills nums with values from s[i:] that each have the gap after
// them. It returns their number and the offset after the last gap.
func runBatch(s string, i int, gap string, nums []int) (n, next int) {
	const longestValue = 20
	width := len(gap)
	first, last := gap[0], gap[width-1]
	n = oneDigit(s[i:], gap, nums)
	for i += n * (1 + width); n < len(nums); n++ {
		if len(s)-i < longestValue+width {
			return n, i
		}
		v, digits := eightDigits(s[i : i+8])
		j := i + digits
		for ; digits == 8 && isDigit(s[j]); j++ {
			if v >= math.MaxInt/10 || j-i == longestValue-1 {
				return n, i
			}
			v = v*10 + int(s[j]-'0')
		}
		if digits == 0 || s[j] != first || digits > 1 && s[i] == '0' {
			return n, i
		}
		if s[j+width-1] != last || width > 2 && s[j:j+width] != gap {
			return n, i
		}
		nums[n], i = v, j+width
	}
	return len(nums), i
}

// oneDigit is [runBatch] for values below 10 and a gap of one or two bytes. It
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

// eightDigits returns the value and the number of the digits that start s,
// which has eight bytes. It works on all eight at once, without a branch.
func eightDigits(s string) (v, n int) {
	const each = 0x0101010101010101
	_ = s[7]
	w := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	w ^= '0' * each
	n = bits.TrailingZeros64((w|(w+6*each))&(0xF0*each)) / 8
	// Shift out what follows the digits, then join them in twos, fours and eights.
	w <<= uint(64-8*n) % 64
	w = (w*10 + w>>8) & 0x00FF00FF00FF00FF
	w = (w*100 + w>>16) & 0x0000FFFF0000FFFF
	return int(uint32(w*10000 + w>>32)), n
}
