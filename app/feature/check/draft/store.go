package draft

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Store holds the current draft, and those that other code has replaced.
type Store struct{ current, earlier *store.Record }

// NewStore returns the drafts in a store.
func NewStore(s *store.Store) Store {
	current, earlier := s.Record("jumpgame.draft"), s.Record("jumpgame.drafts")
	current.BackedBy(earlier)
	return Store{current, earlier}
}

// encode writes the settings, and last the code as it is.
func (d Draft) encode() string {
	settings := url.Values{"lang": {d.Language.ID}}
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
	language, known := lang.ByID(cmp.Or(settings.Get("lang"), lang.JavaScript.ID))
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

// Set stores the user's code, once all that [Store.Keep] was given is stored.
func (s Store) Set(d Draft) { s.current.Write(d.encode()) }

// Earlier returns the drafts that other code has replaced, the latest first.
func (s Store) Earlier() []Draft { return store.ReadLines(s.earlier, decodeLine) }

func decodeLine(line string) (Draft, bool) {
	plain, err := url.QueryUnescape(line)
	d, ok := decode(plain)
	return d, ok && err == nil
}

// A kind is a group of drafts. The latest draft of each kind is always kept.
type kind struct {
	language *lang.Language
	problem  *problem.Problem
	isCode   bool // it is recognisably in a language, and no note or fragment
}

func (d Draft) kind() kind {
	return kind{d.Language, d.About(), d.guess().Language != nil}
}

// Latest returns the latest earlier draft that is code in a language, and not about another problem than p.
func (s Store) Latest(l *lang.Language, p *problem.Problem) (Draft, bool) {
	for _, d := range s.Earlier() {
		if k := d.kind(); k == (kind{l, p, true}) || k == (kind{l, nil, true}) {
			return d, true
		}
	}
	return Draft{}, false
}

// The oldest drafts beyond these limits are dropped, unless they are the latest of their kind.
const (
	maxEarlier      = 20
	maxEarlierBytes = 1_000_000
)

// Keep puts a draft at the top of the earlier ones, in place of any that are nearly identical.
// It does not keep the app's own texts, or one line that is no code, such as
// an address that was pasted by accident.
func (s Store) Keep(d Draft) {
	stray := !strings.Contains(strings.TrimSpace(d.Code), "\n") && !lang.Detect(d.Code, nil).Found()
	if stray || BuiltIn(d.Code, d.Language) {
		return
	}
	lines, own := []string{url.QueryEscape(d.encode())}, d.kind()
	size, seen := len(lines[0]), map[kind]bool{own: true}
	for _, old := range s.Earlier() {
		k, line := old.kind(), url.QueryEscape(old.encode())
		isCopy := old.Code == d.Code || k == own && nearlyIdentical(old.Code, d.Code)
		hasRoom := len(lines) < maxEarlier && size+len(line) <= maxEarlierBytes
		if !isCopy && (hasRoom || !seen[k]) {
			lines, size, seen[k] = append(lines, line), size+len(line), true
		}
	}
	s.earlier.Write(strings.Join(lines, "\n"))
}
