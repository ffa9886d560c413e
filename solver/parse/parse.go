// Package parse reads an array of jump lengths from the text that people
// have at hand: a problem statement, source code, console output or a table.
//
// It collects the candidate arrays in the text, ranks them, and takes a clear
// winner with notes on what was skipped or assumed. A tie is an error that
// carries the choices, and a damaged winner is an error that names the place.
// Time and memory are linear in the length of the text.
//
// A candidate is an innermost list in brackets, a list of records, or a block
// of lines: a row, a column or a table. It is ranked before its values are
// read, so no lower candidate takes the place of a damaged one.
package parse

import "strings"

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
	if r, ok := plain(text); ok {
		return r, nil
	}
	return search(text)
}

// search reads any text. It agrees with [plain] on the lists that both read.
func search(text string) (Result, error) {
	text = fold(text)
	if strings.TrimSpace(text) == "" {
		return Result{}, &Error{Cause: noText}
	}
	if overlong(text) {
		return Result{}, &Error{Cause: tooManyCells}
	}
	r := searchFolded(text)
	if r.fault != nil {
		return Result{}, r.fault.locate(text)
	}
	return r.Result, nil
}

// searchFolded holds the contest among the candidates in the comments and in the rest of text.
func searchFolded(text string) reading {
	var c contest
	body, comments := splitComments(text)
	if comments != "" {
		c.inComment = true
		c.collect(comments)
		c.inComment, c.commentRank = false, c.rank
	}
	c.collect(body)
	r := c.decide()
	if r.fault == nil && c.best[0].inComment && strings.TrimSpace(body) != "" {
		r = r.noted("Took the array from a comment.")
	}
	return r
}
