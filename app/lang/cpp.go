package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// Cpp is C++, which is checked on the learner's machine. Most C passes for it.
var Cpp = &Language{
	ID: "cpp", Name: "C++", Extension: ".cpp",
	Starter: "class Solution {\npublic:\n    TYPE NAME(vector<int>& nums) {\n        // return WHAT\n    }\n};\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`and bool break case class const continue delete do else enum false for if int long
			namespace new not operator or private protected public return struct switch true using void while`),
		LineComments: []string{"//"}, BlockComments: true, RawStrings: true, Directives: "#",
	},
	Spelling: Spelling{
		True: "true", False: "false", Null: "nullptr", BoolType: "bool", IntType: "int",
		And: "&&", Or: "||", Not: "!", Self: "this->", Infinity: "INT_MAX / 2",
		Length: "int(%s.size())", If: "if (%s) %s", End: ";", Nothing: ";",
	},
	Signs: []Sign{{Possible, []string{"#include", "vector <", "public :", "bool|int _ ("}}},
	Checker: &Checker{
		"jump_game_checker.cpp", "g++ -std=c++20 jump_game_checker.cpp && ./a.out",
		"a C++20 compiler on macOS or Linux, or in WSL on Windows",
	},
}
