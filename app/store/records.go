package store

import (
	"net/url"
	"strconv"
)

// Session returns where the user was, with their settings.
func (s *Store) Session() Link {
	session := ParseLink("")
	s.read(&s.session, func(body string) bool {
		l := ParseLink(body)
		if len(l.Problems) == 0 {
			session = l
		}
		return len(l.Problems) == 0
	})
	return session
}

// HasSession reports whether a session has been read or written.
func (s *Store) HasSession() bool { return s.session.seen != "" || s.session.pending != "" }

// SetSession stores where the user is, with their settings.
func (s *Store) SetSession(p Place, settings Settings) {
	s.write(&s.session, p.Encode()+"&"+settings.encode())
}

// A Progress is the learner's record on generated puzzles.
type Progress struct{ Level, Tried, Solved int }

// Levels is the number of levels of difficulty.
const Levels = 5

// ReadProgress brings [Store.Progress] up to date.
func (s *Store) ReadProgress() { s.read(&s.progress, s.Progress.decode) }

// UpdateProgress changes the stored progress, which another tab may have added to.
func (s *Store) UpdateProgress(change func(*Progress)) {
	p := &s.Progress
	s.ReadProgress()
	change(p)
	s.write(&s.progress, "level="+strconv.Itoa(p.Level)+"&tried="+strconv.Itoa(p.Tried)+"&solved="+strconv.Itoa(p.Solved))
}

func (p *Progress) decode(body string) bool {
	values, err := url.ParseQuery(body)
	ok := err == nil
	number := func(key string) int {
		n, err := strconv.Atoi(values.Get(key))
		ok = ok && err == nil && n >= 0
		return n
	}
	read := Progress{number("level"), number("tried"), number("solved")}
	if ok = ok && read.Level >= 1 && read.Level <= Levels; ok {
		*p = read
	}
	return ok
}
