package trace

import "github.com/jumpgame/jumpgame/app/lang"

// A Timeline is a position in a sequence. Finding a position, or the last one,
// may be slow, so that work is done in parts of at most quota steps.
type Timeline interface {
	// Pos returns the position. Position 0 is before anything has happened.
	Pos() int
	// Seek moves toward pos, and reports whether it is there or at the end.
	Seek(pos, quota int) (arrived bool)
	// Count works toward finding the last position.
	Count(quota int)
	// Total returns the last position, or a lower bound while it is not known.
	Total() (last int, known bool)
	// Close frees what the timeline holds.
	Close()
}

// A Source is a position in a run: position k is just after the kth event.
type Source interface {
	Timeline
	// Name says whose code runs, such as "Coverage".
	Name() string
	// Code returns that code, in the preferred language if it exists in several.
	Code(preferred *lang.Language) Code
	// Event returns the event that led to the position. At 0 it has no line.
	Event() Event
	// Vars returns that event's variables as they are in [Source.Code]: those in scope, in its spelling.
	Vars(preferred *lang.Language) []Var
}

// A Detailed source shows more of each step than its variables.
type Detailed interface {
	// Details returns those of the current step. Every step has the same names.
	Details() []Detail
}

// A Detail is a named text that goes with a step, such as the open calls.
type Detail struct {
	Name  string
	Text  string // all of it up to this step
	Entry string // what a row of a trace table has of it
}

// DetailsOf returns the details of a source's current step, if it has any.
func DetailsOf(s Source) []Detail {
	if d, ok := s.(Detailed); ok {
		return d.Details()
	}
	return nil
}

// A Recording is a [Source] that holds all of its events.
type Recording struct {
	Listing Code // its one language is the only one that [Recording.Code] gives

	name   string
	events []Event
	pos    int
}

// NewRecording returns a recording at position 0.
func NewRecording(name string, code Code, events []Event) *Recording {
	return &Recording{name: name, Listing: code, events: append([]Event{{}}, events...)}
}

func (r *Recording) Name() string              { return r.name }
func (r *Recording) Code(*lang.Language) Code  { return r.Listing }
func (r *Recording) Event() Event              { return r.events[r.pos] }
func (r *Recording) Vars(*lang.Language) []Var { return r.Event().Vars }
func (r *Recording) Pos() int                  { return r.pos }
func (r *Recording) Count(int)                 {}
func (r *Recording) Total() (int, bool)        { return len(r.events) - 1, true }
func (r *Recording) Close()                    {}

func (r *Recording) Seek(pos, _ int) bool {
	r.pos = min(max(pos, 0), len(r.events)-1)
	return true
}
