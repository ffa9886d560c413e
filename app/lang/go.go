package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// Go is checked on the learner's machine.
var Go = &Language{
	ID: "go", Name: "Go", Extension: ".go",
	Starter: "func NAME(nums []int) TYPE {\n\t// return WHAT\n}\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`break case const continue default else for func if import interface package range
			return struct switch type var`),
		LineComments: []string{"//"}, BlockComments: true, LongQuotes: []string{"`"},
	},
	Tabs: true,
	Spelling: Spelling{
		True: "true", False: "false", Null: "nil", BoolType: "bool", IntType: "int",
		And: "&&", Or: "||", Not: "!", Infinity: "math.MaxInt / 2",
		Length: "len(%s)", If: "if %s {\n\t%s\n}",
	},
	Signs: []Sign{{Likely, []string{"^ func", "^ package _ $"}}},
	Checker: &Checker{
		"jump_game_checker.go", "go run jump_game_checker.go", "Go 1.22 or later, on Windows, macOS or Linux",
	},
}
