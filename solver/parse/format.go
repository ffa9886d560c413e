package parse

import "strconv"

// Format returns nums as "[2, 3, 1]", which [Text] reads back unchanged.
func Format(nums []int) string {
	b := make([]byte, 0, 3*len(nums)+2)
	b = append(b, '[')
	for i, v := range nums {
		if i > 0 {
			b = append(b, ", "...)
		}
		b = strconv.AppendInt(b, int64(v), 10)
	}
	return string(append(b, ']'))
}
