package judge

import (
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A Program is code to check.
type Program struct {
	Code     string
	Language *lang.Language
}

// A Function is a function of the code that could be the solution.
type Function struct {
	Name    string
	Owner   string // its class, if it has one
	Line    int    // counted from 1
	Problem *problem.Problem
}

// Pick returns the index of the function that the user has picked, or else 0. The code may
// have been edited since, so of those with its name the one on the nearest line counts.
func Pick(functions []Function, picked Function) (index int) {
	least := math.MaxInt
	for i, f := range functions {
		distance := max(f.Line-picked.Line, picked.Line-f.Line)
		if f.Name == picked.Name && f.Owner == picked.Owner && distance < least {
			index, least = i, distance
		}
	}
	return index
}

// IsLength reports whether a parameter is named like the array's length, and not like a position.
func IsLength(parameter string) bool {
	name := strings.ToLower(parameter)
	isUsual := slices.Contains([]string{"n", "m", "l", "sz", "count"}, name)
	return isUsual || strings.Contains(name, "size") || strings.Contains(name, "len")
}

// A Subject is one function of a program, loaded in a runner.
type Subject struct {
	Program
	Function
	Functions []Function // all that could be the solution, the likeliest first
	Session   *runner.Session

	target runner.Function
	loaded runner.Outcome
	picked bool             // by the user
	asked  *problem.Problem // the one that unfinished code is taken to be about; nil if the code is to be judged
}

// Load readies a program in a session, with the function that the user has picked or else
// the likeliest. It returns a verdict only if that fails.
func Load(session *runner.Session, p Program, picked Function) (*Subject, *Verdict) {
	return LoadUnfinished(session, p, picked, nil)
}

// LoadUnfinished is like [Load] for code that is being written for a problem, and may not answer it yet.
func LoadUnfinished(session *runner.Session, p Program, picked Function, asked *problem.Problem) (*Subject, *Verdict) {
	s := &Subject{Program: p, Session: session, asked: asked}
	session.Progress = runner.Progress{Stage: runner.FindingFunction}
	failed := s.Reload()
	if failed != nil {
		return nil, failed
	}
	solutions := s.findSolutions()
	if len(solutions) == 0 {
		return nil, p.VerdictOf(runner.Fault{Kind: runner.Missing})
	}
	for _, c := range solutions {
		s.Functions = append(s.Functions, c.Function)
	}
	chosen := solutions[Pick(s.Functions, picked)]
	s.Function, s.target = chosen.Function, chosen.target
	s.picked = picked.Name == s.Name && picked.Owner == s.Owner
	return s, nil
}

// Reload loads the code again, as it must be after a fatal fault.
// It returns a verdict only if that fails.
func (s *Subject) Reload() *Verdict {
	load := runner.Command{Op: runner.Load, Code: s.Code, Language: s.Language.ID, Limit: mediumLimit}
	s.loaded = s.Session.Do(load)
	if s.loaded.Fault == nil {
		return nil
	}
	v := s.VerdictOf(*s.loaded.Fault)
	v.Output, v.OutputCut = s.loaded.Output, s.loaded.OutputCut
	return v
}

// Edited returns the same function of an edited form of the code.
func (s *Subject) Edited(code string) *Subject {
	edited := *s
	edited.Code = code
	return &edited
}

// ArrayName returns the name under which the function gets the array, or "" if it has no parameter.
func (s *Subject) ArrayName() string {
	if len(s.target.Parameters) == 0 {
		return ""
	}
	return s.target.Parameters[0]
}

// Do sends a command about the function. It loads the code first if the runner has other code,
// and again if the command has cost the worker.
func (s *Subject) Do(c runner.Command) runner.Outcome {
	if s.Session.Loaded() != s.Code {
		s.Reload() // a failure shows in the command
	}
	c.Function, c.WithLength = s.target, takesLength(s.target)
	o := s.Session.Do(c)
	if o.Fault.Fatal() {
		s.Reload() // a failure shows in the next command
	}
	return o
}

func takesLength(f runner.Function) bool { return len(f.Parameters) == 2 && IsLength(f.Parameters[1]) }

// fits reports whether an array, perhaps with its length, is all that a function needs.
func fits(f runner.Function) bool { return len(f.Parameters) == 1 || takesLength(f) }
