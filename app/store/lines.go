package store

import (
	"cmp"
	"strings"
)

// ReadLines returns the items of a record that has one on each line, without spaces.
// If any line cannot be decoded, the whole record counts as unreadable.
func ReadLines[T any](r *Record, decode func(line string) (T, bool)) (items []T) {
	r.Read(func(body string) bool {
		for _, line := range strings.Fields(body) {
			item, ok := decode(line)
			if !ok {
				items = nil
				return false
			}
			items = append(items, item)
		}
		return true
	})
	return items
}

// WriteLines stores items for [ReadLines].
func WriteLines[T any](r *Record, items []T, encode func(T) string) {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = encode(item)
	}
	r.Write(cmp.Or(strings.Join(lines, "\n"), "\n")) // a body cannot be empty
}
