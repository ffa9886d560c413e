package parse

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File reads the array in the contents of a text file, like [Text]. The file
// may be in UTF-8, UTF-16 or any encoding that extends ASCII. Any error is an [*Error].
func File(data []byte) (Result, error) {
	const sample = 4096 // bytes at the start that decide what a file is
	head := string(data[:min(len(data), sample)])
	has := func(magic string) bool { return strings.HasPrefix(head, magic) }
	switch {
	case has("PK\x03\x04"), has("\xD0\xCF\x11\xE0"):
		return Result{}, &Error{Cause: "This is a workbook, a document or an archive, not a text file. " +
			"Save the sheet as CSV, or copy the cells and paste them."}
	case has("%PDF-"), has(`{\rtf`):
		return Result{}, &Error{Cause: "This is a document, not plain text. Copy the array from it and paste it."}
	case len(data) > MaxBytes:
		return Result{}, &Error{Cause: "The file is too large: the limit is 32 MB."}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// The values are ASCII, so UTF-16 without a mark reads well once its NULs are gone.
	// A space replaces bytes that are not UTF-8, so that the digits around them stay apart.
	text := strings.ToValidUTF8(strings.ReplaceAll(string(decoded), "\x00", ""), " ")
	switch {
	case err != nil, has("\x89PNG"), strings.ContainsFunc(text[:min(len(text), sample)], isBinary):
		return Result{}, &Error{Cause: "This is not a text file. " +
			"Open a txt, CSV, TSV or JSON file, or paste the array."}
	case strings.TrimSpace(text) == "":
		return Result{}, &Error{Cause: "The file is empty."}
	}
	return read(text)
}

// isBinary reports whether r is a control character that no text holds. Those
// from 0x13 on are the lower halves of dashes and quotation marks in UTF-16.
func isBinary(r rune) bool { return r < '\t' || '\r' < r && r < 0x13 }
