package store

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
)

// The recent arrays are one record with a line for each, the latest first.
const (
	recentArrays = 8
	recentBytes  = 500_000
)

func (s *Store) recentLines() (lines []string) {
	s.read(&s.recent, func(body string) bool {
		lines = strings.Fields(body)
		return true
	})
	return lines
}

// setRecentLines stores as many of the lines as there is room for.
func (s *Store) setRecentLines(lines []string) {
	r := &s.recent
	for ; ; lines = lines[:len(lines)-1] {
		value := versionPrefix + strings.Join(lines, "\n")
		if r.storage == nil {
			r.pending = value // they last as long as the page
			return
		}
		if len(lines) == 0 {
			r.storage.Remove(r.key)
			return
		}
		if len(value) <= recentBytes && r.storage.Set(r.key, value) {
			return
		}
	}
}

// ReadRecent brings [Store.Recent] up to date.
func (s *Store) ReadRecent() {
	s.Recent = nil
	for _, line := range s.recentLines() {
		if spec := ParseLink(line).Array; spec != nil {
			s.Recent = append(s.Recent, *spec)
		}
	}
}

// RecentEntry returns the line that stands for an array among the recent ones,
// or "" if the array is too long for them.
func RecentEntry(spec array.Spec) string {
	if 2*len(spec.Nums) < recentBytes {
		if line := EncodeArray(spec); len(versionPrefix)+len(line) <= recentBytes {
			return line
		}
	}
	return ""
}

// AddRecent puts the [RecentEntry] of an array that was replaced at the top of the list.
func (s *Store) AddRecent(line string) {
	switch line {
	case "":
		s.out.Notify("The array before this one is too long for the Recent list.")
	case EncodeArray(array.Spec{}): // there is nothing in it to lose
	default:
		others := slices.DeleteFunc(s.recentLines(), func(other string) bool { return other == line })
		s.setRecentLines(slices.Insert(others[:min(len(others), recentArrays-1)], 0, line))
	}
}

// setShared writes to the storage that all tabs share. If that is full, the
// recent arrays give way, the oldest first.
func (s *Store) setShared(key, value string) bool {
	if s.shared().Set(key, value) {
		return true
	}
	lines := s.recentLines()
	if len(lines) == 0 {
		return false
	}
	s.setRecentLines(nil)
	defer s.setRecentLines(lines)
	return s.shared().Set(key, value)
}
