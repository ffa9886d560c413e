package lang

import (
	"slices"
	"strconv"
	"strings"
)

// invisible replaces characters that web pages put into copied code.
var invisible = strings.NewReplacer("\r\n", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")

// Clean returns the code alone, with each line in its place. Of a Markdown text it
// keeps the first fenced block that holds code, and blanks the other lines.
func Clean(text string) string {
	lines := strings.Split(invisible.Replace(text), "\n")
	dropLineNumbers(lines)
	var fences []int
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fences, lines[i] = append(fences, i), ""
		}
	}
	for block := range slices.Chunk(append(fences, len(lines)), 2) {
		first, end := block[0], block[len(block)-1]
		if code := strings.Join(lines[first:end], "\n"); Detect(code, nil).Found() {
			return strings.Repeat("\n", first) + code
		}
	}
	return strings.Join(lines, "\n")
}

// dropLineNumbers removes the numbers that come along when code is copied from a
// web page, if every line begins with its own.
func dropLineNumbers(lines []string) {
	for i, line := range lines {
		if !strings.HasPrefix(line, strconv.Itoa(i+1)) && (line != "" || i < len(lines)-1) {
			return
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, strconv.Itoa(i+1))
	}
}
