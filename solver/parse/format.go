package parse

import (
	"strconv"
	"strings"
)

// Format returns nums as "[2, 3, 1]", which [Text] reads back unchanged if no
// value is negative and there are at most [MaxCells].
func Format(nums []int) string {
	size := 2
	for _, v := range nums {
		for size += 3; v > 9; v /= 10 {
			size++
		}
	}
	var b strings.Builder
	b.Grow(size)
	var chunk [4096]byte
	part := append(chunk[:0], '[')
	for i, v := range nums {
		if i > 0 {
			part = append(part, ',', ' ')
		}
		if uint(v) <= 9 {
			part = append(part, '0'+byte(v))
		} else {
			part = strconv.AppendInt(part, int64(v), 10)
		}
		if len(part) > len(chunk)-32 {
			b.Write(part)
			part = part[:0]
		}
	}
	b.Write(append(part, ']'))
	return b.String()
}
