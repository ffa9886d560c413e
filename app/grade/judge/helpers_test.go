package judge_test

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A scriptRunner is a fake runner or a real one.
type scriptRunner interface{ Run(func(*runner.Session)) }

func check(on scriptRunner, p judge.Program, own ...int) (r judge.Result) {
	on.Run(func(s *runner.Session) {
		subject, failed := judge.Load(s, p, judge.Function{})
		if failed != nil {
			r = *failed
			return
		}
		r = judge.Check(subject, own)
	})
	return r
}

// said returns the words of a result, in the order in which the page shows them.
func said(r judge.Result) string {
	words := r.Title + ". "
	for _, f := range r.Functions {
		words += f.String() + ". "
	}
	words += r.Text.String() + " " + r.Repeats.String()
	for _, note := range r.Notes {
		words += " Note: " + note.String()
	}
	return words
}

func expect(t *testing.T, r judge.Result, status judge.Status, parts ...string) {
	t.Helper()
	if r.Status != status {
		t.Errorf("the status is %s, want %s: %s", r.Status, status, said(r))
	}
	for _, part := range parts {
		if !strings.Contains(said(r), part) {
			t.Errorf("the result lacks %q: %s", part, said(r))
		}
	}
}
