// Package parse reads an array of jump lengths from the text that people
// have at hand: a problem statement, source code, console output or a table.
//
// A plain list is read in one pass. Any other text is cleaned of comments and
// typographic variety, searched for a list in brackets and, if it has none,
// read as lines. What is skipped or assumed is told in a note, and an
// ambiguous text is an error that carries its readings. Time and memory are
// linear in the length of the text, and the work on any text is bounded.
package parse

import "strings"

// Small helpers with many callers are marked go:noinline to keep app.wasm small.

const (
	// MaxCells is the length of the longest array that is read.
	MaxCells = 1_000_000
	// MaxBytes is the size of the largest text or file that is read.
	MaxBytes = 32 << 20
)

// A Result is an array and how it was read.
type Result struct {
	Nums  []int    // none is negative
	Notes []string // whole sentences on what was skipped or assumed
}

// Text reads the array that text holds. Any error is an [*Error].
func Text(text string) (Result, error) {
	if len(text) > MaxBytes {
		return Result{}, &Error{Cause: tooManyBytes}
	}
	return read(text)
}

// read is [Text] without the limit on size, which decoding a file may pass.
func read(text string) (Result, error) {
	switch r, ok := plain(text); {
	case !ok:
		return general(text, maxEffort)
	case len(r.Nums) > MaxCells:
		return Result{}, &Error{Cause: tooManyCells}
	default:
		return r, nil
	}
}

// general reads any text, within a limit on effort. It agrees with [plain] on
// the lists that both read.
func general(text string, limit effort) (_ Result, err error) {
	defer giveUp(&err)
	text = fold(text, &limit)
	if strings.TrimSpace(text) == "" {
		return Result{}, &Error{Cause: noText}
	}
	src := uncomment(text, &limit)
	r := src.search(&limit)
	if r.fault != nil && r.fault.cause == noArray && src.commented {
		src = source{text: text}
		r = src.search(&limit)
	}
	if r.fault != nil {
		return Result{}, r.fault.locate(src.text)
	}
	return r.Result, nil
}

// search reads the list in brackets that the text holds, or else its lines.
func (src *source) search(e *effort) reading {
	if src.vectors == 1 {
		return readList(src.text[:src.vector.end], src.vector.at, e, (*list).bare)
	}
	if r, ok := bracketed(src.text, e); ok {
		return r
	}
	r := tabular(src.text, e)
	if src.commented {
		r.note("Skipped the comments.")
	}
	return r
}
