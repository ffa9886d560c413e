package checkfile

import (
	_ "embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed template/cpp.txt
var cppTemplate string

// cppHeaders are those that the template needs, and those that code may use without an include.
const cppHeaders = "bits/stdc++.h algorithm climits cmath cstdio cstring ctime functional iostream map memory " +
	"numeric queue set sstream stack string unordered_map unordered_set vector " +
	"signal.h sys/mman.h sys/resource.h sys/wait.h unistd.h"

func cppText(s *solution) string {
	includes, undefine := takeDirectives(s.tokens)
	s.tokens.replace("jump_game_checker", "jump_game_checker_")
	array := "input"
	if s.entry.parameters.count("* [") > 0 {
		array = "input.data()"
	}
	call := cppCallee(s) + s.entry.arguments(array, "int(input.size())")
	openClasses(s)
	return s.fill(cppTemplate, "$INCLUDES", includes, "$UNDEFINE", undefine, "$INVOKE", call)
}

// takeDirectives erases the includes. It returns the lines that include each library
// header if it is installed, and the lines that end the macros of the code.
func takeDirectives(ts tokens) (includes, undefine string) {
	headers := strings.Fields(cppHeaders)
	for i, t := range ts {
		if !strings.HasPrefix(t.text, "#") {
			continue
		}
		switch words := scan(trace.Cpp, t.text[1:]); words.at(0) {
		case "define":
			undefine += "#undef " + words.at(1) + "\n"
		case "include":
			if words.at(1) == "<" && words.has(">") {
				headers = append(headers, words[2:words.index(">")].String())
			}
			ts[i : i+1].erase()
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
	if qualifier := d.qualifier(); qualifier != "" {
		for _, other := range s.definitions {
			if other.parameters == nil && other.name.text == qualifier {
				owner = other
			}
		}
		// Some sites hide the class, and show only "bool Solution::canJump".
		if owner == d.parent {
			d.prefix[len(d.prefix)-3:].erase()
			d.name.gap += " "
		}
	}
	switch {
	case owner == nil:
		return "::" + d.name.text
	case owner.head.has("namespace"):
		return owner.scope("::") + owner.name.text + "::" + d.name.text
	}
	return "std::make_unique<::" + owner.scope("::") + owner.name.text + ">()->" + d.name.text
}

// openClasses makes every member public, and ends each class with the
// semicolon that a paste often loses.
func openClasses(s *solution) {
	s.tokens.replace("private", "public")
	s.tokens.replace("protected", "public")
	for _, d := range s.definitions {
		if d.parameters != nil || !d.head.has("class") || d.head.has("enum") {
			continue
		}
		d.all[len(d.head)].text += " public:"
		for i, t := range s.tokens[1:] {
			if end := s.tokens[i]; end == d.all[len(d.all)-1] && t.text != ";" && (t.startsLine() || t.text == "") {
				end.text += ";"
			}
		}
	}
}
