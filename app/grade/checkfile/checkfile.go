// Package checkfile turns a solution in Java, C++ or Go into one program that
// checks it with the compiler on the learner's own machine. This package makes
// every decision, and a template only calls, compares, shrinks and prints.
package checkfile

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A File is one program that holds a learner's code and the checker.
type File struct {
	Name, Text string
	Command    string // runs it, e.g. "java JumpGameChecker.java"
	Needs      string // says what the machine must have
}

var formats = map[trace.Language]struct {
	name, command, needs string
	write                func(*solution) string
}{
	trace.Java: {"JumpGameChecker.java", "java FILE", "JDK 17 or later, on Windows, macOS or Linux", javaText},
	trace.Go:   {"jump_game_checker.go", "go run FILE", "Go 1.22 or later, on Windows, macOS or Linux", goText},
	trace.Cpp: {"jump_game_checker.cpp", "g++ -std=c++20 FILE && ./a.out",
		"a C++20 compiler on macOS or Linux, or in WSL on Windows", cppText},
}

// About returns the file of a language without its text, which takes a moment to write.
func About(language trace.Language) File {
	format := formats[language]
	command := strings.Replace(format.command, "FILE", format.name, 1)
	return File{Name: format.name, Command: command, Needs: "It needs " + format.needs + "."}
}

// New returns the file that checks one of the [Functions] of the code, or no file for
// any other function. page is the app's address without a hash.
func New(language trace.Language, code string, function Function, page string) File {
	s := parse(language, code)
	candidates := s.candidates()
	i := slices.IndexFunc(candidates, func(c candidate) bool { return c.Function == function })
	if i < 0 {
		return File{}
	}
	s.entry, s.page, s.data = candidates[i], page, data(function.Problem)
	s.eraseOtherVersions()
	file := About(language)
	file.Text = formats[language].write(s)
	return file
}

// fill replaces the placeholders of a template: those that all templates have,
// and the given pairs. It takes one pass, so the code may spell a placeholder.
func (s *solution) fill(template string, pairs ...string) string {
	pairs = append(pairs, "$CODE", s.tokens.String(), "$LISTING", s.reference(), "$DATA", s.data)
	return strings.NewReplacer(append(pairs, s.rules()...)...).Replace(template)
}

// reference returns the app's own solution without its includes, under the names by
// which the templates ask it about the arrays that shrinking makes.
func (s *solution) reference() string {
	p := s.entry.Problem
	code := listing.For(p.Listing, s.language).Text()
	code = code[max(strings.Index(code, "class "), 0):]
	return strings.NewReplacer("Solution", "JumpGameListing", p.Functions[0]+"(", "rightAnswer(").Replace(code)
}
