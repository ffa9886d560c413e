package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/store"
)

// Start starts the app where it was left, and then follows the page's hash.
type Start struct {
	Hash string

	// Crashes is how many starts in a row have crashed. After one the place is
	// not restored, since it may be the cause, and after two nor is the array.
	Crashes int
}

func (s Start) apply(m *Model) {
	link, defaults := store.ParseLink(s.Hash), store.ParseLink("")
	if !link.Embed {
		if session := m.restore(s.Crashes < 2); s.Hash == "" {
			link = session
		}
	}
	switch {
	case s.Crashes == 1:
		link.Place, link.Problems = defaults.Place, nil
		m.pending.Warn("Jump Game stopped unexpectedly. Your array is back.")
	case s.Crashes > 1:
		link = defaults
		link.Array = new(firstExample())
		m.Array.Origin = array.Visited
		m.pending.Warn("Jump Game stopped twice, so it has started afresh. Your stored array is kept.")
	}
	m.follow(link)
}

func firstExample() array.Spec { return array.OfExample(lesson.Examples()[0]) }

// restore opens the store, takes the work and the settings from it, and returns
// the stored session.
func (m *Model) restore(withArray bool) store.Link {
	m.Store.Open(m.env.Storage, m.env.TabStorage)
	if withArray {
		spec, origin := m.storedArray()
		m.own = m.newWorkspace(spec, origin, m.Stage.Span())
		m.use(m.own)
	}
	toCheck{check.Sync{}}.apply(m)
	session := m.Store.Session()
	m.Language, m.Speed, m.CharacterKeys = session.Language, session.Speed, session.CharacterKeys
	m.written = written{array: m.own.arrayState(), place: session.Place, settings: session.Settings}
	return session
}

// storedArray returns the user's own array, which at first is an example.
func (m *Model) storedArray() (array.Spec, array.Origin) {
	if spec, origin := m.Store.Array(); spec != nil {
		return *spec, origin
	}
	return firstExample(), array.Given
}

// written is what was last stored.
type written struct {
	array    arrayState
	tab      tabState
	place    store.Place
	settings store.Settings
}

// A tabState changes with the array that a reload of this tab brings back.
type tabState struct {
	array    *array.Array
	revision int
}

// An arrayState changes whenever the array needs to be stored again.
type arrayState struct {
	revision int
	origin   array.Origin
}

func (w *Workspace) arrayState() arrayState { return arrayState{w.Array.Revision(), w.Array.Origin} }

// Persist stores whatever has changed since the last time. During a visit to a
// link's array, the user's own array and their place in it stay as they are.
type Persist struct {
	// All leaves no large write for later, and retries the writes that failed.
	All bool
}

func (p Persist) apply(m *Model) {
	if m.Embedded {
		return
	}
	a, shown, old := m.own.Array, m.home().Array, m.written
	now := written{m.own.arrayState(), tabState{shown, shown.Revision()}, m.placeOf(m.home()), store.Settings{Language: m.Language, Speed: m.own.Speed, CharacterKeys: m.CharacterKeys}}
	encoded := store.Encode(a.Spec())
	if now.array != old.array && a.Origin != array.Visited {
		m.Store.SetArray(encoded, a.Origin)
	}
	if now.tab != old.tab {
		if shown != a {
			encoded = store.Encode(shown.Spec())
		}
		m.Store.SetTabArray(encoded)
	}
	visiting := a.Origin == array.Visited || shown.Origin == array.Visited
	if visiting {
		now.place = m.Store.Session().Place
	}
	if !visiting && now.place != old.place || now.settings != old.settings || !m.Store.HasSession() {
		m.Store.SetSession(now.place, now.settings)
	}
	if m.written = now; p.All {
		m.keepPracticeArray()
		m.Store.FlushAll()
	} else if now.tab == old.tab { // encoding a long array was enough for one task
		m.Store.Flush()
	}
}

// Sync takes up the work that other tabs have stored.
type Sync struct{}

func (Sync) apply(m *Model) {
	m.Store.ReadProgress()
	m.Store.ReadPuzzles()
	toCheck{check.Sync{}}.apply(m)
}

// ReadRecent reads the recent arrays, before they are shown. It stores the array
// first, which may add to them.
type ReadRecent struct{}

func (ReadRecent) apply(m *Model) {
	Persist{}.apply(m)
	m.Store.ReadRecent()
}
