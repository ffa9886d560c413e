package draft

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Store holds the current draft, and those that other code has replaced.
type Store struct{ current, earlier *store.Record }

// NewStore returns the drafts in a store.
func NewStore(s *store.Store) Store {
	return Store{s.Record("jumpgame.draft"), s.Record("jumpgame.drafts")}
}

// encode writes the settings, and last the code as it is.
func (d Draft) encode() string {
	settings := url.Values{"lang": {d.Language.ID()}}
	if d.Chosen {
		settings.Set("chosen", "1")
	}
	if d.Edited != 0 {
		settings.Set("edited", strconv.FormatInt(d.Edited, 10))
	}
	if d.Problem != nil {
		settings.Set("problem", d.Problem.ID)
	}
	if d.Verdict != "" {
		settings.Set("verdict", d.Verdict)
	}
	return settings.Encode() + "&code=" + d.Code
}

// decode reads a draft. One that names no language is JavaScript.
func decode(body string) (d Draft, ok bool) {
	head, code, ok := strings.Cut("&"+body, "&code=")
	settings, err := url.ParseQuery(head)
	language, known := trace.LanguageByID(cmp.Or(settings.Get("lang"), trace.JavaScript.ID()))
	d = Draft{Code: code, Language: language, Chosen: settings.Has("chosen"), Verdict: settings.Get("verdict")}
	d.Edited, _ = strconv.ParseInt(settings.Get("edited"), 10, 64)
	d.Problem, _ = problem.ByID(settings.Get("problem"))
	return d, ok && err == nil && known
}

// Newer returns the user's code, if the stored one is not what this tab last
// read or wrote.
func (s Store) Newer() (d Draft, ok bool) {
	if s.current.Changed() {
		s.current.Read(func(body string) bool {
			d, ok = decode(body)
			return ok
		})
	}
	return d, ok
}

// Set stores the user's code.
func (s Store) Set(d Draft) { s.current.Write(d.encode()) }

// maxEarlier is how many are kept, besides the latest of each language.
const maxEarlier = 20

// Earlier returns the drafts that other code has replaced, the latest first.
func (s Store) Earlier() (drafts []Draft) {
	s.earlier.Read(func(body string) bool {
		drafts = nil
		for line := range strings.FieldsSeq(body) {
			plain, err := url.QueryUnescape(line)
			d, ok := decode(plain)
			if err != nil || !ok {
				drafts = nil
				return false
			}
			drafts = append(drafts, d)
		}
		return true
	})
	return drafts
}

// LatestIn returns the index of the first draft that is code in a language, or -1.
func LatestIn(l trace.Language, drafts []Draft) int {
	return slices.IndexFunc(drafts, func(d Draft) bool { return d.Language == l && Detect(Clean(d.Code)).Known })
}

// Keep puts a draft at the top of the earlier ones, if the user wrote it. One line that is
// no code, such as an address that was pasted by accident, is not kept.
func (s Store) Keep(d Draft) {
	stray := !strings.Contains(strings.TrimSpace(d.Code), "\n") && !Detect(d.Code).Found()
	if stray || BuiltIn(d.Code, d.Language) || len(d.Code) > MaxBytes {
		return
	}
	drafts := slices.Insert(slices.DeleteFunc(s.Earlier(), func(old Draft) bool { return old.Code == d.Code }), 0, d)
	var lines []string
	for i, d := range drafts {
		if i < maxEarlier || i == LatestIn(d.Language, drafts) {
			lines = append(lines, url.QueryEscape(d.encode()))
		}
	}
	s.earlier.Write(strings.Join(lines, "\n"))
}
