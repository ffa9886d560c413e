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
	// Close frees what the attempt holds.
	Close()
}

// A Status is how an attempt stands.
type Status struct {
	Prompt   text.Text // what to do now
	Feedback text.Text // on the latest answer
	Focus    int       // the cell to keep in view
	Over     bool
	Solved   bool // it is over, and went without a mistake or a hint
}
