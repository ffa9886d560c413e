// Package checkfile turns a solution in Java or C++ into one program that
// checks it with the compiler on the learner's own machine. This package makes
// every decision, and a template only calls, compares, shrinks and prints.
// The templates have the same parts under the same names, so change them together.
package checkfile

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// writers has, for each language with a checker file, the function that fits a solution into its template.
var writers = map[*lang.Language]func(*solution) string{lang.Java: javaText, lang.Cpp: cppText}

// Text returns the file that checks one of the [Functions] of the code, or "" for
// any other function. page is the app's address without a hash.
func Text(language *lang.Language, code string, function Function, page string) string {
	s := parse(language, code)
	candidates := s.candidates()
	i := slices.IndexFunc(candidates, func(c *candidate) bool { return c.Function == function })
	if i < 0 {
		return ""
	}
	s.entry, s.page, s.data = candidates[i], page, data(function.Problem)
	s.eraseOtherVersions()
	return writers[language](s)
}

// fill replaces the placeholders of a template: those that all templates have,
// and the given pairs. It takes one pass, so the code may spell a placeholder.
func (s *solution) fill(template string, pairs ...string) string {
	pairs = append(pairs, "$CODE", s.pieces.String(), "$LISTING", s.reference(), "$DATA", s.data)
	return strings.NewReplacer(append(pairs, s.rules()...)...).Replace(template)
}

// reference returns the app's own solution without its includes, under the names by
// which the templates ask it about the arrays that shrinking makes.
func (s *solution) reference() string {
	p := s.entry.Problem
	code := listing.Text(p.Listing, s.language)
	code = code[max(strings.Index(code, "class "), 0):]
	return strings.NewReplacer("Solution", "JumpGameListing", p.Functions[0]+"(", "rightAnswer(").Replace(code)
}
