package parse

import (
	"slices"
	"strings"
)

// A role is what a heading or a name says about the numbers after it.
type role uint8

const (
	unlabelled role = iota
	theInput
	theAnswer
)

var (
	inputWords  = []string{"input", "stdin", "testcase", "输入", "輸入", "入力", "입력", "entrada", "ввод", "входные"}
	answerWords = []string{"output", "stdout", "expected", "answer", "explanation", "constraints",
		"输出", "輸出", "解释", "提示", "答案", "出力", "출력", "salida", "вывод", "выходные"}
	exampleWords = []string{"example", "sample", "示例", "样例"}
	inputNames   = []string{"nums", "arr", "array", "in", "args", "input", "输入"}
	answerNames  = []string{"want", "wanted", "exp", "out", "ans", "res", "result", "toEqual", "toBe"}
)

// heading reads the label that starts a line, as in "Sample Input 2" or
// "Output: true". It returns the role of the label and what follows its colon.
func heading(line string) (r role, rest string, ok bool) {
	const longest = 40
	if line == "" || isDigit(line[0]) {
		return unlabelled, "", false
	}
	label, _, colon := strings.Cut(line[:min(len(line), longest)], ":")
	if len(label) == longest || len(label) < len("input") ||
		strings.ContainsAny(strings.TrimPrefix(label, "["), ",;|\t=[{.") ||
		!colon && strings.Count(strings.Trim(label, "#* "), " ") > 2 {
		return unlabelled, "", false
	}
	if words := strings.TrimRight(label, "0123456789 \n"); !colon && len(label)-len(words) > len(" 10\n") {
		return unlabelled, "", false // the label runs into values
	}
	rest = line[min(len(label)+1, len(line)):]
	switch {
	case mentions(label, answerWords):
		return theAnswer, rest, true
	case mentions(label, inputWords):
		return theInput, rest, true
	}
	return unlabelled, rest, mentions(label, exampleWords)
}

// nameRole returns the role of a variable, key or type such as nums2 or want.
func nameRole(name string) role {
	name = strings.TrimRight(name[strings.LastIndexByte(name, '.')+1:], "0123456789_")
	switch {
	case name == "": // the usual case in a long list of records
		return unlabelled
	case oneOf(name, inputNames):
		return theInput
	case oneOf(name, answerNames), oneOf(name, answerWords):
		return theAnswer
	}
	return unlabelled
}

// callRole returns the role of what is passed to a function, or built by a type, of that name.
func callRole(name string) role {
	switch {
	case mentions(name, []string{"jump", "solve"}):
		return theInput
	case oneOf(name[strings.LastIndexByte(name, '.')+1:], []string{"array"}):
		return unlabelled
	}
	return nameRole(name)
}

// A section follows the headings of a text. A heading on a line of its own
// holds for the next paragraph, and one with text after it for that line.
type section struct {
	role    role
	inline  bool // the current line has the heading and text after it
	started bool // the paragraph has begun
}

// see takes the next line and reports whether it starts with a heading.
func (s *section) see(line string) bool {
	r, rest, ok := heading(line)
	switch empty := strings.TrimSpace(line) == ""; {
	case ok:
		*s = section{role: r, inline: strings.Trim(rest, " *") != ""}
	case s.inline, empty && s.started:
		*s = section{}
	case !empty:
		s.started = true
	}
	return ok
}

// roleOf returns the role of a list with a name of the given role. A name
// counts for more than a heading on an earlier line.
func (s *section) roleOf(name role) role {
	if name == unlabelled || s.inline && s.role == theAnswer {
		return s.role
	}
	return name
}

// oneOf reports whether s is one of the words, in either case.
func oneOf(s string, words []string) bool {
	for _, w := range words {
		if len(s) == len(w) && strings.EqualFold(s, w) {
			return true
		}
	}
	return false
}

// mentions reports whether a name holds one of the lower-case parts, in either case.
func mentions(name string, parts []string) bool {
	const longest = 40
	name = strings.ToLower(name[max(0, len(name)-longest):])
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}
