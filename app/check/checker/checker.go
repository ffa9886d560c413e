// Package checker turns a solution in Java, C++ or Go, which no browser can
// run, into one program that checks it on the learner's own machine.
package checker

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// File is one program that holds a learner's code and the checker.
type File struct {
	Name, Text string
	Command    string // runs it, e.g. "java JumpGameChecker.java"
}

// New returns the checker for trace.Java, trace.Cpp or trace.Go. page is the
// app's address without a hash. It reports false if the code defines no
// function to check.
func New(language trace.Language, code, page string) (File, bool) {
	s := parse(language, code)
	if s.entry == nil {
		return File{}, false
	}
	s.page = page
	switch language {
	case trace.Java:
		return javaFile(s), true
	case trace.Cpp:
		return cppFile(s), true
	case trace.Go:
		return goFile(s), true
	}
	return File{}, false
}

// fill replaces the placeholders of a template: those that all templates have,
// and the given pairs. It takes one pass, so the code may spell a placeholder.
func (s *solution) fill(template string, pairs ...string) string {
	return strings.NewReplacer(append(pairs,
		"$CODE", s.tokens.String(),
		"$FUNCTION", s.entry.name.text,
		"$PAGE", strconv.QuoteToASCII(s.page),
		"$COUNTS_JUMPS", strconv.FormatBool(s.countsJumps()),
	)...).Replace(template)
}
