package mend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

func (p *proposer) length(list string) string { return fmt.Sprintf(p.Language.Length, list) }

func (p *proposer) lastEntry(list string) string {
	return cmp.Or(p.Language.LastEntry, p.length(list)+" - 1")
}

func (p *proposer) answerForOneCell() string { return p.problem.Answer([]int{0}).In(p.Language) }

// conditional returns an if statement around a simple one, for a place with this indentation.
func (p *proposer) conditional(condition, then, indent string) string {
	form := strings.NewReplacer("\n", "\n"+indent, "\t", p.indentUnit()).Replace(p.Language.If)
	return fmt.Sprintf(form, condition, then+p.Language.End)
}

// indent returns the white space at the start of the line on which a statement starts.
func (p *proposer) indent(s *syntax.Statement) string {
	line := p.Text[p.lineStart(s.First):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentUnit returns the indentation by which the code sets a body apart.
func (p *proposer) indentUnit() string {
	for _, s := range slices.Backward(p.Statements) {
		if s.Parent != nil && len(p.indent(s)) > len(p.indent(s.Parent)) {
			return p.indent(s)[len(p.indent(s.Parent)):]
		}
	}
	return "    "
}

// lineStart returns the offset at which a token's line starts.
func (p *proposer) lineStart(at int) int { return p.Tokens[at].Start - p.Tokens[at].Column }

// lineEnd returns the offset at which a token's line ends.
func (p *proposer) lineEnd(at int) int {
	end := p.Tokens[at].End()
	rest, _, _ := strings.Cut(p.Text[end:], "\n")
	return end + len(rest)
}
