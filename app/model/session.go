package model

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/session"
	"github.com/jumpgame/jumpgame/app/link"
)

// Start starts the app where it was left, and then follows the page's hash.
type Start struct {
	Hash string

	// Crashes is how many starts in a row have crashed. After one the place is
	// not restored, since it may be the cause, and after two nor is the array.
	Crashes int
}

func (s Start) apply(m *Model) {
	l, defaults := link.Parse(s.Hash), link.Parse("")
	switch {
	case l.Embed:
	case s.Crashes > 1:
		m.restore(func() (array.Spec, array.Origin) { return session.FirstArray(), array.Given })
	case s.Hash == "":
		l = m.restore(m.session.LatestOwn)
	default:
		m.restore(m.session.TabOwn)
	}
	switch {
	case s.Crashes == 1:
		l.Place, l.Errors, l.BadOptions = defaults.Place, nil, nil
		m.messages.Warn("Jump Game stopped unexpectedly. Your array is back.")
	case s.Crashes > 1:
		l = defaults
		m.messages.Warn("Jump Game stopped twice, so it has started afresh. Your stored array is kept.")
	}
	m.follow(l)
}

// restore opens the store, takes the own array from find and the other work from the store, and
// returns where the user was. The shared array must be the one that is shown.
func (m *Model) restore(find func() (array.Spec, array.Origin)) link.Link {
	m.Store.Open(m.env.Storage, m.env.TabStorage)
	spec, origin := find()
	m.do(toEditor{editor.Load{Spec: spec, Origin: origin, Fresh: true}})
	m.do(Sync{})
	stored := m.session.Link()
	m.ownLanguage, m.Stage.Speed, m.CharacterKeys = stored.Language, stored.Speed, stored.CharacterKeys
	m.session.Restored(session.State{Own: m.Array, Shown: m.Array, Place: stored.Place, Settings: stored.Settings})
	return stored
}

// Persist stores whatever has changed since the last time.
type Persist struct {
	// All leaves no large write for later, and retries the writes that failed.
	All bool
}

func (p Persist) apply(m *Model) {
	if m.Embedded {
		return
	}
	page := m.views[m.View]
	arrayChanged := m.session.Save(session.State{
		Own: m.Watch.Array, Shown: page.Array, Place: m.place(page.Screen),
		Settings: link.Settings{Language: m.ownLanguage, Speed: m.Watch.Stage.Speed, CharacterKeys: m.CharacterKeys},
	})
	if p.All {
		m.views[link.Practice].Editor.KeepRecent() // that array is stored nowhere else
		m.Store.FlushAll()
	} else if !arrayChanged { // encoding a long array was enough for one task
		m.Store.Flush()
	}
}

// Sync takes up the work that other tabs have stored.
type Sync struct{}

func (Sync) apply(m *Model) {
	m.Practice.Update(practice.Sync{Shown: m.Screen == m.Practice})
	m.Check.Update(check.Sync{})
	if m.Screen == m.Check {
		m.Check.Update(check.SyncResult{})
	}
	m.Checklist.Update(checklist.Sync{})
}

// ReadRecent reads the recent arrays, before they are shown. It stores the array
// first, which may add to them.
type ReadRecent struct{}

func (ReadRecent) apply(m *Model) {
	m.do(Persist{})
	m.Recent.Read()
}
