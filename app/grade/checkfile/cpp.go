package checkfile

import (
	_ "embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

//go:embed template/cpp.txt
var cppTemplate string

// cppHeaders are those that the template needs, and those that code may use without an include.
const cppHeaders = "bits/stdc++.h algorithm climits cmath cstdio cstring ctime functional iostream map memory " +
	"numeric queue set sstream stack string unordered_map unordered_set vector " +
	"signal.h sys/mman.h sys/resource.h sys/wait.h unistd.h"

func cppText(s *solution) string {
	includes, undefine := takeDirectives(s)
	s.pieces.replace("jump_game_checker", "jump_game_checker_")
	array := "input"
	if s.entry.parameters.has(token.Times, token.OpenBracket) {
		array = "input.data()"
	}
	call := cppCallee(s) + s.entry.arguments(array, "int(input.size())")
	openClasses(s)
	return s.fill(cppTemplate, "$INCLUDES", includes, "$UNDEFINE", undefine, "$INVOKE", call)
}

// takeDirectives erases the includes. It returns the lines that include each library
// header if it is installed, and the lines that end the macros of the code.
func takeDirectives(s *solution) (includes, undefine string) {
	headers := strings.Fields(cppHeaders)
	for i, p := range s.pieces {
		if p.Kind != token.Directive {
			continue
		}
		switch words := split(s.language, p.Text[1:]); words.at(0).Text {
		case "define":
			undefine += "#undef " + words.at(1).Text + "\n"
		case "include":
			if words.at(1).Kind == token.Less && words.has(token.Greater) {
				headers = append(headers, words[2:words.index(token.Greater)].String())
			}
			s.pieces[i : i+1].erase()
		}
	}
	for _, header := range headers {
		includes += "#if __has_include(<" + header + ">)\n#include <" + header + ">\n#endif\n"
	}
	return includes, undefine
}

// cppCallee returns an expression for the function to check, on a new instance
// if it is a method.
func cppCallee(s *solution) string {
	d := s.entry.definition
	owner := d.parent
	if qualifier := d.owner(); qualifier != "" {
		for _, other := range s.definitions {
			if other.parameters == nil && other.name.Text == qualifier {
				owner = other
			}
		}
		// Some sites hide the class, and show only "bool Solution::canJump".
		if owner == d.parent {
			d.qualifier.erase()
			d.name.gap += " "
		}
	}
	switch {
	case owner == nil:
		return "::" + d.name.Text
	case owner.head.has(token.Namespace):
		return owner.scope("::") + owner.name.Text + "::" + d.name.Text
	}
	return "std::make_unique<::" + owner.scope("::") + owner.name.Text + ">()->" + d.name.Text
}

// openClasses makes every member public, and ends each class with the
// semicolon that a paste often loses.
func openClasses(s *solution) {
	s.pieces.replace("private", "public")
	s.pieces.replace("protected", "public")
	for _, d := range s.definitions {
		if d.parameters != nil || !d.head.mentions("class") || d.head.mentions("enum") {
			continue
		}
		d.all[len(d.head)].Text += " public:"
		for i, p := range s.pieces[1:] {
			if end := s.pieces[i]; end == d.all.last() && p.Kind != token.Semicolon && (p.StartsLine || p.Text == "") {
				end.Text += ";"
			}
		}
	}
}
