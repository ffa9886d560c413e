package check

import "strings"

// Starter is the code that the editor begins with.
const Starter = `function canJump(nums) {
    // return true or false

}
`

// Indent is one level of indentation.
const Indent = "    "

// LineBreak returns what Enter inserts after the text before the caret: a line
// break and that line's indentation, one level deeper after an opening bracket.
func LineBreak(before string) string {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	if line = strings.TrimSpace(line); line != "" && strings.Contains("{([", line[len(line)-1:]) {
		indent += Indent
	}
	return "\n" + indent
}

// script returns the code as a plain script, with the same lines: without the
// export keywords of a module, or the fences of a Markdown block.
func script(code string) string {
	var b strings.Builder
	for line := range strings.Lines(code) {
		if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "export {") {
			line = "\n"
		}
		b.WriteString(strings.TrimPrefix(strings.TrimPrefix(line, "export default "), "export "))
	}
	return b.String()
}

// otherLanguage guesses the language of code that has failed to load as
// JavaScript. It returns "" if it has no guess.
func otherLanguage(code string) string {
	var lines []string
	for line := range strings.Lines(code) {
		if line, _, _ = strings.Cut(line, "//"); !strings.HasPrefix(strings.TrimLeft(line, " \t/"), "*") {
			lines = append(lines, line) // a comment may speak of any language
		}
	}
	code = strings.Join(lines, "\n")
	for _, sign := range []struct{ text, language string }{
		{"def can", "Python"}, {"class Solution:", "Python"},
		{"vector<", "C++"}, {"#include", "C or C++"}, {"int* nums", "C"},
		{"bool CanJump", "C#"}, {"boolean canJump", "Java"}, {"int[] ", "Java"},
		{"[]int", "Go"}, {"Vec<", "Rust"}, {"IntArray", "Kotlin"}, {"[Int]", "Swift"},
		{"<?php", "PHP"}, {"number[]", "TypeScript"}, {"): boolean", "TypeScript"},
	} {
		if strings.Contains(code, sign.text) {
			return sign.language
		}
	}
	return ""
}
