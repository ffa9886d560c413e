package parse

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// File reads the array in the contents of a text file, like [Text]. The file
// may be in UTF-8, UTF-16 or Windows-1252. Any error is an [*Error].
func File(data []byte) (Result, error) {
	const saveAsCSV = " Save the sheet as CSV, or copy the cells and paste them."
	head := string(data[:min(len(data), sample)])
	has := func(magic string) bool { return strings.HasPrefix(head, magic) }
	switch {
	case has("PK\x03\x04"), has("\xD0\xCF\x11\xE0"):
		return Result{}, &Error{Cause: "This is a workbook, a document or an archive, not a text file." + saveAsCSV}
	case has("%PDF-"), has(`{\rtf`):
		return Result{}, &Error{Cause: "This is a document, not plain text. Copy the array from it and paste it."}
	case len(data) > MaxBytes:
		return Result{}, &Error{Cause: "The file is too large: the limit is 32 MB."}
	}
	text := decode(data, head)
	if isBinary(text) {
		return Result{}, &Error{Cause: "This is not a text file. Open a txt, CSV, TSV or JSON file, or paste the array."}
	}
	if strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")) == "" {
		return Result{}, &Error{Cause: "The file is empty."}
	}
	return read(text)
}

// sample is how many bytes at the start of a file decide what it is.
const sample = 4096

// decode returns data in UTF-8. The head is its sample.
func decode(data []byte, head string) string {
	// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
	var zeros [2]int
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(head, "\xFF\xFE"), zeros[1] > len(head)/4 && zeros[0] <= len(head)/16:
		return fromUTF16(data, 1)
	case strings.HasPrefix(head, "\xFE\xFF"), zeros[0] > len(head)/4 && zeros[1] <= len(head)/16:
		return fromUTF16(data, 0)
	case strings.HasPrefix(head, "\ufeff"), utf8.Valid(data):
		return string(data)
	}
	// Windows-1252 is Latin-1 but for these, from 0x80 on.
	upper := []rune("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ")
	var b strings.Builder
	b.Grow(len(data))
	for _, c := range data {
		r := rune(c)
		if i := int(c) - 0x80; 0 <= i && i < len(upper) {
			r = upper[i]
		}
		b.WriteRune(r)
	}
	return b.String()
}

// fromUTF16 decodes pairs of bytes whose more significant one is at offset high.
func fromUTF16(data []byte, high int) string {
	unit := func(i int) rune { return rune(data[i+high])<<8 | rune(data[i+1-high]) }
	var b strings.Builder
	b.Grow(len(data) / 2)
	for i := 0; i+1 < len(data); i += 2 {
		r := unit(i)
		if utf16.IsSurrogate(r) && i+3 < len(data) {
			if pair := utf16.DecodeRune(r, unit(i+2)); pair != utf8.RuneError {
				r, i = pair, i+2
			}
		}
		b.WriteRune(r)
	}
	if len(data)%2 == 1 && data[len(data)-1] > ' ' {
		b.WriteRune(utf8.RuneError)
	}
	return b.String()
}

// isBinary reports whether text starts with control characters that no text holds.
func isBinary(text string) bool {
	return strings.ContainsFunc(text[:min(len(text), sample)], func(r rune) bool {
		return r < '\t' || '\r' < r && r < 0x1A
	})
}
