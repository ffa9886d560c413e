package checkfile

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A solution is a learner's code, which is edited in place until it can be compiled with a template.
type solution struct {
	language    *lang.Language
	pieces      pieces
	definitions []*definition
	unbalanced  bool       // a closing brace is missing
	entry       *candidate // the function to check
	page        string     // the address of the app
	data        string     // the arrays, as the templates read them
}

func parse(language *lang.Language, code string) *solution {
	s := &solution{language: language, pieces: split(language, code)}
	s.unbalanced = s.pieces.count(token.OpenBrace) > s.pieces.count(token.CloseBrace)
	s.define(s.pieces, nil)
	return s
}

// define collects the definitions in ps, which is the body of parent, and erases the drivers.
//
//	body = { head "{" body "}" | tokens ";" | directive | access ":" }
func (s *solution) define(ps pieces, parent *definition) {
	start := 0
	for i := 0; i < len(ps); i++ {
		switch kind := ps[i].Kind; {
		case kind.Is(token.Semicolon, token.Directive), kind == token.Colon && ps.at(i-1).Kind == token.Access:
			start = i + 1
		case kind == token.OpenParen:
			i = ps.closing(i)
		case kind == token.OpenBrace:
			end := ps.closing(i)
			d := &definition{head: ps[start:i], all: ps[start : end+1], parent: parent}
			d.readHead()
			switch {
			case d.name == nil:
			case d.parameters == nil:
				s.definitions = append(s.definitions, d)
				s.define(ps[i+1:end+1], d)
			case d.isDriver():
				d.all.erase()
			default:
				s.definitions = append(s.definitions, d)
			}
			i, start = end, end+1
		}
	}
}

// eraseOtherVersions keeps one of each set of definitions that repeat each other, since a learner
// may paste several attempts. It keeps those that belong to the entry's attempt, counted from the end:
//
//	helper, canJump, helper, canJump
//
// If the entry is the last canJump but one, the last helper but one is kept too.
func (s *solution) eraseOtherVersions() {
	type key struct {
		parent    *definition
		signature string
	}
	sets := map[key][]*definition{} // each has the latest version first
	holdsEntry := func(d *definition) bool { return slices.Contains(d.all, s.entry.name) }
	age := 0 // the number of attempts after the entry's
	for _, d := range slices.Backward(s.definitions) {
		k := key{d.parent, d.signature()}
		if !d.head.has(token.Namespace) {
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
