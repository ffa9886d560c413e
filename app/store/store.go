// Package store holds every format in which the user's work is kept: links,
// the records in the browser's storage, the recent arrays, and the saved arrays
// with their file.
package store

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
)

// Storage is one of the browser's stores. Other tabs may change it at any time.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) (ok bool)
	Remove(key string)
	Keys() []string
}

// version is the version of links and of the records, which have the same form.
// A link without v has version 1.
const (
	version       = "1"
	versionPrefix = "v=" + version + "&"
)

// A record is one stored value. A value that cannot be read, such as a newer
// version's, is never overwritten: the record moves to a fallback key instead.
type record struct {
	key      string
	storage  Storage // nil until the store is opened, or if the browser blocks it
	fallback bool
	seen     string // the stored value, as this tab last read or wrote it
	pending  string // the value that is still to be written, if any
	failed   bool   // the latest attempt to write it failed
}

// changed reports whether the stored value is another than this tab has seen.
func (r *record) changed() bool {
	if r.storage == nil {
		return false
	}
	value, _ := r.storage.Get(r.key)
	return value != r.seen
}

// A Store reads and writes the records. Until it is opened it stores nothing.
type Store struct {
	Progress Progress
	Puzzles  []Puzzle     // the latest first, as of [Store.ReadPuzzles]
	Recent   []array.Spec // the latest first, as of [Store.ReadRecent]

	session, array, progress, recent record
	puzzles, cards                   record
	draft, drafts                    record
	tabArray                         record // in the storage of this tab alone

	opened, warned bool
	out            *message.Outbox
}

// New returns a store that reports its problems to out.
func New(out *message.Outbox) *Store {
	return &Store{
		Progress: Progress{Level: 1}, out: out,
		session: record{key: "jumpgame.session"}, array: record{key: "jumpgame.array"},
		progress: record{key: "jumpgame.progress"}, draft: record{key: "jumpgame.draft"},
		puzzles: record{key: "jumpgame.puzzles"}, cards: record{key: "jumpgame.cards"},
		drafts: record{key: "jumpgame.drafts"},
		recent: record{key: "jumpgame.recent"}, tabArray: record{key: "jumpgame.tab"},
	}
}

// work returns the records whose loss the user must be told about.
func (s *Store) work() []*record {
	return []*record{&s.drafts, &s.draft, &s.progress, &s.puzzles, &s.cards, &s.session, &s.array, &s.tabArray}
}

// Open starts to use the storage that all tabs share, and this tab's own.
// Both are nil if the browser blocks site data.
func (s *Store) Open(shared, tab Storage) {
	for _, r := range s.work() {
		r.storage = shared
	}
	s.recent.storage, s.tabArray.storage, s.opened = shared, tab, true
	if shared == nil {
		s.out.Warn("This browser blocks site data, so your work will not be here next time. Links still work.")
	}
	s.ReadProgress()
	s.ReadPuzzles()
}

// Opened reports whether [Store.Open] has been called.
func (s *Store) Opened() bool { return s.opened }

// shared returns the storage that all tabs share, or nil.
func (s *Store) shared() Storage { return s.array.storage }

// read passes a record's body, if there is one, to decode, which reports
// whether it could read it.
func (s *Store) read(r *record, decode func(body string) bool) {
	if r.pending != "" {
		decode(r.pending[len(versionPrefix):])
		return
	}
	if r.storage == nil {
		return
	}
	try := func() (present, decoded bool) {
		r.seen, present = r.storage.Get(r.key)
		body, current := strings.CutPrefix(r.seen, versionPrefix)
		return present, current && decode(body)
	}
	if present, decoded := try(); !present || decoded || r.fallback {
		return
	}
	r.key, r.fallback = r.key+".v"+version, true
	if present, _ := try(); !present {
		s.out.Warn("Some stored data is damaged or from a newer version. It was left untouched.")
	}
}

// largeValue is the size in bytes from which writing a value takes noticeable time.
const largeValue = 200_000

// write stores a record. A large one waits for [Store.Flush].
func (s *Store) write(r *record, body string) {
	if r.pending = versionPrefix + body; len(r.pending) < largeValue {
		s.commit(r)
	}
}

// commit tries to write a record's pending value, and tells the user when
// writing starts or stops failing.
func (s *Store) commit(r *record) {
	if r.storage == nil {
		return
	}
	if r == &s.tabArray {
		r.storage.Remove(r.key) // after a failure, a reload must not find an older array
		r.failed = !r.storage.Set(r.key, r.pending)
	} else {
		r.failed = !s.setShared(r.key, r.pending)
	}
	if !r.failed {
		r.seen, r.pending = r.pending, ""
	}
	if failing := s.Failing(); failing != s.warned {
		if s.warned = failing; failing {
			s.out.Warn("This browser's storage is full, so your latest work is not saved. Share or export what you want to keep.")
		} else {
			s.out.Notify("Your work is saved again.")
		}
	}
}

// Flush writes one large value that is waiting, so as not to block the page.
func (s *Store) Flush() {
	if i := slices.IndexFunc(s.work(), (*record).waiting); i >= 0 {
		s.commit(s.work()[i])
	}
}

// FlushAll writes every value that is waiting, and retries those that failed.
func (s *Store) FlushAll() {
	for _, r := range s.work() {
		if r.pending != "" {
			s.commit(r)
		}
	}
}

func (r *record) waiting() bool { return r.pending != "" && r.storage != nil && !r.failed }

// Waiting reports whether there is work for [Store.Flush].
func (s *Store) Waiting() bool { return slices.ContainsFunc(s.work(), (*record).waiting) }

// Failing reports whether there is a write for [Store.FlushAll] to retry.
func (s *Store) Failing() bool {
	return slices.ContainsFunc(s.work(), func(r *record) bool { return r.failed })
}

// NotSaved says why the user's work is not stored, or returns "" if it is.
func (s *Store) NotSaved() string {
	switch {
	case s.opened && s.shared() == nil:
		return "Your work is not saved: this browser blocks site data."
	case s.Failing():
		return "Your work is not saved: this browser's storage is full."
	}
	return ""
}
