package model

import "strconv"

// A Caution says how much to restore after the app has crashed.
type Caution uint8

// The degrees of caution.
const (
	RestoreAll     Caution = iota
	RestoreArray           // the place that the user was at may be the cause
	RestoreNothing         // the array may be
)

// Open starts the app where it was left, and then follows the page's hash.
type Open struct {
	Hash    string
	Caution Caution
}

func (o Open) apply(m *Model) {
	asked := parseLink(o.Hash)
	left := parseLink("")
	if !asked.embed {
		left = m.restore(o.Caution)
	}
	if o.Hash == "" {
		asked = left
	}
	switch o.Caution {
	case RestoreArray:
		fresh := parseLink("")
		fresh.array, fresh.embed = asked.array, asked.embed
		asked = fresh
		m.warn("Jump Game stopped unexpectedly. Your array is back.")
	case RestoreNothing:
		asked = parseLink("")
		m.warn("Jump Game stopped twice, so it has started afresh. Your stored array stays until you edit this one.")
	}
	m.store.saved.revision = m.Array.revision
	m.follow(asked)
}

// restore takes the stored array and settings, and returns the stored place.
func (m *Model) restore(caution Caution) link {
	m.store.storage, m.store.spared = m.env.Storage, map[record]bool{}
	if m.env.Storage == nil {
		m.warn("This browser blocks site data, so your work will not be here next time. Links still work.")
	}
	left := parseLink("")
	m.read(sessionRecord, func(body string) bool {
		l := parseLink(body)
		if len(l.problems) == 0 {
			left = l
		}
		return len(l.problems) == 0
	})
	m.read(arrayRecord, func(body string) bool {
		l := parseLink(body)
		if l.array != nil && caution != RestoreNothing {
			m.load(*l.array)
			m.Array.undo = nil
		}
		return l.array != nil
	})
	m.read(progressRecord, m.Trainer.Progress.decode)
	m.read(draftRecord, m.Checker.decode)
	m.store.saved.draft = m.Checker.Draft
	m.Language, m.Player.Speed, m.PlainKeys = left.language, left.speed, left.plainKeys
	return left
}

// Persist stores whatever has changed since the last time.
type Persist struct{}

func (Persist) apply(m *Model) {
	if m.Embedded || m.store.storage == nil {
		return
	}
	saved := &m.store.saved
	if saved.draft != m.Checker.Draft {
		saved.draft = m.Checker.Draft
		m.write(draftRecord, draftPrefix+saved.draft)
	}
	if m.Tour != nil {
		return // its arrays are not the user's
	}
	if saved.revision != m.Array.revision {
		saved.revision = m.Array.revision
		m.write(arrayRecord, encodeArray(m.Array.nums, m.Array.recipe))
	}
	session := m.placeLink() + "&lang=" + m.Language.ID() + "&speed=" + strconv.FormatFloat(speeds[m.Player.Speed], 'f', -1, 64)
	if !m.PlainKeys {
		session += "&keys=0"
	}
	if saved.session != session {
		saved.session = session
		m.write(sessionRecord, session)
	}
}
