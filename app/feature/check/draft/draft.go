// Package draft holds the text of a learner's code: the texts to start from, the files that
// are opened, and the drafts that are stored.
package draft

import (
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
)

// MaxHeld is the most characters that the editor takes, so that the storage has room for them and for a copy.
const MaxHeld = 500_000

// A Draft is a learner's code.
type Draft struct {
	Code     string
	Language *lang.Language
	Chosen   bool  // the user has overruled the language that the code seems to be in
	Edited   int64 // in seconds since 1970; 0 if it is not known

	// What its check found, if it has had one since the latest edit.
	Problem *problem.Problem
	Verdict string
}

// head returns as much of the code as is needed to tell what it is.
func (d Draft) head() string { return d.Code[:min(len(d.Code), grade.MaxLength)] }

func (d Draft) guess() lang.Guess { return lang.Detect(lang.Clean(d.head()), d.Language) }

// Detected returns the draft in another language if it plainly is in that, unless the user chose one.
func (d Draft) Detected() Draft {
	if guess := d.guess(); guess.Language != nil && !d.Chosen {
		d.Language = guess.Language
	}
	return d
}

// OfFile returns the code in a file, and whether the file holds code.
func OfFile(f message.File) (Draft, bool) {
	const enough = utf8.UTFMax * (grade.MaxLength + 2) // bytes, for a byte order mark and one character too many
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), f.Data[:min(len(f.Data), enough)])
	d := Draft{Code: strings.ReplaceAll(strings.ToValidUTF8(string(decoded), "\ufffd"), "\r\n", "\n")}
	d.Language = lang.Default
	byName := lang.Where(func(l *lang.Language) bool { return l.Extension == path.Ext(strings.ToLower(f.Name)) })
	if len(byName) > 0 {
		d.Language = byName[0]
	}
	return d.Detected(), f.Problem == "" && (len(byName) > 0 || d.guess().Found())
}
