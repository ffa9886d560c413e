// Package parse reads an array of jump lengths from text.
package parse

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxCells is the length of the longest array that is read.
const MaxCells = 1_000_000

// MaxBytes is the size of the largest text or file that is read.
const MaxBytes = 32 << 20

// A Result is an array and how it was read.
type Result struct {
	Nums  []int
	Notes []string // sentences on what was skipped or assumed
}

// An Error says why a text is not an array, and where.
type Error struct {
	Cause        string   // a sentence
	Line, Column int      // counted from 1, in characters; 0 if there is no one place
	Excerpt      string   // a short piece of the text around the place
	Choices      []Choice // the readings of an ambiguous text
}

// A Choice is one way to read an ambiguous text.
type Choice struct {
	Label  string
	Result Result
}

// File reads the contents of a text file like [Text].
func File(data []byte) (Result, error) { return Text(string(data)) }

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return "Line " + strconv.Itoa(e.Line) + ", column " + strconv.Itoa(e.Column) + ": " + e.Cause
}

func errorAt(text string, offset int, cause string) *Error {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return &Error{Cause: cause, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1}
}

// Text reads whole numbers between commas or spaces, with or without square
// brackets. Any error is an [*Error].
func Text(text string) (Result, error) {
	const gaps = " \t\r\n,[]"
	if strings.Count(text, "[") > strings.Count(text, "]") {
		return Result{}, errorAt(text, len(text), "the closing bracket is missing.")
	}
	nums := []int{}
	for at := 0; at < len(text); at++ {
		end := at
		for end < len(text) && strings.IndexByte(gaps, text[end]) < 0 {
			end++
		}
		if end == at {
			continue
		}
		v, err := strconv.Atoi(text[at:end])
		if err != nil || v < 0 {
			return Result{}, errorAt(text, at, text[at:end]+" at index "+strconv.Itoa(len(nums))+" is not a whole number of 0 or more.")
		}
		nums, at = append(nums, v), end
	}
	return Result{Nums: nums}, nil
}
