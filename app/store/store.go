// Package store holds every format in which the user's work is kept: links,
// the records in the browser's storage, and the saved arrays with their file.
package store

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/message"
)

// Storage is the browser's local storage. Other tabs change it at any time.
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
	fallback bool
}

// A Store reads and writes the records. Until it is opened it stores nothing.
type Store struct {
	Progress Progress

	storage                         Storage
	session, array, progress, draft record
	warned                          bool // the user has been told that writing fails
	out                             *message.Outbox
}

// New returns a store that reports its problems to out.
func New(out *message.Outbox) *Store {
	return &Store{
		Progress: Progress{Level: 1}, out: out,
		session: record{key: "jumpgame.session"}, array: record{key: "jumpgame.array"},
		progress: record{key: "jumpgame.progress"}, draft: record{key: "jumpgame.draft"},
	}
}

// Open starts to use the storage, which is nil if the browser blocks it.
func (s *Store) Open(storage Storage) {
	if s.storage = storage; storage == nil {
		s.out.Warn("This browser blocks site data, so your work will not be here next time. Links still work.")
	}
	s.read(&s.progress, s.Progress.decode)
}

// read passes a record's body, if there is one, to decode, which reports
// whether it could read it.
func (s *Store) read(r *record, decode func(body string) bool) {
	if s.storage == nil {
		return
	}
	try := func() (present, decoded bool) {
		value, present := s.storage.Get(r.key)
		body, current := strings.CutPrefix(value, versionPrefix)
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

// write stores a record, and tells the user the first time that it cannot.
func (s *Store) write(r *record, body string) {
	if s.storage != nil && !s.storage.Set(r.key, versionPrefix+body) && !s.warned {
		s.warned = true
		s.out.Warn("This browser's storage is full, so your work will not be here next time. Share or save what you want to keep.")
	}
}
