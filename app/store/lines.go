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

// MaxSpareBytes is the size of the longest [SpareList].
const MaxSpareBytes = 500_000

// A SpareList is a record of lines without spaces that the user can do without. When the
// storage is full it drops lines, from the end, to make room for the other records.
type SpareList struct{ record Record }

// SpareList returns the store's one spare list.
func (s *Store) SpareList(key string) *SpareList {
	s.spare = &SpareList{Record{store: s, key: key}}
	return s.spare
}

// Lines returns the lines.
func (l *SpareList) Lines() (lines []string) {
	l.record.Read(func(body string) bool {
		lines = strings.Fields(body)
		return true
	})
	return lines
}

// Set stores as many of the lines as there is room for.
func (l *SpareList) Set(lines []string) {
	r := &l.record
	if r.storage() == nil {
		r.pending = strings.Join(lines, "\n")
		return
	}
	for ; len(lines) > 0; lines = lines[:len(lines)-1] {
		body := strings.Join(lines, "\n")
		if len(body) > MaxSpareBytes {
			continue
		}
		stored := r.storage().Set(r.key, versionPrefix+body)
		if stored {
			return
		}
	}
	r.storage().Remove(r.key)
}
