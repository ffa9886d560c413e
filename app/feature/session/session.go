// Package session stores what the app reopens with: the user's own array, their place
// and their settings.
package session

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Session holds the records.
type Session struct {
	place  *store.Record
	latest *store.Record // the own array of whichever tab changed its array last
	tabOwn *store.Record // the own array of this tab
	long   *store.Record // the last array that this tab showed, of those too long for its address
	recent Recent

	own   string // the body that this tab last stored or found as its own array
	saved snapshot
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
}

func (s State) snapshot() snapshot { return snapshot{s, s.Own.Own().Revision, s.Shown.Revision()} }

// New returns the session in a store.
func New(s *store.Store, recent Recent) *Session {
	return &Session{
		latest: s.Record("jumpgame.array"), tabOwn: s.TabRecord("jumpgame.own"), long: s.TabRecord("jumpgame.tab"),
		place: s.Record("jumpgame.session"), recent: recent,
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
	stored.BadOptions = nil // they have their defaults, and the user has followed no link to report on
	chosen := stored.Lesson.In(stored.Problem) != lesson.Default().In(stored.Problem)
	stored.FirstScreen = stored.View == link.Watch && stored.Step == 0 && !chosen
	return stored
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
	if now.ownRevision != old.ownRevision {
		s.saveOwn(now.Own.Own())
	}
	arrayChanged = now.Shown != old.Shown || now.shownRevision != old.shownRevision
	if arrayChanged && !now.Shown.Visiting().Brief() {
		s.saveShown(now.Shown.Spec(), now.Shown == now.Own && !now.Own.OpenedByLink())
	}
	visiting := now.Own.OpenedByLink() || now.Shown.OpenedByLink()
	if visiting {
		s.saved.Place = s.Link().Place
	} else if now.Shown.Visiting().Brief() {
		s.saved.Step = 0 // the step belongs to the guest, and not to the user's own array
	}
	if !visiting && s.saved.Place != old.Place || now.Settings != old.Settings || !s.place.Known() {
		s.place.Write(s.saved.Place.Encode() + "&" + now.Settings.Encode())
	}
	return arrayChanged
}
