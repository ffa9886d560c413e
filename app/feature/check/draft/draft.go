// Package draft holds the text of a learner's code: what surrounds it when it is pasted,
// which language it is in, the texts to start from, and the drafts that are stored.
package draft

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Limits on the length of code, in characters.
const (
	MaxRun  = 50_000  // of code that is run
	MaxHeld = 500_000 // of any text in the editor, so that the storage has room for it and for a copy
)

// Exceeds reports whether code has more characters than a limit.
func Exceeds(code string, limit int) bool { return utf8.RuneCountInString(code) > limit }

// A Draft is a learner's code.
type Draft struct {
	Code     string
	Language trace.Language
	Chosen   bool  // the user has overruled the language that the code seems to be in
	Edited   int64 // in seconds since 1970; 0 if it is not known

	// What its check found, if it has had one since the latest edit.
	Problem *problem.Problem
	Verdict string
}

// head returns as much of the code as is needed to tell what it is.
func (d Draft) head() string { return d.Code[:min(len(d.Code), MaxRun)] }

// Detected returns the draft in the language that it seems to be in, unless the user chose one.
func (d Draft) Detected() Draft {
	if guess := Detect(Clean(d.head())); guess.Known && !d.Chosen {
		d.Language = guess.Language
	}
	return d
}

// OfFile returns the code in a file, and whether the file holds code.
func OfFile(f message.File) (Draft, bool) {
	const enough = utf8.UTFMax * (MaxRun + 2) // bytes, for a byte order mark and one character too many
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), f.Data[:min(len(f.Data), enough)])
	d := Draft{Code: strings.ReplaceAll(strings.ToValidUTF8(string(decoded), "\ufffd"), "\r\n", "\n")}
	byName := slices.Index([]string{".py", ".js", ".ts", ".java", ".cpp", ".go"}, path.Ext(strings.ToLower(f.Name)))
	d.Language = Languages()[max(byName, 0)]
	return d.Detected(), f.Problem == "" && (byName >= 0 || Detect(Clean(d.Code)).Found())
}
