package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// All lists the languages.
var All = []*Language{Python, Java, JavaScript, TypeScript, Cpp, Go}

// Default is the language of a user who has chosen none.
var Default = Python

const braceSymbols = "(){}[];=<>+"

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
	Symbols:  ":()[]=<>+-_",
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
	Runner: "python",
	UnknownName: []Affixes{
		{"NameError: name '", "'"},
		{"UnboundLocalError: cannot access local variable '", "'"},
		{"No module named '", "'"},
	},
	Libraries: []Library{
		{"NumPy", []string{"np", "numpy"}},
		{"sortedcontainers", []string{"sortedcontainers", "SortedList", "SortedSet", "SortedDict"}},
	},
	StateHolders: "a global, a default argument or a cache",
	Queue:        "a {k collections.deque} and its {k popleft()}",
}

// Java is translated into JavaScript. What cannot be translated gets a checker file.
var Java = &Language{
	ID: "java", Name: "Java", Extension: ".java", Symbols: braceSymbols,
	Starter: "class Solution {\n    public TYPE NAME(int[] nums) {\n        // return WHAT\n    }\n}\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`assert boolean break case catch class continue default do else enum false final
			finally for if import instanceof int interface long new null package private protected public return
			static switch throw true try var void while`),
		LineComments: []string{"//"}, BlockComments: true, LongQuotes: []string{`"""`},
	},
	Spelling: Spelling{
		True: "true", False: "false", Null: "null", BoolType: "boolean", IntType: "int",
		And: "&&", Or: "||", Not: "!", Self: "this.", Math: "Math.", Infinity: "Integer.MAX_VALUE / 2",
		Length: "%s.length", If: "if (%s) %s", End: ";", Nothing: ";",
	},
	Signs: []Sign{{Likely, []string{"public class|int|boolean|bool", "public static|final class|int|boolean|final",
		"boolean|Boolean _ (", "import java", "int [ ] _", "< Integer >"}}},
	Runner: "java", Compiled: true, Translated: true,
	Checker: &Checker{
		"JumpGameChecker.java", "java JumpGameChecker.java", "JDK 17 or later, on Windows, macOS or Linux",
	},
	UnknownName:  []Affixes{{"There is no variable named ", " "}, {"There is no method named ", " "}},
	StateHolders: "a static field",
	Queue:        "an {k ArrayDeque} and its {k poll()}",
}

const scriptKeywords = `await break case catch class const continue default delete do else export false finally
	for function if import in instanceof let new null of return static switch throw true try typeof var void while
	yield`

// JavaScript runs in the browser's own engine.
var JavaScript = &Language{
	ID: "javascript", Name: "JavaScript", Extension: ".js", Symbols: braceSymbols,
	Starter: "function NAME(nums) {\n    // return WHAT\n}\n",
	Lexicon: token.Lexicon{
		Keywords:     strings.Fields(scriptKeywords),
		LineComments: []string{"//"}, BlockComments: true, LongQuotes: []string{"`"},
	},
	Spelling: Spelling{
		True: "true", False: "false", Null: "null", BoolType: "boolean", IntType: "number",
		And: "&&", Or: "||", Not: "!", Self: "this.", Math: "Math.", Infinity: "Infinity",
		Length: "%s.length", If: "if (%s) %s", End: ";", Nothing: ";",
	},
	Signs: []Sign{
		{Likely, []string{"function (", "function _ (", "^ const|let _ ="}},
		{Weak, []string{"function|=>", "^ const|let|var _", "^ const|let|var [|{", "_ ( ) {", "_ ( _ ) {"}},
	},
	Runner: "javascript",
	UnknownName: []Affixes{
		{"Cannot find module '", "'"},
		{"ReferenceError: Can't find variable: ", "\n"}, // Safari's words
		{"ReferenceError: ", " is not defined"},
	},
	Libraries: []Library{
		{"lodash", []string{"_", "lodash"}},
		{"datastructures-js",
			strings.Fields("Queue Deque Heap MinHeap MaxHeap PriorityQueue MinPriorityQueue MaxPriorityQueue")},
	},
	StateHolders: "a global, a default argument or a cache",
	Queue:        "an index that moves along the list, as in {k queue[head++]}",
}

// TypeScript runs as JavaScript, without a check of its types.
var TypeScript = func() *Language {
	const typeName = "number|boolean|any|readonly|Array|ReadonlyArray"
	l := *JavaScript
	l.ID, l.Name, l.Extension, l.Base = "typescript", "TypeScript", ".ts", JavaScript
	l.Starter = "function NAME(nums: number[]): TYPE {\n    // return WHAT\n}\n"
	l.AddTypes = []string{
		"canJump(nums)", "canJump(nums: number[]): boolean",
		"jump(nums)", "jump(nums: number[]): number",
		"reach(i) {", "reach(i: number): boolean {",
	}
	l.Keywords = strings.Fields(scriptKeywords + " as boolean number private protected public")
	l.Signs = []Sign{{Likely, []string{"(|,|let|const|var|private|public|static _ : " + typeName,
		"^ _ : " + typeName, ")|]|? : " + typeName, "as number|boolean|any", "< number|boolean >|,"}}}
	return &l
}()

// Cpp is C++, which is checked on the learner's machine. Most C passes for it.
var Cpp = &Language{
	ID: "cpp", Name: "C++", Extension: ".cpp", Symbols: braceSymbols,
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
	Signs: []Sign{
		{Likely, []string{"#include", "vector <", "public :"}},
		{Possible, []string{"bool|int _ ("}},
	},
	Checker: &Checker{
		"jump_game_checker.cpp", "g++ -std=c++20 jump_game_checker.cpp && ./a.out",
		"a C++20 compiler on macOS or Linux, or in WSL on Windows",
	},
}

// Go runs in the interpreter ixgo.
var Go = &Language{
	ID: "go", Name: "Go", Extension: ".go", Symbols: "(){}[]:=<>+",
	Starter: "func NAME(nums []int) TYPE {\n\t// return WHAT\n}\n",
	Lexicon: token.Lexicon{
		Keywords: strings.Fields(`break case chan const continue default defer else fallthrough for func go goto if
			import interface map package range return select struct switch type var`),
		LineComments: []string{"//"}, BlockComments: true, LongQuotes: []string{"`"},
	},
	BareHeads: true, Tabs: true,
	Spelling: Spelling{
		True: "true", False: "false", Null: "nil", BoolType: "bool", IntType: "int",
		And: "&&", Or: "||", Not: "!", Infinity: "math.MaxInt / 2",
		Length: "len(%s)", If: "if %s {\n\t%s\n}",
	},
	Signs:  []Sign{{Certain, []string{"^ func _ (", "^ func ( … ) _ ("}}, {Likely, []string{"^ package _ $"}}},
	Runner: "go", Compiled: true, OnDemand: true,
	UnknownName:  []Affixes{{"undefined: ", " "}},
	Exception:    "Panic",
	StateHolders: "a package-level variable",
	Queue:        "a slice of itself, as in {k queue = queue[1:]}",
}
