// Package session stores what the app reopens with: the user's own array, their place
// and their settings.
package session

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
)

// givenSuffix ends the record of an array that the user did not make.
const givenSuffix = "&given=1"

// A Session holds the records.
type Session struct {
	place, array, tabArray *store.Record
	recent                 Recent
	saved                  snapshot

	own         string            // the body that this tab last stored or found as its own array; "" during a visit
	beforeVisit map[string]string // for each visited array, the body that was stored when its visit began
}

// Recent is where an array goes that the user made in another tab, before this tab's takes its place.
type Recent interface {
	Add(array.Spec)
	Supersede(encoded string)
}

// A State is how the app stands.
type State struct {
	Own, Shown *array.Array
	link.Place
	link.Settings
}

// A snapshot changes whenever a state needs to be stored again.
type snapshot struct {
	State
	ownRevision, shownRevision int
	origin                     array.Origin
}

func (s State) snapshot() snapshot {
	return snapshot{s, s.Own.Revision(), s.Shown.Revision(), s.Own.Origin}
}

// New returns the session in a store.
func New(s *store.Store, recent Recent) *Session {
	return &Session{
		place: s.Record("jumpgame.session"), array: s.Record("jumpgame.array"),
		tabArray: s.TabRecord("jumpgame.tab"), recent: recent, beforeVisit: map[string]string{},
	}
}

// Link returns where the user was, with their settings. Watch has its code only for a user who was
// within a run, or had chosen an approach.
func (s *Session) Link() link.Link {
	stored := link.Parse("")
	s.place.Read(func(body string) bool {
		l := link.Parse(body)
		if len(l.Errors) == 0 {
			stored = l
		}
		return len(l.Errors) == 0
	})
	chosen := stored.Lesson.In(stored.Problem) != lesson.Default().In(stored.Problem)
	stored.FirstScreen = stored.View == link.Watch && stored.Step == 0 && !chosen
	return stored
}

// FirstArray returns the array that a first-time visitor finds.
func FirstArray() array.Spec { return array.OfExample(lesson.Examples()[0]) }

// Array returns the user's own array, and where it came from.
func (s *Session) Array() (spec array.Spec, origin array.Origin) {
	spec, origin = FirstArray(), array.Given
	s.array.Read(func(body string) bool {
		stored := link.Parse(body).Array
		if stored != nil {
			spec, origin = *stored, originOf(body)
		}
		return stored != nil
	})
	return spec, origin
}

func originOf(body string) array.Origin {
	if strings.HasSuffix(body, givenSuffix) {
		return array.Given
	}
	return array.Made
}

// TabArray returns this tab's latest array that was too long for the address, or nil.
func (s *Session) TabArray() (spec *array.Spec) {
	s.tabArray.Read(func(body string) bool {
		spec = link.Parse(body).Array
		return spec != nil
	})
	return spec
}

// Visit notes that this tab shows the array of a link, and returns its origin:
// that of the user's own array if it is the same, and otherwise [array.Visited].
func (s *Session) Visit(spec array.Spec) array.Origin {
	stored, encoded := link.EncodeArray(FirstArray())+givenSuffix, link.EncodeArray(spec)
	s.array.Read(func(body string) bool {
		stored = body
		return true
	})
	if strings.TrimSuffix(stored, givenSuffix) == encoded {
		s.own = stored
		return originOf(stored)
	}
	s.array.Forget()
	s.own, s.beforeVisit[encoded] = "", stored
	return array.Visited
}

// Restored notes that a state is the stored one.
func (s *Session) Restored(state State) {
	s.saved = state.snapshot()
	s.saved.Shown = nil // this tab has not stored its own copy yet
}

// Save stores whatever has changed, and reports whether the shown array has. During a
// visit to a link's array, the user's own array and their place in it stay as they are.
func (s *Session) Save(state State) (arrayChanged bool) {
	now, old := state.snapshot(), s.saved
	s.saved = now
	encoded := "" // the shown array, which may be long, is written out only once
	if now.origin != array.Visited && (now.ownRevision != old.ownRevision || now.origin != old.origin) {
		body := s.saveOwn(now.Own)
		if now.Shown == now.Own {
			encoded = body
		}
	}
	if now.origin == array.Visited && s.own != "" {
		s.undoSave(now.Own)
	}
	arrayChanged = now.Shown != old.Shown || now.shownRevision != old.shownRevision
	if arrayChanged && !now.Shown.Visiting() {
		s.saveInTab(now.Shown.Spec(), encoded)
	}
	visiting := now.Own.HomeOrigin() == array.Visited || now.Shown.HomeOrigin() == array.Visited
	if visiting {
		s.saved.Place = s.Link().Place
	} else if now.Shown.Visiting() {
		s.saved.Step = 0 // which was a step through another array
	}
	if !visiting && s.saved.Place != old.Place || now.Settings != old.Settings || !s.place.Known() {
		s.place.Write(s.saved.Place.Encode() + "&" + now.Settings.Encode())
	}
	return arrayChanged
}

// saveOwn stores the user's own array, and returns it as a part of a link.
func (s *Session) saveOwn(a *array.Array) string {
	if s.array.Changed() {
		other, origin := s.Array()
		if origin == array.Made && !a.Is(other) {
			s.recent.Supersede(s.own)
			s.recent.Add(other)
		}
	}
	encoded := link.EncodeArray(a.Spec())
	s.own = encoded
	if a.Origin == array.Given {
		s.own += givenSuffix
	}
	s.array.Write(s.own)
	return encoded
}

// undoSave stores again what was stored before the visit to which undo has returned.
func (s *Session) undoSave(visited *array.Array) {
	if before := s.beforeVisit[link.EncodeArray(visited.Spec())]; before != "" && !s.array.Changed() {
		s.array.Write(before)
		s.array.Forget()
	}
	s.own = ""
}

// saveInTab keeps an array for this tab's reload and its Back button, unless the address holds it.
func (s *Session) saveInTab(spec array.Spec, encoded string) {
	switch _, fits := link.ArrayPart(spec); {
	case fits:
		s.tabArray.Cancel()
	case encoded == "":
		s.tabArray.Write(link.EncodeArray(spec))
	default:
		s.tabArray.Write(encoded)
	}
}
