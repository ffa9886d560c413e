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

// arrays are the records of the user's own array.
type arrays struct {
	latest *store.Record // the own array of the tab that changed its own last
	tabOwn *store.Record // that of this tab
	long   *store.Record // the last array that this tab showed, of those too long for its address
	recent Recent

	own string // the body that this tab last stored or found as its own array
}

// Recent is where an array goes that the user made in another tab, before this tab's takes its place.
type Recent interface {
	Add(array.Spec)
	Supersede(encoded string)
}

func newArrays(s *store.Store, recent Recent) arrays {
	return arrays{
		latest: s.Record("jumpgame.array"), tabOwn: s.TabRecord("jumpgame.own"), long: s.TabRecord("jumpgame.tab"),
		recent: recent,
	}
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
func (a *arrays) LatestOwn() (array.Spec, array.Origin) {
	spec, body := readArray(a.latest)
	if spec == nil {
		spec, body = new(FirstArray()), link.EncodeArray(FirstArray())+givenSuffix
	}
	a.noteOwn(*spec, body)
	return *spec, originOf(body)
}

// TabOwn returns the own array that this tab had before a reload, or else does what LatestOwn does.
func (a *arrays) TabOwn() (array.Spec, array.Origin) {
	spec, body := readArray(a.tabOwn)
	if strings.HasPrefix(body, inLong) {
		spec, body = readArray(a.long)
		if !strings.HasSuffix(body, ownSuffix) {
			spec = nil
		}
	}
	if spec == nil {
		return a.LatestOwn()
	}
	a.own = strings.TrimSuffix(body, ownSuffix)
	a.latest.Assume(a.own)
	return *spec, originOf(a.own)
}

// LongArray returns this tab's latest array that was too long for the address, or nil.
func (a *arrays) LongArray() *array.Spec {
	spec, _ := readArray(a.long)
	return spec
}

// saveOwn stores this tab's own array. What the user has made in another tab goes to the recent ones first.
func (a *arrays) saveOwn(own array.Own) {
	encoded := link.EncodeArray(own.Spec)
	if a.latest.Changed() {
		other, body := readArray(a.latest)
		if other != nil && originOf(body) == array.Made && body != encoded {
			a.recent.Supersede(a.own)
			a.recent.Add(*other)
		}
	}
	if own.Origin == array.Given {
		encoded += givenSuffix
	}
	a.latest.Write(encoded)
	a.noteOwn(own.Spec, encoded)
}

// noteOwn keeps the own array, which has this body, for the tab's reload.
func (a *arrays) noteOwn(spec array.Spec, body string) {
	a.own = body
	if _, fits := link.ArrayPart(spec); fits {
		a.tabOwn.Write(body)
	} else {
		a.tabOwn.Write(inLong)
	}
}

// saveShown keeps an array for this tab's reload and its Back button, unless the address holds it.
func (a *arrays) saveShown(spec array.Spec, isOwn bool) {
	switch _, fits := link.ArrayPart(spec); {
	case fits:
		a.long.Cancel()
	case isOwn:
		a.long.Write(a.own + ownSuffix)
	default:
		a.long.Write(link.EncodeArray(spec))
	}
}
