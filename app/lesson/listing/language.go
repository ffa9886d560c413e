package listing

// A Language is a programming language in which every approach is listed.
type Language uint8

// The languages. Their methods panic on any other value.
const (
	Go Language = iota
	Python
	Java
	Cpp
	JavaScript
)

// A syntax is as much of a language as it takes to colour the listings.
type syntax struct {
	id, name string
	comment  string   // what starts a comment that runs to the end of the row
	keywords []string // the reserved words that the listings use
}

var syntaxes = [...]syntax{
	Go: {"go", "Go", "//", []string{
		"break", "continue", "for", "func", "if", "range", "return",
	}},
	Python: {"python", "Python", "#", []string{
		"False", "True", "and", "break", "class", "continue", "def", "for",
		"if", "in", "not", "return", "while",
	}},
	Java: {"java", "Java", "//", []string{
		"boolean", "break", "class", "continue", "false", "for", "if",
		"import", "int", "long", "new", "public", "return", "true", "while",
	}},
	Cpp: {"cpp", "C++", "//", []string{
		"#include", "bool", "break", "class", "continue", "false", "for", "if",
		"int", "long", "namespace", "public", "return", "true", "using", "while",
	}},
	JavaScript: {"javascript", "JavaScript", "//", []string{
		"break", "const", "continue", "false", "for", "function", "if", "let",
		"new", "of", "return", "true", "while",
	}},
}

// Languages returns every language, in the order in which to offer them.
func Languages() []Language {
	return []Language{Go, Python, Java, Cpp, JavaScript}
}

// String returns the name of l for people, such as "C++".
func (l Language) String() string { return syntaxes[l].name }

// ID returns a lower-case name for l that never changes, such as "cpp".
func (l Language) ID() string { return syntaxes[l].id }
