package parse

// An effort is the work that reading one text may still take. Scanners and
// sheets spend it, so no text holds up the page for long, whatever its shape.
// It counts steps, not time: a text has the same outcome on every machine.
type effort int

// The weights are roughly nanoseconds in WebAssembly.
const (
	maxEffort     effort = 1_500_000_000
	byteEffort           = 2
	plainEffort          = 12 // a cell that is read in a batch
	tokenEffort          = 24
	cellEffort           = 50
	rowEffort            = 60
	nameEffort           = 200 // a search for parts of a name
	bracketEffort        = 60
)

// exhausted is the panic that ends a search which has no effort left.
type exhausted struct{}

// spend takes the effort of some steps that pass over a number of bytes.
func (e *effort) spend(steps, bytes int) {
	if *e -= effort(steps + bytes*byteEffort); *e < 0 {
		panic(exhausted{})
	}
}

// giveUp, when deferred, turns the panic of [effort.spend] into an error.
func giveUp(err *error) {
	switch p := recover(); p.(type) {
	case nil:
	case exhausted:
		*err = &Error{Cause: tooMuchText}
	default:
		panic(p)
	}
}
