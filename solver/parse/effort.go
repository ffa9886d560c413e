package parse

// An effort is the work that reading one text may still take. Scanners and
// sheets spend it, so no text holds up the page for long, whatever its shape.
// It counts steps, not time: a text has the same outcome on every machine.
type effort int64

// maxEffort is what a search starts with. A unit is a nanosecond or two of WebAssembly.
const maxEffort effort = 600_000_000

// What each step earns or costs.
const (
	rowCredit = 1200 // earned by each row of a table, or pair of brackets, with data

	byteEffort    = 2
	plainEffort   = 12 // a cell that is read in a batch
	tokenEffort   = 30
	cellEffort    = 70
	rowEffort     = 100
	bracketEffort = 120
	nameEffort    = 200 // a search for parts of a name
)

// exhausted is the panic that ends a search which has no effort left.
type exhausted struct{}

// spend takes the effort of some steps that pass over a number of bytes.
//
//go:noinline
func (e *effort) spend(steps, bytes int) {
	if *e -= effort(steps + bytes*byteEffort); *e < 0 {
		panic(exhausted{})
	}
}

// earn adds the credit for finding more rows, up to [MaxCells] in all, so that
// data gets the time that junk does not.
//
//go:noinline
func (e *effort) earn(before, after int) {
	*e += effort(min(after, MaxCells)-min(before, MaxCells)) * rowCredit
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
