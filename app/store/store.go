// Package store keeps versioned records in the browser's storage, and tells the
// user when that fails. What a record holds is up to the feature that owns it.
package store

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/message"
)

// Storage is one of the browser's stores. Other tabs may change it at any time.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) (ok bool)
	Remove(key string)
	Keys() []string
}

// Every value begins with its version.
const (
	version       = "1"
	versionPrefix = "v=" + version + "&"
)

// A Store holds the records. Until it is opened they last only as long as the page.
type Store struct {
	shared, tab Storage // nil until the store is opened, or if the browser blocks them
	records     []*Record
	spare       *SpareList

	opened, warned bool
	out            *message.Outbox
}

// New returns a store that reports its problems to out.
func New(out *message.Outbox) *Store { return &Store{out: out} }

// Open starts to use the storage that all tabs share, and this tab's own.
// Both are nil if the browser blocks site data.
func (s *Store) Open(shared, tab Storage) {
	s.shared, s.tab, s.opened = shared, tab, true
	if shared == nil {
		s.out.Warn("This browser blocks site data, so your work will not be here next time. Links still work.")
	}
}

// Opened reports whether [Store.Open] has been called.
func (s *Store) Opened() bool { return s.opened }

// Available reports whether there is storage that all tabs share.
func (s *Store) Available() bool { return s.shared != nil }

// Each calls f for each shared key with a prefix. The body is "" if the value has another version.
func (s *Store) Each(prefix string, f func(key, body string)) {
	for _, key := range s.shared.Keys() {
		if !strings.HasPrefix(key, prefix) {
			continue
		}
		value, _ := s.shared.Get(key)
		body, current := strings.CutPrefix(value, versionPrefix)
		if !current {
			body = ""
		}
		f(key, body)
	}
}

// Set writes to a shared key at once, and reports whether there was room. If the
// storage is full, the spare list is shortened to make room.
func (s *Store) Set(key, body string) bool {
	if s.shared.Set(key, versionPrefix+body) {
		return true
	}
	if s.spare == nil {
		return false
	}
	lines := s.spare.Lines()
	s.spare.Set(nil)
	defer s.spare.Set(lines)
	return s.shared.Set(key, versionPrefix+body)
}

// Remove deletes a shared key.
func (s *Store) Remove(key string) { s.shared.Remove(key) }

// Flush writes one large value that is waiting, so as not to block the page.
func (s *Store) Flush() {
	if i := slices.IndexFunc(s.records, (*Record).waiting); i >= 0 {
		s.records[i].commit()
	}
}

// FlushAll writes every value that is waiting, and retries those that failed.
func (s *Store) FlushAll() {
	for _, r := range s.records {
		r.commit()
	}
}

// Waiting reports whether there is work for [Store.Flush].
func (s *Store) Waiting() bool { return slices.ContainsFunc(s.records, (*Record).waiting) }

// Failing reports whether there is a write for [Store.FlushAll] to retry.
func (s *Store) Failing() bool {
	return slices.ContainsFunc(s.records, func(r *Record) bool { return r.failed })
}

// reportFailing tells the user when writing starts or stops failing.
func (s *Store) reportFailing() {
	switch failing := s.Failing(); {
	case failing && !s.warned:
		s.out.Warn("This browser's storage is full, so your latest work is not saved. " +
			"Share or export what you want to keep.")
	case !failing && s.warned:
		s.out.Notify("Your work is saved again.")
	}
	s.warned = s.Failing()
}

// NotSaved says why the user's work is not stored, or returns "" if it is.
func (s *Store) NotSaved() string {
	switch {
	case s.opened && s.shared == nil:
		return "Your work is not saved: this browser blocks site data."
	case s.Failing():
		return "Your work is not saved: this browser's storage is full."
	}
	return ""
}
