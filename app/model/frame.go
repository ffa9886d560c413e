package model

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// A View is one of the app's tabs.
type View uint8

// The views.
const (
	Watch View = iota
	Compare
	Practice
	Check
)

var viewIDs = [...]string{"watch", "compare", "practice", "check"}

// Views returns the views, in the order of their tabs.
func Views() []View { return []View{Watch, Compare, Practice, Check} }

// String returns the view's name on its tab.
func (v View) String() string { return [...]string{"Watch", "Compare", "Practice", "Check code"}[v] }

// SetView switches to a view.
type SetView View

func (v SetView) apply(m *Model) {
	if m.View == View(v) {
		return
	}
	if m.View == Watch {
		m.bookmark = bookmark{m.Lesson, m.Array.revision, m.Player.Target()}
	}
	m.View, m.Selected, m.gesture, m.hovered = View(v), -1, gesture{}, -1
	m.Camera.moveTo(0)
	m.restart()
	if b := m.bookmark; m.View == Watch && b.lesson == m.Lesson && b.revision == m.Array.revision {
		m.arriveAt(b.step)
	}
	m.emit(ShowTop)
}

// A bookmark is where Watch was left. It holds while the approach and the
// array stay the same.
type bookmark struct {
	lesson         *lesson.Lesson
	revision, step int
}

// ID returns the view's name in links.
func (v View) ID() string { return viewIDs[v] }

// A Popup is a menu or a dialog. At most one is open.
type Popup uint8

// The popups.
const (
	NoPopup Popup = iota
	ExamplesMenu
	RandomMenu
	ShareMenu
	ExportMenu
	MoreMenu
	ShortcutsDialog
	SavedDialog
)

// Modal reports whether p is a dialog.
func (p Popup) Modal() bool { return p >= ShortcutsDialog }

// Toggle opens a popup, or closes it if it is open. Toggle(NoPopup) closes any.
type Toggle Popup

func (t Toggle) apply(m *Model) {
	if m.Popup == Popup(t) {
		t = Toggle(NoPopup)
	}
	m.Popup = Popup(t)
	if m.Popup == ShareMenu {
		CopyLink{}.apply(m)
	}
	if m.Popup == SavedDialog {
		m.lookAfresh()
	}
}

// A Notice is a message that floats above the page. The zero Notice is none.
type Notice struct {
	Serial  int // tells one notice from the next
	Text    string
	Lasting bool // it stays until it is dismissed
}

// confirm shows a notice that goes away by itself.
func (m *Model) confirm(s string) { m.Notice = Notice{Serial: m.Notice.Serial + 1, Text: s} }

// warn shows a notice that stays.
func (m *Model) warn(text string) {
	m.confirm(text)
	m.Notice.Lasting = true
}

// Dismiss removes the notice with this serial, if it is still shown.
type Dismiss int

func (d Dismiss) apply(m *Model) {
	if m.Notice.Serial == int(d) {
		m.Notice = Notice{Serial: int(d)}
	}
}

// SetLanguage picks the language of the code listing.
type SetLanguage listing.Language

func (l SetLanguage) apply(m *Model) { m.Language = listing.Language(l) }

// CopyListing copies the code listing.
type CopyListing struct{}

func (CopyListing) apply(m *Model) {
	m.emit(Copy{listing.For(m.Lesson.ID, m.Language).Text(), "the " + m.Language.String() + " code"})
}
