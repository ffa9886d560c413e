package model

import (
	"github.com/jumpgame/jumpgame/app/check"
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
		m.pending.Warn("Jump Game stopped twice, so it has started afresh. Your stored array stays until you edit this one.")
	}
	m.written.revision = m.Array.Revision()
	m.follow(link)
}

// restore takes the stored work and settings, and returns the stored session.
func (m *Model) restore(withArray bool) store.Link {
	m.Store.Open(m.env.Storage)
	if spec := m.Store.Array(); spec != nil && withArray {
		m.own = m.newWorkspace(*spec, m.Stage.Span())
		m.Workspace = m.own
	}
	if code, ok := m.Store.Draft(); ok {
		m.Check.Update(check.TypeCode(code))
	}
	m.written.draft = m.Check.Draft
	session := m.Store.Session()
	m.Language, m.Speed, m.CharacterKeys = session.Language, session.Speed, session.CharacterKeys
	return session
}

// written is what was last stored.
type written struct {
	revision int // of the array
	draft    string
	place    store.Place
	settings store.Settings
}

// Persist stores whatever has changed since the last time.
type Persist struct{}

func (Persist) apply(m *Model) {
	if m.Embedded {
		return
	}
	now := written{m.own.Array.Revision(), m.Check.Draft, m.own.place(), store.Settings{Language: m.Language, Speed: m.own.Speed, CharacterKeys: m.CharacterKeys}}
	if now.draft != m.written.draft {
		m.Store.SetDraft(now.draft)
	}
	if now.revision != m.written.revision {
		m.Store.SetArray(m.own.Array.Spec())
	}
	if now.place != m.written.place || now.settings != m.written.settings {
		m.Store.SetSession(now.place, now.settings)
	}
	m.written = now
}
