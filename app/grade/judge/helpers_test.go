package judge_test

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// A scriptRunner is a fake runner or a real one.
type scriptRunner interface{ Run(func(*runner.Session)) }

func check(on scriptRunner, p judge.Program, own ...int) (r judge.Verdict) {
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

// expect fails the test unless a verdict has a cause of type C and notes of these kinds. It returns the cause.
func expect[C judge.Cause](t *testing.T, v judge.Verdict, notes ...judge.NoteKind) C {
	t.Helper()
	cause, ok := v.Cause.(C)
	if !ok {
		t.Errorf("the cause is %#v, want a %T", v.Cause, cause)
	}
	if !slices.EqualFunc(v.Notes, notes, func(n judge.Note, kind judge.NoteKind) bool { return n.Kind == kind }) {
		t.Errorf("the notes are %v, want %v", v.Notes, notes)
	}
	return cause
}
