package check

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
)

func starter(l trace.Language) store.Draft { return store.Draft{Code: source.Starter(l), Language: l} }

// setDraft changes the draft, which makes every result stale.
func (c *Check) setDraft(d store.Draft) {
	c.Draft, c.Stale, c.RunStale = d, true, true
}

// keepDraft puts the draft among the earlier ones, if the user wrote it.
func (c *Check) keepDraft() {
	if d := c.Draft; strings.TrimSpace(d.Code) != "" && !source.BuiltIn(d.Code, d.Language) && len(d.Code) <= source.MaxBytes {
		c.store.KeepDraft(d)
	}
}

// detect sets the language that the code seems to be in, unless the user chose one.
func detect(d store.Draft) store.Draft {
	if guess := source.Detect(source.Clean(d.Code[:min(len(d.Code), source.MaxBytes)])); guess.Known && !d.Chosen {
		d.Language = guess.Language
	}
	return d
}

// TypeCode reports the editor's new text.
type TypeCode string

func (t TypeCode) apply(c *Check) {
	d := c.Draft
	d.Code = string(t)
	if c.takeNewerDraft() {
		c.out.Notify("Another tab had newer code, which is now shown here.")
		return
	}
	if source.Rewritten(c.Draft.Code, d.Code) {
		c.keepDraft()
		d.Chosen = false
	}
	c.setDraft(detect(d))
	c.store.SetDraft(c.Draft)
	if c.Draft.Language == trace.Python && !c.started && c.Runs() {
		c.started = true // it takes seconds to start, which pass while the user types
		c.runners[trace.Python].Start()
	}
}

// Sync takes up the stored code, if that is newer than the draft.
type Sync struct{}

func (Sync) apply(c *Check) { c.takeNewerDraft() }

func (c *Check) takeNewerDraft() bool {
	d, newer := c.store.NewerDraft()
	if newer {
		c.setDraft(d)
		c.out.Send(message.SetCode{Text: d.Code})
	}
	return newer
}

// Open puts other code in the editor, and keeps the draft among the earlier ones.
type Open store.Draft

func (o Open) apply(c *Check) {
	c.takeNewerDraft()
	c.keepDraft()
	c.stop()
	c.Reset()
	c.setDraft(store.Draft(o))
	c.Result = nil
	c.store.SetDraft(c.Draft)
	c.out.Send(message.SetCode{Text: o.Code})
}

// StartFrom opens the listing of the approach with this ID, or else an empty function.
type StartFrom string

func (id StartFrom) apply(c *Check) {
	d := starter(c.Draft.Language)
	if id != "" {
		d.Code = source.Listing(string(id), d.Language)
	}
	Open(d).apply(c)
}

// WriteIn opens the latest draft in another language, or else an empty function.
type WriteIn trace.Language

func (w WriteIn) apply(c *Check) {
	l := trace.Language(w)
	if l == c.Draft.Language {
		return
	}
	drafts := append(c.store.EarlierDrafts(), starter(l))
	Open(drafts[slices.IndexFunc(drafts, func(d store.Draft) bool { return d.Language == l })]).apply(c)
}

// ReadAs overrules the language that the code seems to be in.
type ReadAs trace.Language

func (l ReadAs) apply(c *Check) {
	c.takeNewerDraft()
	c.setDraft(store.Draft{Code: c.Draft.Code, Language: trace.Language(l), Chosen: true})
	c.store.SetDraft(c.Draft)
}

// EarlierDrafts returns the drafts that other code has replaced, the latest first.
func (c *Check) EarlierDrafts() []store.Draft {
	return slices.DeleteFunc(c.store.EarlierDrafts(), func(d store.Draft) bool { return d.Code == c.Draft.Code })
}

// FileDraft returns the code in a file, and whether the file holds code.
func FileDraft(f store.File) (store.Draft, bool) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), f.Data[:min(len(f.Data), 4*source.MaxBytes)])
	d := store.Draft{Code: strings.ReplaceAll(strings.ToValidUTF8(string(decoded), "\ufffd"), "\r\n", "\n")}
	byName := slices.Index([]string{".py", ".js", ".ts", ".java", ".cpp", ".go"}, path.Ext(strings.ToLower(f.Name)))
	d.Language = source.Languages()[max(byName, 0)]
	return detect(d), f.Problem == "" && (byName >= 0 || source.Detect(source.Clean(d.Code)).Found())
}

// OpenFile opens code from a file, unless it is too long to run.
type OpenFile store.Draft

func (f OpenFile) apply(c *Check) {
	if len(f.Code) > source.MaxBytes {
		c.out.Warn("The file was not opened. " + tooLong().String())
		return
	}
	Open(f).apply(c)
}
