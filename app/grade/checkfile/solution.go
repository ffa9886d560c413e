package checkfile

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A solution is a learner's code, which is edited in place until it can be compiled with a template.
type solution struct {
	language    trace.Language
	tokens      tokens
	definitions []*definition
	entry       candidate // the function to check
	page        string    // the address of the app
	data        string    // the arrays, as the templates read them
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
	return s
}

// define collects the definitions in ts, which is the body of parent, and erases the drivers.
func (s *solution) define(ts tokens, parent *definition) {
	start := 0
	for i := 0; i < len(ts); i++ {
		if s.language == trace.Go && ts[i].startsLine() {
			start = i
		}
		text := ts[i].text
		endsAccess := text == ":" && syntax.Among(ts.at(i-1), "public protected private")
		switch {
		case text == ";", strings.HasPrefix(text, "#"), endsAccess:
			start = i + 1
		case text == "(":
			i = ts.closing(i)
		case text == "{":
			end := ts.closing(i)
			d := &definition{head: ts[start:i], all: ts[start : end+1], parent: parent}
			d.readHead()
			switch {
			case d.name == nil:
			case d.parameters == nil:
				s.definitions = append(s.definitions, d)
				s.define(ts[i+1:end+1], d)
			case d.isDriver():
				d.all.erase()
			default:
				s.definitions = append(s.definitions, d)
			}
			i, start = end, end+1
		}
	}
}

// readHead finds the name and the parameters, if there are any.
func (d *definition) readHead() {
	for i := 0; i < len(d.head); i++ {
		switch text := d.head[i].text; {
		case text == "=" || text == "~" || text == "operator":
			d.name = nil
			return
		case text == "(":
			end := d.head.closing(i)
			if name := d.head.at(i - 1); isWord(name) && name != "func" && d.head.at(i-2) != "@" {
				d.name, d.prefix, d.parameters = d.head[i-1], d.head[:i-1], d.head[i:end+1]
				return
			}
			i = end
		case syntax.Among(text, "class struct interface enum namespace type record") && isWord(d.head.at(i+1)):
			d.name = d.head[i+1]
			if text == "record" {
				return
			}
		}
	}
}

// eraseOtherVersions keeps one of each set of definitions that repeat each other. That is
// the one with the entry, or else the one that as many versions follow as follow the entry.
func (s *solution) eraseOtherVersions() {
	type key struct {
		parent    *definition
		signature string
	}
	sets := map[key][]*definition{} // each has the latest version first
	holdsEntry := func(d *definition) bool { return slices.Contains(d.all, s.entry.name) }
	age := 0
	for _, d := range slices.Backward(s.definitions) {
		k := key{d.parent, d.signature(s.language)}
		if !d.head.has("namespace") {
			sets[k] = append(sets[k], d)
			age = max(age, slices.IndexFunc(sets[k], holdsEntry))
		}
	}
	for _, versions := range sets {
		kept := slices.IndexFunc(versions, holdsEntry)
		if kept < 0 {
			kept = min(age, len(versions)-1)
		}
		for _, d := range slices.Delete(versions, kept, kept+1) {
			d.all.erase()
		}
	}
}

// signature is the same for two definitions that cannot share a scope.
func (d *definition) signature(language trace.Language) string {
	signature := d.qualifier() + "." + d.name.text
	if language == trace.Go {
		return signature
	}
	for i, t := range d.parameters {
		before, after := d.parameters.at(i-1), d.parameters.at(i+1)
		isName := isWord(t.text) && syntax.Among(after, ", ) [") && !syntax.Among(before, "( , < const final")
		if !isName && !syntax.Among(t.text, "const final & std :") {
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
func (d *definition) isDriver() bool {
	return syntax.Among(d.name.text, "main TEST TEST_F TEST_CASE") || d.prefix.has("@") && d.prefix.has("Test") ||
		d.parameters.has("testing")
}

// requiredParameters returns the parameters that have no default value.
func (d *definition) requiredParameters() (required []tokens) {
	start := 1
	for i, t := range d.parameters {
		if syntax.Among(t.text, ", )") {
			if parameter := d.parameters[start:i]; len(parameter) > 0 && !parameter.has("=") {
				required = append(required, parameter)
			}
			start = i + 1
		}
	}
	return required
}

// resultType returns the last word or sign of the type that a function returns.
func (d *definition) resultType() string {
	after := d.head[len(d.prefix)+1+len(d.parameters):]
	switch n := len(d.prefix); {
	case (d.prefix.at(0) == "func" || after.has(">")) && after.count("[ ,") == 0:
		return after.at(len(after) - 1 - after.count(")"))
	case d.prefix.at(n-1) == ":":
		return d.prefix.at(n - 4)
	default:
		return d.prefix.at(n - 1)
	}
}

// calls reports whether the body of a function has a call of this name.
func (d *definition) calls(name string) bool {
	for i := len(d.head); i < len(d.all); i++ {
		if d.all.at(i) == name && d.all.at(i+1) == "(" {
			return true
		}
	}
	return false
}
