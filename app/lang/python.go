package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// Python runs in Pyodide.
var Python = &Language{
	ID: "python", Name: "Python", Extension: ".py",
	Starter: "class Solution:\n    def NAME(self, nums: List[int]) -> TYPE:\n        pass\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`False None True and as assert await break class continue def del elif else except
			finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`),
		LineComments: []string{"#"},
		LongQuotes:   []string{`"""`, "'''"},
	},
	Indented: true,
	Spelling: Spelling{
		True: "True", False: "False", Null: "None", BoolType: "bool", IntType: "int",
		And: "and", Or: "or", Not: "not ", Self: "self.", Infinity: "float('inf')",
		Length: "len(%s)", LastEntry: "-1", If: "if %s:\n\t%s", Nothing: "pass",
	},
	Signs: []Sign{
		{Certain, []string{"^ def _ ( … :", "^ def _ … ,|( $", "^ class _ : $", "^ class _ ( … ) : $",
			"^ from … import", "= lambda"}},
		{Likely, []string{"^ def _"}},
	},
	Runner:      "python",
	UnknownName: []Affixes{{"NameError: name '", "'"}, {"No module named '", "'"}},
	Libraries: []Library{
		{"NumPy", []string{"np", "numpy"}},
		{"sortedcontainers", []string{"sortedcontainers", "SortedList", "SortedSet", "SortedDict"}},
	},
	StateHolders: "a global, a default argument or a cache",
}
