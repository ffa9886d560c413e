package lang

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

const scriptKeywords = `await break case catch class const continue default delete do else export false finally
	for function if import in instanceof let new null of return static switch throw true try typeof var void while
	yield`

// JavaScript runs in the browser's own engine.
var JavaScript = &Language{
	ID: "javascript", Name: "JavaScript", Extension: ".js",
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
