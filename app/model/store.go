package model

import (
	"strconv"
	"strings"
)

// Storage is the browser's local storage. Other tabs change it at any time.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) (ok bool)
	Remove(key string)
	Keys() []string
}

// A record is one stored value. Each begins with its format's version.
type record string

const (
	sessionRecord  record = "jumpgame.session" // where the user was, and the settings
	arrayRecord    record = "jumpgame.array"   // apart, since it can be large
	progressRecord record = "jumpgame.progress"
	draftRecord    record = "jumpgame.draft"
)

var versionPrefix = "v=" + strconv.Itoa(linkVersion) + "&"

// A store reads and writes records. A record that it cannot read, such as a
// newer version's, is never overwritten: the store uses a spare key instead.
type store struct {
	storage Storage
	spared  map[record]bool
	saved   struct {
		session, draft string
		revision       int
	}
	warned bool // the user knows that writing fails
}

func (s *store) key(r record) string {
	if s.spared[r] {
		return string(r) + ".v" + strconv.Itoa(linkVersion)
	}
	return string(r)
}

// read hands a record, if there is one, to take, which reports whether it
// could read it.
func (m *Model) read(r record, take func(body string) bool) {
	s := &m.store
	if s.storage == nil {
		return
	}
	try := func() (present, taken bool) {
		value, present := s.storage.Get(s.key(r))
		body, current := strings.CutPrefix(value, versionPrefix)
		return present, current && take(body)
	}
	if present, taken := try(); !present || taken || s.spared[r] {
		return
	}
	s.spared[r] = true
	if present, _ := try(); !present {
		m.warn("Some stored data is damaged or from a newer version. It was left untouched.")
	}
}

// write stores a record, and tells the user the first time that it cannot.
func (m *Model) write(r record, body string) {
	s := &m.store
	if s.storage != nil && !s.storage.Set(s.key(r), versionPrefix+body) && !s.warned {
		s.warned = true
		m.warn("This browser's storage is full, so your work will not be here next time. Share or save what you want to keep.")
	}
}
