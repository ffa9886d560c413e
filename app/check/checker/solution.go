package checker

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

// A solution is a learner's code, less the definitions that must not be compiled.
type solution struct {
	language    trace.Language
	tokens      tokens
	definitions []*definition
	entry       *definition // the function to check, if any
	page        string      // the address of the app
}

// A definition is a function, a class or a namespace with its body.
type definition struct {
	name       *token
	head, all  tokens // head ends before the body
	prefix     tokens // the part of head before the name
	parameters tokens // with their parentheses; nil unless it is a function
	parent     *definition
}

func parse(language trace.Language, code string) *solution {
	s := &solution{language: language, tokens: scan(language, code)}
	s.define(s.tokens, nil)
	best := 1
	for _, d := range s.definitions {
		if rank := d.rank(); rank >= best {
			s.entry, best = d, rank
		}
	}
	return s
}

// define collects the definitions in ts, which is the body of parent. It erases
// drivers, and any definition that a later one repeats.
func (s *solution) define(ts tokens, parent *definition) {
	bySignature := map[string]*definition{}
	start := 0
	for i := 0; i < len(ts); i++ {
		if s.language == trace.Go && ts[i].startsLine() {
			start = i
		}
		switch text := ts[i].text; {
		case text == ";", strings.HasPrefix(text, "#"), text == ":" && among(ts.at(i-1), "public protected private"):
			start = i + 1
		case text == "(":
			i = ts.closing(i)
		case text == "{":
			end := ts.closing(i)
			d := &definition{head: ts[start:i], all: ts[start : end+1], parent: parent}
			if d.readHead() {
				signature := d.signature(s.language)
				if earlier := bySignature[signature]; earlier != nil && !d.head.has("namespace") {
					earlier.all.erase()
				}
				bySignature[signature] = d
				s.definitions = append(s.definitions, d)
				if d.parameters == nil {
					s.define(ts[i+1:end+1], d)
				} else if d.isDriver(s.language) {
					d.all.erase()
				}
			}
			i, start = end, end+1
		}
	}
}

// readHead finds the name and the parameters, and reports whether there is a name.
func (d *definition) readHead() bool {
	for i := 0; i < len(d.head); i++ {
		switch text := d.head[i].text; {
		case text == "=" || text == "~" || text == "operator":
			return false
		case text == "(":
			end := d.head.closing(i)
			if name := d.head.at(i - 1); isWord(name) && name != "func" && d.head.at(i-2) != "@" {
				d.name, d.prefix, d.parameters = d.head[i-1], d.head[:i-1], d.head[i:end+1]
				return true
			}
			i = end
		case among(text, "class struct interface enum namespace type") && isWord(d.head.at(i+1)):
			d.name = d.head[i+1]
		}
	}
	return d.name != nil
}

// signature is the same for two definitions that cannot share a scope.
func (d *definition) signature(language trace.Language) string {
	signature := d.qualifier() + "." + d.name.text
	if language == trace.Go {
		return signature
	}
	for i, t := range d.parameters {
		isName := isWord(t.text) && among(d.parameters.at(i+1), ", ) [") && !among(d.parameters.at(i-1), "( , < const final")
		if !isName && !among(t.text, "const final & std :") {
			signature += " " + t.text
		}
	}
	return signature
}

// qualifier returns the type that the head of a method names: T in both
// "bool T::f()" and "func (t *T) f()".
func (d *definition) qualifier() string {
	n := len(d.prefix)
	switch {
	case d.prefix.at(n-1) == ":":
		return d.prefix.at(n - 3)
	case d.prefix.at(0) == "func":
		return d.prefix.at(n - 2)
	}
	return ""
}

// scope returns the names around d, from the outside in, each with a separator after it.
func (d *definition) scope(separator string) string {
	if d.parent == nil {
		return ""
	}
	return d.parent.scope(separator) + d.parent.name.text + separator
}

// isDriver reports whether a function is a main or a unit test, which often
// needs more than was pasted.
func (d *definition) isDriver(language trace.Language) bool {
	return d.name.text == "main" || d.prefix.has("@") && d.prefix.has("Test") ||
		language == trace.Go && d.parameters.has("testing")
}

func (d *definition) plainName() string {
	return strings.ToLower(strings.ReplaceAll(d.name.text, "_", ""))
}

// rank says how likely d is the function to check; 0 rules it out.
func (d *definition) rank() int {
	rank := 0
	switch name := d.plainName(); {
	case len(d.parameters) <= len("()"), d.parent != nil && d.parent.name.text == d.name.text:
		return 0
	case name == "canjump":
		rank = 5
	case name == "jump":
		rank = 2
	case strings.HasPrefix(name, "canjump"):
		rank = 1
	default:
		return 0
	}
	// Of two similar names, the one with more parameters is usually a helper.
	if !d.parameters.has(",") {
		rank += 2
	}
	return rank
}

// countsJumps reports whether the code solves Jump Game II.
func (s *solution) countsJumps() bool {
	d := s.entry
	return d.plainName() == "jump" && !d.head.has("bool") && !d.head.has("boolean")
}
