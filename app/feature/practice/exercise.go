package practice

import (
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// An Exercise is a learner's attempt at one array. Until it is over, nothing
// that it says or draws gives the verdict away.
type Exercise interface {
	// Pick answers with a number, usually an index.
	Pick(n int)
	// Status returns how things stand.
	Status() Status
	// Draw adds the attempt to a blank picture.
	Draw(p *picture.Picture)
}

// A Status is how an attempt stands.
type Status struct {
	Prompt   text.Text // what to do now
	Feedback text.Text // what to say about the latest answer
	Focus    int       // the cell that the learner is on
	Named    []int     // the cells to keep in view, at most two, of which the first matters most
	Helped   bool      // the learner has made a mistake, taken back a jump or taken a hint
	Over     bool
	Solved   bool // it is over, and won without help
}

// A Wait is what a prediction or a card waits for.
type Wait uint8

const (
	ForNumber  Wait = iota // a number, typed or picked as a cell
	ForReading             // the learner to read an explanation
	ForAnswer              // true or false
	ForRow                 // a row of the DP table
	ForArray
	ForNothing
)
