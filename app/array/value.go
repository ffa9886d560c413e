package array

import (
	"strconv"
	"strings"
)

// ValueRule ends a sentence about text that [ParseValue] refuses.
const ValueRule = "a value is a whole number, 0 or more, below 2⁶³."

// ParseValue reads the value of one cell: digits, with or without spaces around them.
func ParseValue(s string) (v int, ok bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(s), 10, 63)
	return int(n), err == nil
}
