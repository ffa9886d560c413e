package checker

import (
	_ "embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed template/cpp.txt
var cppTemplate string

func cppFile(s *solution) File {
	undefine := tameDirectives(s.tokens)
	s.tokens.replace("jump_game_checker", "jump_game_checker_")
	callee := cppCallee(s)
	openClasses(s)
	const name = "jump_game_checker.cpp"
	return File{name, s.fill(cppTemplate, "$CALLEE", callee, "$UNDEFINE", undefine), "g++ -std=c++20 " + name + " && ./a.out"}
}

// tameDirectives erases the includes that may not be at hand, and returns the
// lines that end the macros of the code.
func tameDirectives(ts tokens) (undefine string) {
	for i, t := range ts {
		if !strings.HasPrefix(t.text, "#") {
			continue
		}
		words := scan(trace.Cpp, t.text[1:])
		switch {
		case words.at(0) == "define":
			undefine += "#undef " + words.at(1) + "\n"
		case words.at(0) == "include" && (words.at(1) != "<" || words.has("stdc") || among(words.at(2), "conio windows")):
			ts[i : i+1].erase()
		}
	}
	return undefine
}

// cppCallee returns an expression for the function to check, on a new instance
// if it is a method.
func cppCallee(s *solution) string {
	d := s.entry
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
