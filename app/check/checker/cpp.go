package checker

import (
	_ "embed"
	"strings"
)

//go:embed template/cpp.txt
var cppTemplate string

func cppFile(s *solution) File {
	// The template includes the standard library, and no other header is at hand.
	for i, t := range s.tokens {
		if strings.HasPrefix(t.text, "#") && strings.Contains(t.text, "include") &&
			(strings.Contains(t.text, `"`) || strings.Contains(t.text, "stdc++") || strings.Contains(t.text, "gtest")) {
			s.tokens[i : i+1].erase()
		}
	}
	callee := cppCallee(s)
	openClasses(s)
	const name = "jump_game_checker.cpp"
	return File{name, s.fill(cppTemplate, "$CALLEE", callee), "g++ -std=c++20 " + name + " && ./a.out"}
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
