package draft

import (
	"strings"
	"time"

	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/text"
)

// Label says which problem a draft is about, and what its check found.
func (d Draft) Label() string {
	verdict := d.Verdict
	if verdict == "" {
		verdict = "Not checked"
	}
	if p := d.About(); p != nil {
		return p.Name + ": " + verdict
	}
	return verdict
}

// About returns the problem that the draft was checked for, or else the one that a name in it suggests, or nil.
func (d Draft) About() *problem.Problem {
	if d.Problem != nil {
		return d.Problem
	}
	tokens := d.Language.Scan(d.head())
	for i := 1; i < len(tokens); i++ {
		named, _ := problem.Named(tokens[i-1].Text)
		if named != nil && tokens[i].Kind.Is(token.OpenParen, token.Assign) {
			return named
		}
	}
	return nil
}

// Details gives a draft's language, its length and its age.
func (d Draft) Details(now time.Time) string {
	details := d.Language.Name + ", " + text.Count(1+strings.Count(strings.TrimSpace(d.Code), "\n"), "line")
	const day = 24 * time.Hour
	switch age := now.Sub(time.Unix(d.Edited, 0)); {
	case d.Edited == 0:
		return details
	case age < time.Minute:
		return details + ", just now"
	case age < time.Hour:
		return details + ", " + text.Count(int(age/time.Minute), "minute") + " ago"
	case age < day:
		return details + ", " + text.Count(int(age/time.Hour), "hour") + " ago"
	default:
		return details + ", " + text.Count(int(age/day), "day") + " ago"
	}
}
