// Package token splits code into typed tokens. It is the app's only scanner.
package token

import (
	"slices"
	"strings"
	"sync"
)

// A Token is a word, a number, a string, an operator or a bracket.
type Token struct {
	Kind         Kind
	Text         string
	Start        int  // the offset in the code
	Line, Column int  // the line is counted from 1, and the column from 0
	StartsLine   bool // no token comes before it on its line, or on a line that a backslash joins to it
}

// End returns the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsWord reports whether the token is a name, a keyword or a number.
func (t Token) IsWord() bool { return t.Text != "" && isWordByte(t.Text[0]) }

// A Kind says what a token means, however its language spells it: "and" and "&&" are both And.
type Kind uint8

// The kinds. Their spellings are listed below.
const (
	None Kind = iota // stands before the first token and after the last
	Name
	Number
	String
	Directive // the first word of a line for the preprocessor, such as "#include"
	Keyword   // a reserved word that has no kind of its own
	Symbol    // any other character that has no kind of its own

	// These words have their kind in every language, since learners mix up their spellings.
	True
	False
	Null
	Self

	// These words have their kind only in a language that reserves them.
	If
	Elif
	Else
	For
	While
	Do
	Switch
	Case
	Try // any other keyword of Python that has a block
	Break
	Continue
	Return
	Function
	Lambda
	Class
	Namespace
	Package
	Import
	Var
	Const
	Access
	Type
	New
	Prefix // any other word that takes an operand
	In
	Is
	And
	Or
	Not

	Assign
	AddAssign
	SubtractAssign
	OtherAssign
	Less
	LessEqual
	Greater
	GreaterEqual
	Equal
	NotEqual
	Bitwise
	Plus
	Minus
	Times
	Divide
	Power
	Increment
	Decrement

	OpenParen
	CloseParen
	OpenBracket
	CloseBracket
	OpenBrace
	CloseBrace
	Comma
	Semicolon
	Colon
	Scope
	Dot
	Ellipsis
	Question
	Arrow
	At
)

var spellings = [...]string{
	True: "true True", False: "false False", Null: "null None undefined", Self: "self this",

	If: "if", Elif: "elif", Else: "else", For: "for", While: "while", Do: "do",
	Switch: "switch select", Case: "case default",
	Try: "try except finally with", Break: "break", Continue: "continue", Return: "return",
	Function: "def function func", Lambda: "lambda", Class: "class struct interface enum type",
	Namespace: "namespace", Package: "package", Import: "import from", Var: "let var", Const: "const final",
	Access: "public protected private", Type: "int long bool boolean void number",
	New: "new", Prefix: "typeof delete await yield", In: "in of range", Is: "is instanceof",
	And: "and &&", Or: "or || ??", Not: "not !",

	Assign: "= :=", AddAssign: "+=", SubtractAssign: "-=", OtherAssign: "*= /= //= |= &=",
	Less: "<", LessEqual: "<=", Greater: ">", GreaterEqual: ">=", Equal: "== ===", NotEqual: "!= !==",
	Bitwise: "| &", Plus: "+", Minus: "-", Times: "*", Divide: "/ // %", Power: "**",
	Increment: "++", Decrement: "--",

	OpenParen: "(", CloseParen: ")", OpenBracket: "[", CloseBracket: "]", OpenBrace: "{", CloseBrace: "}",
	Comma: ",", Semicolon: ";", Colon: ":", Scope: "::", Dot: ".", Ellipsis: "...", Question: "?",
	Arrow: "=> ->", At: "@",
}

// kinds returns the kind of each spelling.
var kinds = sync.OnceValue(func() map[string]Kind {
	found := map[string]Kind{}
	for kind, list := range spellings {
		for _, spelling := range strings.Fields(list) {
			found[spelling] = Kind(kind)
		}
	}
	return found
})

// Is reports whether k is one of some kinds.
func (k Kind) Is(some ...Kind) bool { return slices.Contains(some, k) }

// Opens reports whether k is an opening bracket of any shape.
func (k Kind) Opens() bool { return k == OpenParen || k == OpenBracket || k == OpenBrace }

// Closes reports whether k is a closing bracket of any shape.
func (k Kind) Closes() bool { return k == CloseParen || k == CloseBracket || k == CloseBrace }
