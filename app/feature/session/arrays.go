package session

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
)

// Parts of the records' bodies.
const (
	givenSuffix = "&given=1" // the user did not make the array
	ownSuffix   = "&own=1"   // the long array is the tab's own
	inLong      = "tab=1"    // the tab's own array is the long one, which there may be no room to store twice
)

// Recent is where an array goes that the user made in another tab, before this tab's takes its place.
type Recent interface {
	Add(array.Spec)
	Supersede(encoded string)
}

// FirstArray returns the array that a first-time visitor finds.
func FirstArray() array.Spec { return array.OfExample(lesson.Examples()[0]) }

// readArray returns the array of a record and its body, or nil.
func readArray(r *store.Record) (spec *array.Spec, body string) {
	r.Read(func(stored string) bool {
		spec, body = link.Parse(stored).Array, stored
		return spec != nil || strings.HasPrefix(stored, inLong)
	})
	return spec, body
}

func originOf(body string) array.Origin {
	if strings.HasSuffix(body, givenSuffix) {
		return array.Given
	}
	return array.Made
}

// LatestOwn makes the array that any tab stored last this tab's own, and returns it.
func (s *Session) LatestOwn() (array.Spec, array.Origin) {
	spec, body := readArray(s.latest)
	if spec == nil {
		spec, body = new(FirstArray()), link.EncodeArray(FirstArray())+givenSuffix
	}
	s.noteOwn(*spec, body)
	return *spec, originOf(body)
}

// TabOwn returns the own array that this tab had before a reload, or else does what LatestOwn does.
func (s *Session) TabOwn() (array.Spec, array.Origin) {
	spec, body := readArray(s.tabOwn)
	if strings.HasPrefix(body, inLong) {
		spec, body = readArray(s.long)
		if !strings.HasSuffix(body, ownSuffix) {
			spec = nil
		}
	}
	if spec == nil {
		return s.LatestOwn()
	}
	s.own = strings.TrimSuffix(body, ownSuffix)
	s.latest.Assume(s.own)
	return *spec, originOf(s.own)
}

// LongArray returns this tab's latest array that was too long for the address, or nil.
func (s *Session) LongArray() *array.Spec {
	spec, _ := readArray(s.long)
	return spec
}

// saveOwn stores this tab's own array. What the user has made in another tab goes to the recent ones first.
func (s *Session) saveOwn(own array.Own) {
	encoded := link.EncodeArray(own.Spec)
	if s.latest.Changed() {
		other, body := readArray(s.latest)
		if other != nil && originOf(body) == array.Made && body != encoded {
			s.recent.Supersede(s.own)
			s.recent.Add(*other)
		}
	}
	if own.Origin == array.Given {
		encoded += givenSuffix
	}
	s.latest.Write(encoded)
	s.noteOwn(own.Spec, encoded)
}

// noteOwn keeps the own array, which has this body, for the tab's reload.
func (s *Session) noteOwn(spec array.Spec, body string) {
	s.own = body
	if _, fits := link.ArrayPart(spec); fits {
		s.tabOwn.Write(body)
	} else {
		s.tabOwn.Write(inLong)
	}
}

// saveShown keeps an array for this tab's reload and its Back button, unless the address holds it.
func (s *Session) saveShown(spec array.Spec, isOwn bool) {
	switch _, fits := link.ArrayPart(spec); {
	case fits:
		s.long.Cancel()
	case isOwn:
		s.long.Write(s.own + ownSuffix)
	default:
		s.long.Write(link.EncodeArray(spec))
	}
}
