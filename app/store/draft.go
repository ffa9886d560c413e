package store

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A Draft is a learner's code.
type Draft struct {
	Code     string
	Language trace.Language
	Chosen   bool // the user has overruled the language that the code seems to be in
}

// encode writes the settings, and last the code as it is.
func (d Draft) encode() string {
	s := "lang=" + d.Language.ID()
	if d.Chosen {
		s += "&chosen=1"
	}
	return s + "&code=" + d.Code
}

// decodeDraft reads a draft. One that names no language is JavaScript.
func decodeDraft(body string) (d Draft, ok bool) {
	head, code, ok := strings.Cut("&"+body, "&code=")
	settings, err := url.ParseQuery(head)
	language, known := trace.LanguageByID(cmp.Or(settings.Get("lang"), trace.JavaScript.ID()))
	return Draft{code, language, settings.Has("chosen")}, ok && err == nil && known
}

// NewerDraft returns the user's code, if the stored one is not what this tab last
// read or wrote.
func (s *Store) NewerDraft() (d Draft, ok bool) {
	if s.draft.pending == "" && s.draft.changed() {
		s.read(&s.draft, func(body string) bool {
			d, ok = decodeDraft(body)
			return ok
		})
	}
	return d, ok
}

// SetDraft stores the user's code.
func (s *Store) SetDraft(d Draft) { s.write(&s.draft, d.encode()) }

// maxEarlierDrafts is how many are kept, besides the latest of each language.
const maxEarlierDrafts = 20

// EarlierDrafts returns the drafts that other code has replaced, the latest first.
func (s *Store) EarlierDrafts() (drafts []Draft) {
	s.read(&s.drafts, func(body string) bool {
		drafts = nil
		for line := range strings.FieldsSeq(body) {
			plain, err := url.QueryUnescape(line)
			d, ok := decodeDraft(plain)
			if drafts = append(drafts, d); err != nil || !ok {
				drafts = nil
				return false
			}
		}
		return true
	})
	return drafts
}

// KeepDraft puts a draft at the top of the earlier ones.
func (s *Store) KeepDraft(d Draft) {
	drafts := slices.Insert(slices.DeleteFunc(s.EarlierDrafts(), func(old Draft) bool { return old.Code == d.Code }), 0, d)
	var lines []string
	for i, d := range drafts {
		if i < maxEarlierDrafts || slices.IndexFunc(drafts, func(other Draft) bool { return other.Language == d.Language }) == i {
			lines = append(lines, url.QueryEscape(d.encode()))
		}
	}
	s.write(&s.drafts, strings.Join(lines, "\n"))
}
