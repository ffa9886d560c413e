package store

import (
	"strings"
	"sync"

	"github.com/jumpgame/jumpgame/app/array"
)

// givenSuffix ends the record of an array that the user did not make.
const givenSuffix = "&given=1"

// Array returns the user's own array and where it came from, or nil if none is stored.
func (s *Store) Array() (spec *array.Spec, origin array.Origin) {
	s.read(&s.array, func(body string) bool {
		if spec = ParseLink(body).Array; strings.HasSuffix(body, givenSuffix) {
			origin = array.Given
		}
		return spec != nil
	})
	return spec, origin
}

// An Encoded is an array that is written out at most once, however many records take it.
type Encoded struct {
	spec array.Spec
	body func() string
}

// Encode returns an array to store.
func Encode(spec array.Spec) Encoded {
	return Encoded{spec, sync.OnceValue(func() string { return EncodeArray(spec) })}
}

// SetArray stores the user's own array. If the stored one is not an earlier state
// of it, and the user made that one, it goes to the recent arrays.
func (s *Store) SetArray(a Encoded, origin array.Origin) {
	body := a.body()
	if s.array.pending == "" && s.array.changed() {
		if old, oldOrigin := s.Array(); old != nil && oldOrigin == array.Made && s.array.seen != versionPrefix+body {
			s.AddRecent(RecentEntry(*old))
		}
	}
	if origin == array.Given {
		body += givenSuffix
	}
	s.write(&s.array, body)
}

// Visit notes that this tab shows the array of a link, and returns its origin:
// that of the stored array if it is the same, and otherwise [array.Visited].
func (s *Store) Visit(spec array.Spec) array.Origin {
	if s.array.pending != "" || s.shared() != nil {
		stored := s.array.pending
		if stored == "" {
			stored, _ = s.shared().Get(s.array.key)
		}
		if value, given := strings.CutSuffix(stored, givenSuffix); value == versionPrefix+EncodeArray(spec) {
			if s.array.seen = stored; given {
				return array.Given
			}
			return array.Made
		}
	}
	s.array.seen = ""
	return array.Visited
}

// TabArray returns this tab's latest array that was too long for the address, or nil.
func (s *Store) TabArray() (spec *array.Spec) {
	s.read(&s.tabArray, func(body string) bool {
		spec = ParseLink(body).Array
		return spec != nil
	})
	return spec
}

// SetTabArray keeps an array for this tab's reload and its Back button, unless the address holds it.
func (s *Store) SetTabArray(a Encoded) {
	r := &s.tabArray
	if _, fits := LinkTo(a.spec); !fits {
		s.write(r, a.body())
	} else {
		r.pending, r.failed = "", false
	}
}
