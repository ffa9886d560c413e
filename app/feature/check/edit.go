package check

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/report"
	"github.com/jumpgame/jumpgame/app/text"
)

func (c *Check) starter(l *lang.Language) draft.Draft {
	return draft.Draft{Code: draft.Starter(c.Problem, l), Language: l}
}

// Prefer gives an editor that is still empty the function of the current problem, in the user's language.
type Prefer struct{ Language *lang.Language }

func (p Prefer) apply(c *Check) {
	l := p.Language
	if c.Draft.Language.Listed() == l {
		l = c.Draft.Language
	}
	if empty := c.starter(l); c.Draft.IsStarter() && c.Draft.Code != empty.Code {
		c.setDraft(empty)
		c.Out.Send(message.SetCode{Text: empty.Code})
	}
}

func (c *Check) setDraft(d draft.Draft) {
	c.Draft = d
	c.code = sync.OnceValue(func() string { return lang.Clean(d.Code) })
}

// noteVerdict labels the draft with its result.
func (c *Check) noteVerdict() {
	c.takeNewerDraft()
	if r := c.Result; !c.Stale() && !r.CanRetry() {
		c.Draft.Problem, c.Draft.Verdict = r.Checked.Problem, r.Words.Title
		c.drafts.Set(c.Draft)
	}
}

// TypeCode reports the editor's new text.
type TypeCode string

func (t TypeCode) apply(c *Check) {
	replaced := c.takeNewerDraft()
	if replaced {
		c.Out.Notify("Another tab had newer code, which is now shown here.")
		return
	}
	old := c.Draft
	if len(t) > len(old.Code) && utf8.RuneCountInString(string(t)) > draft.MaxHeld {
		c.Out.Send(message.SetCode{Text: old.Code})
		c.Out.Warn(text.Say("That text was not taken: the editor holds up to # characters.", draft.MaxHeld).String())
		return
	}
	rewritten := draft.Rewritten(old.Code, string(t))
	d := draft.Draft{Code: string(t), Language: old.Language, Chosen: old.Chosen && !rewritten}
	d.Edited = c.env.Now().Unix()
	c.setDraft(d.Detected())
	if rewritten || c.Draft.Language != old.Language {
		c.drafts.Keep(old)
	}
	c.drafts.Set(c.Draft)
	c.askToKeepStorage()
	c.Work.prepare(c.Draft.Language)
}

// askToKeepStorage asks the browser, once, not to remove the user's code.
func (c *Check) askToKeepStorage() {
	if !c.askedStorage {
		c.askedStorage = true
		c.Out.Send(message.KeepStorage{Silently: true})
	}
}

// Sync takes up the stored code, if that is newer than the draft.
type Sync struct{}

func (Sync) apply(c *Check) { c.takeNewerDraft() }

func (c *Check) takeNewerDraft() bool {
	d, newer := c.drafts.Newer()
	if newer {
		c.setDraft(d)
		c.Out.Send(message.SetCode{Text: d.Code})
	}
	return newer
}

// Open puts other code in the editor, and keeps the draft among the earlier ones.
type Open draft.Draft

func (o Open) apply(c *Check) {
	c.takeNewerDraft()
	c.drafts.Keep(c.Draft)
	c.Work.stop()
	c.dropRun()
	c.setDraft(draft.Draft(o))
	c.Result, c.Trial, c.StatementFolded = nil, nil, false
	c.drafts.Set(c.Draft)
	c.Out.Send(message.SetCode{Text: o.Code})
}

// StartFrom opens the listing of the approach with this ID, or else an empty function.
type StartFrom string

func (id StartFrom) apply(c *Check) {
	d := c.starter(c.Draft.Language)
	if id != "" {
		d.Code = listing.Text(string(id), d.Language)
	}
	Open(d).apply(c)
}

// WriteIn opens the latest draft for the same problem in another language, or else an empty function.
// Code whose language is in doubt stays, and is read as that language.
type WriteIn struct{ Language *lang.Language }

func (w WriteIn) apply(c *Check) {
	l := w.Language
	c.takeNewerDraft()
	switch {
	case c.LanguageInDoubt():
		c.setDraft(draft.Draft{Code: c.Draft.Code, Language: l, Chosen: true, Edited: c.Draft.Edited})
		c.drafts.Set(c.Draft)
	case l != c.Draft.Language:
		p := cmp.Or(c.Draft.About(), c.Problem)
		c.Out.Send(message.SetProblem{Problem: p})
		Open(c.latestOrStarter(l, p)).apply(c)
	}
	c.Out.Send(message.SetLanguage{Language: l.Listed()})
}

func (c *Check) latestOrStarter(l *lang.Language, p *problem.Problem) draft.Draft {
	if d, found := c.drafts.Latest(l, p); found {
		return d
	}
	return draft.Draft{Code: draft.Starter(p, l), Language: l}
}

// LanguageInDoubt reports whether the draft has several lines, and seems to be in no language that can be checked.
func (c *Check) LanguageInDoubt() bool {
	if !strings.Contains(strings.TrimSpace(c.code()), "\n") {
		return false
	}
	guess := lang.Detect(c.code(), c.Draft.Language)
	return guess.Language == nil || guess.Foreign != ""
}

// EarlierDrafts returns the drafts that other code has replaced, the latest first.
func (c *Check) EarlierDrafts() []draft.Draft {
	return slices.DeleteFunc(c.drafts.Earlier(), func(d draft.Draft) bool { return d.Code == c.Draft.Code })
}

// OpenFile opens code from a file, unless it is too long to run.
type OpenFile draft.Draft

func (f OpenFile) apply(c *Check) {
	if grade.IsTooLong(f.Code) {
		c.Out.Warn("The file was not opened. " + report.TooLong(grade.MaxLength).String())
		return
	}
	f.Edited = c.env.Now().Unix()
	Open(f).apply(c)
	c.askToKeepStorage()
}
