package model

// An Effect is something that only the browser can do.
type Effect interface{ effect() }

// Copy puts text on the clipboard. The browser answers with [Copied].
type Copy struct{ Text, What string }

// Download offers a file.
type Download struct {
	Name, MIME string
	Data       []byte
}

// SetField replaces the text in the array's field.
type SetField struct{ Text string }

// A Show scrolls a part of the page into view.
type Show uint8

// The parts.
const (
	ShowTop    Show = iota
	ShowResult      // what the user has just asked to see
)

func (Show) effect()     {}
func (Copy) effect()     {}
func (Download) effect() {}
func (SetField) effect() {}

func (m *Model) emit(e Effect) { m.effects = append(m.effects, e) }

// Copied reports how a [Copy] went.
type Copied struct {
	What string
	OK   bool
}

func (c Copied) apply(m *Model) {
	if c.OK {
		m.confirm("Copied " + c.What + ".")
	} else {
		m.warn("The browser would not copy " + c.What + ". Select it and copy it by hand.")
	}
}
