package picture

// A Transition says how the stage gets from the picture that it shows to the next.
type Transition struct {
	Kind    TransitionKind
	Cell    int     // the cell that an [Edit] has changed
	Seconds float64 // how long a [Step] may take; 0 for the usual time
}

// A TransitionKind is the reason for a new picture.
type TransitionKind uint8

const (
	Ongoing TransitionKind = iota // there is no new one, so whatever moves goes on
	Cut                           // nothing moves
	Scroll                        // only the view moves
	Step                          // what differs moves to its new place
	Edit                          // like Step, and the edited cell shows its landings
	Opening                       // the reach and the ball start from the first cell
)

// StepSeconds is the usual time of a [Step].
const StepSeconds = 0.45
