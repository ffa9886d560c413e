// Package message lists what a feature can ask of the rest of the app.
//
// The model acts on the messages that concern another feature, and passes the
// others, called effects, to the view, which has the browser carry them out.
package message

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A Message is one of the types of this package.
type Message interface{ message() }

// An Outbox collects messages. All features send to the model's, so no caller can drop one.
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

// A File is a file that the user has opened.
type File struct {
	Name    string
	Data    []byte
	Problem string // why it has no data, if it could not be read
}

// Messages for the model.
type (
	// Notice shows a sentence above the page.
	Notice struct {
		Text    string
		Lasting bool
		Busy    bool // it stands for work during which the page does not answer
	}
	// Open changes what is shown. Its zero fields change nothing.
	Open struct {
		Array    *array.Spec
		Fresh    bool   // the array starts a new history of undo
		Approach string // the ID of a lesson
		InWatch  bool   // switch to Watch
		Step     *int
	}
	// OpenCode shows Your code. Its zero fields change nothing.
	OpenCode struct {
		Text     string
		Language *lang.Language // of the text
		TraceOn  *Visit         // an array on which to step through the code
	}
	// Visit shows an array in place of the user's own, unless they have left the view that it is for.
	Visit struct {
		array.Spec
		Reason array.Reason
	}
	// EndVisit brings back the array that a guest hides, if the guest is shown for one of these reasons.
	EndVisit []array.Reason
	// SetLanguage picks the language of the listings, the mistakes and an empty editor.
	SetLanguage struct{ Language *lang.Language }
	// SetProblem picks the question that the views are about.
	SetProblem struct{ Problem *problem.Problem }
	// ProblemChanged says that the views are now about another question.
	ProblemChanged struct{}
	// ArrayChanged says that every run on the array must start again.
	ArrayChanged struct{ Array *array.Array }
	// CellClicked reports a click on a cell that cannot be edited.
	CellClicked int
	// Play plays the run from its start.
	Play struct{}
	// Pause stops playing.
	Pause struct{}
	// Rewind goes back to step 0, and keeps the selected cell in view.
	Rewind struct{}
	// SaveNow stores the user's work without waiting.
	SaveNow struct{}
)

// Messages that lead the learner from one step to the next.
type (
	// OpenTour goes to a stop of the tour, or to the first if there is no such stop.
	OpenTour lesson.Topic
	// OpenMistakes shows the common mistakes about a problem, with one of them open unless that is nil.
	OpenMistakes struct {
		Problem *problem.Problem
		Mistake *mistake.Mistake
	}
	// Solve shows Your code, ready for a solution of the problem.
	Solve struct{ Problem *problem.Problem }
	// AskQuestions asks the interviewer's questions, from the one at which the learner stopped.
	AskQuestions struct{}
	// OpenCards shows the cards in Practice.
	OpenCards struct{}
	// AtStop reports that the learner has come to a stop of the tour.
	AtStop struct {
		Topic lesson.Topic
		Last  bool // it is the last stop that is not optional
	}
	// Passed reports that the learner's own code has passed.
	Passed struct{ Problem *problem.Problem }
	// Explained reports that the learner has answered one of the interviewer's questions.
	Explained struct {
		Question int // the question's index
		Last     bool
	}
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
	KeepStorage struct {
		Silently bool // only if the browser does not ask the user in turn
	}
	// ScrollToTop shows the top of the page.
	ScrollToTop struct{}
	// ScrollToResult shows what the user has just asked to see.
	ScrollToResult struct{}
	// ScrollToPlayer shows the player of the user's code.
	ScrollToPlayer struct{}
	// ScrollToStage shows the cells, and leaves the focus where it is.
	ScrollToStage struct{}
	// FullScreen enters or leaves full screen.
	FullScreen bool
	// ShowShortcuts opens the list of keyboard shortcuts.
	ShowShortcuts struct{}
	// ShowSaved opens the list of saved arrays.
	ShowSaved struct{}
	// ClosePopups closes any open menu or dialog.
	ClosePopups struct{}
)

func (Notice) message()         {}
func (SetLanguage) message()    {}
func (Open) message()           {}
func (Visit) message()          {}
func (EndVisit) message()       {}
func (OpenCode) message()       {}
func (ScrollToPlayer) message() {}
func (ScrollToStage) message()  {}
func (ArrayChanged) message()   {}
func (SetCode) message()        {}
func (KeepStorage) message()    {}
func (CellClicked) message()    {}
func (Play) message()           {}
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
func (SetProblem) message()     {}
func (ProblemChanged) message() {}
func (OpenTour) message()       {}
func (OpenMistakes) message()   {}
func (Solve) message()          {}
func (AskQuestions) message()   {}
func (OpenCards) message()      {}
func (AtStop) message()         {}
func (Passed) message()         {}
func (Explained) message()      {}
func (ShowSaved) message()      {}
