package judge

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// hint returns a plain sentence about a slip that the runtime's own message hides, or "".
func (p Program) hint(f *runner.Fault) string {
	python, code := p.Language == trace.Python, syntax.Parse(p.Language, p.Code)
	name := unknownWord(f)
	if f.Kind != runner.Syntax || name != "" {
		spelling := map[string]string{"true": "True", "false": "False", "null": "None"}
		if !python {
			spelling = map[string]string{"True": "true", "False": "false", "None": "null"}
		}
		if spelling[name] != "" {
			return p.Language.String() + " writes " + spelling[name] + ", not " + name + "."
		}
		return ""
	}
	line := strings.TrimSpace(lineOf(p.Code, f.Line))
	switch {
	case python && (strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*")):
		return "A comment in Python begins with #, not with " + line[:2] + "."
	case python && (strings.Contains(line, " // ") || strings.Contains(line, ": //")):
		return "If // is meant to begin a comment: in Python that is #."
	case !python && strings.HasPrefix(line, "# "):
		return "A comment in " + p.Language.String() + " begins with //, not with #."
	case p.lacksBrace():
		return missingBrace
	case !python && code.Unclosed("{", "}") < 0:
		return "There is a } too many: the code has more } than {."
	case !slices.ContainsFunc(code.Tokens, startsFunction) && python:
		return "If this is only the body, put it inside a function canJump(nums)."
	}
	return ""
}

const missingBrace = "A closing } is missing: the code has more { than }."

func (p Program) lacksBrace() bool {
	return p.Language != trace.Python && syntax.Parse(p.Language, p.Code).Unclosed("{", "}") > 0
}

// lineOf returns the line of the code with this number, or "".
func lineOf(code string, number int) string {
	lines := strings.Split(code, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return lines[number-1]
}

func startsFunction(t syntax.Token) bool { return t.Text == "def" || t.Text == "lambda" }

// unknownWord returns the name or the module that an exception says is not defined, or "".
func unknownWord(f *runner.Fault) string {
	for _, form := range [][2]string{
		{"NameError: name '", "'"}, {"No module named '", "'"}, {"Cannot find module '", "'"},
		{"ReferenceError: Can't find variable: ", "\n"}, {"ReferenceError: ", " is not defined"},
		{"There is no variable named ", " "},
	} {
		_, rest, found := strings.Cut(f.Message, form[0])
		if found {
			word, _, _ := strings.Cut(rest, form[1])
			return word
		}
	}
	return ""
}

// A library is one that some judges supply, and the names by which code uses it.
type library struct {
	name, uses string
	python     bool // or else it is for JavaScript
}

var libraries = []library{
	{"NumPy", "np numpy", true},
	{"sortedcontainers", "sortedcontainers SortedList SortedSet SortedDict", true},
	{"lodash", "_ lodash", false},
	{"datastructures-js", "Queue Deque Heap MinHeap MaxHeap PriorityQueue MinPriorityQueue MaxPriorityQueue", false},
}

// lacksLibrary returns the result for an exception that comes from a library that is not here, or nil.
func (p Program) lacksLibrary(f *runner.Fault) *Result {
	if p.Language == trace.Java {
		return nil // its runner tells what it lacks
	}
	word := unknownWord(f)
	i := slices.IndexFunc(libraries, func(l library) bool {
		return l.python == (p.Language == trace.Python) && syntax.Among(word, l.uses)
	})
	name := word
	switch {
	case i >= 0:
		name = libraries[i].name
	case word == "" || !strings.Contains(f.Message, " module "):
		return nil
	}
	uses := text.Text{{Text: "Your code uses "}, {Text: word, Tone: text.Code}}
	sentence := ". The library " + name + " is not available here, so the code could not be checked. " +
		"Only what comes with " + p.Language.String() + " can be used."
	said := append(uses, text.Span{Text: sentence})
	return &Result{Status: Error, Title: "Library not available", Line: f.Line, Text: said}
}
