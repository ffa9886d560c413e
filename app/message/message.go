// Package message lists what a feature can ask of the rest of the app.
//
// The model acts on the messages that concern another feature, and passes the
// others, called effects, to the view, which has the browser carry them out.
package message

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Message is one of the types of this package.
type Message interface{ message() }

// An Outbox collects the messages of one update.
type Outbox struct{ messages []Message }

// Send adds messages.
func (o *Outbox) Send(m ...Message) { o.messages = append(o.messages, m...) }

// Notify sends a notice that goes away by itself.
func (o *Outbox) Notify(s string) { o.Send(Notice{Text: s}) }

// Warn sends a notice that stays until it is dismissed.
func (o *Outbox) Warn(s string) { o.Send(Notice{Text: s, Lasting: true}) }

// Take returns the messages, and empties the outbox.
func (o *Outbox) Take() (m []Message) {
	m, o.messages = o.messages, nil
	return m
}

// Messages for the model.
type (
	// Notice shows a sentence above the page.
	Notice struct {
		Text    string
		Lasting bool
	}
	// Open changes what is shown. Its zero fields change nothing.
	Open struct {
		Array    *array.Spec
		Approach string // an ID
		InWatch  bool   // switch to Watch
		Step     *int
		Play     bool
	}
	// OpenCode shows Your code. Its zero fields change nothing.
	OpenCode struct {
		Text     string
		Language trace.Language // of the text
		TraceOn  []int          // an array on which to step through the code
	}
	// Recorded says how the learner's code did on the array.
	Recorded struct {
		Language trace.Language
		Reads    int
		Answer   trace.Answer // not known if it did not return
		Wrong    bool
	}
	// AnimateSlowly plays the stage's animation slowly enough to be studied.
	AnimateSlowly struct{}
	// StartDemo puts the user's array and place aside, and shows another array in Watch.
	StartDemo struct {
		Nums     []int
		Approach string
		Step     int
	}
	// EndDemo brings back the user's array and place.
	EndDemo struct{}
	// ArrayChanged says that every run on the array must start again.
	ArrayChanged struct{}
	// Replaced hands over the entry in the recent arrays for one that the user made.
	Replaced string
	// CellClicked reports a click on a cell that cannot be edited.
	CellClicked int
	// Pause stops playing.
	Pause struct{}
	// Rewind goes back to step 0, and keeps the selected cell in view.
	Rewind struct{}
	// SaveNow stores the user's work without waiting.
	SaveNow struct{}
)

// Effects for the browser.
type (
	// Copy puts text on the clipboard. What names it in a sentence.
	Copy struct{ Text, What string }
	// Download offers a file.
	Download struct {
		Name, MIME string
		Data       []byte
	}
	// SetField replaces the text in the array's field.
	SetField struct{ Text string }
	// SetCode replaces the text in the code editor.
	SetCode struct{ Text string }
	// KeepStorage asks the browser not to remove the site's data by itself.
	KeepStorage struct{}
	// ScrollToTop shows the top of the page.
	ScrollToTop struct{}
	// ScrollToResult shows what the user has just asked to see.
	ScrollToResult struct{}
	// ScrollToPlayer shows the player of the user's code.
	ScrollToPlayer struct{}
	// FullScreen enters or leaves full screen.
	FullScreen bool
	// ShowShortcuts opens the list of keyboard shortcuts.
	ShowShortcuts struct{}
	// ClosePopups closes any open menu or dialog.
	ClosePopups struct{}
)

func (Notice) message()         {}
func (Open) message()           {}
func (OpenCode) message()       {}
func (Recorded) message()       {}
func (AnimateSlowly) message()  {}
func (ScrollToPlayer) message() {}
func (StartDemo) message()      {}
func (EndDemo) message()        {}
func (ArrayChanged) message()   {}
func (Replaced) message()       {}
func (SetCode) message()        {}
func (KeepStorage) message()    {}
func (CellClicked) message()    {}
func (Pause) message()          {}
func (Rewind) message()         {}
func (SaveNow) message()        {}
func (Copy) message()           {}
func (Download) message()       {}
func (SetField) message()       {}
func (ScrollToTop) message()    {}
func (ScrollToResult) message() {}
func (FullScreen) message()     {}
func (ShowShortcuts) message()  {}
func (ClosePopups) message()    {}
