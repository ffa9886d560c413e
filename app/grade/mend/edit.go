// Package mend lists the small changes that a person might make to mend a solution.
// It only proposes: whether a change works is found by running it.
package mend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem"
)

// An Edit is one small change.
type Edit struct {
	Rule    Rule
	Lines   []int  // those to look at, ascending
	Inserts bool   // it adds code after the line, and changes none
	Code    string // the whole code with the change

	splices []splice // Code is made from these, but only for the edits that are kept
}

// A splice replaces the code from start up to end.
type splice struct {
	start, end int
	text       string
}

// A proposer collects the edits of some code.
type proposer struct {
	*syntax.Code
	problem *problem.Problem
	array   string              // the name of the array
	ran     []*syntax.Statement // the functions and loops that run
	numbers []*syntax.Node      // the variables that may hold a number, each where it first occurs
	edits   []*Edit
}

// Only a very long solution, such as a loop with a hundred lines, reaches these limits. Without them it would
// block the page for minutes, and a copy of the code for each edit would fill the tab's memory.
const (
	maxExpressions = 600  // are edited, counted from the first that runs
	maxEdits       = 1200 // are kept
)

// Edits returns the edits of a solution, the likeliest first. It changes only the functions
// and loops that start on the lines that ran, and constants. The array has the given name.
func Edits(code *syntax.Code, asked *problem.Problem, array string, ran []int) []Edit {
	p := &proposer{Code: code, problem: asked, array: array}
	for _, s := range code.Statements {
		// A short "INF = 1000" outside the function takes no step, and may still be the slip.
		isConstant := s.Last-s.First < 8 && p.assignsNumber(s)
		if slices.Contains(ran, code.Line(s.Span)) || isConstant {
			p.ran = append(p.ran, s)
		}
	}
	p.numbers = p.numberVariables()
	nodes := slices.DeleteFunc(slices.Clone(code.Nodes), func(n *syntax.Node) bool { return !p.runs(n.Span) })
	nodes = nodes[:min(len(nodes), maxExpressions)]
	for _, n := range nodes {
		if !p.declares(n) {
			p.editExpression(n)
			p.editExpressionByLanguage(n)
		}
	}
	for _, s := range code.Statements {
		if p.runs(s.Span) && (len(nodes) < maxExpressions || s.First <= nodes[len(nodes)-1].Last) {
			p.editStatement(s)
			p.editStatementByLanguage(s)
		}
	}
	slices.SortStableFunc(p.edits, func(a, b *Edit) int { return cmp.Compare(a.Rule, b.Rule) })
	return distinct(p.edits, code.Text)
}

// distinct makes the code of the first edits. Of those that give the same code it keeps the first.
func distinct(edits []*Edit, original string) (kept []Edit) {
	seen := map[string]bool{original: true}
	for _, edit := range edits {
		if len(kept) == maxEdits {
			break
		}
		edit.Code = spliced(original, edit.splices)
		if !seen[edit.Code] {
			seen[edit.Code] = true
			kept = append(kept, *edit)
		}
	}
	return kept
}

func spliced(original string, splices []splice) string {
	code, at := "", 0
	for _, s := range splices {
		code += original[at:s.start] + s.text
		at = s.end
	}
	return code + original[at:]
}

// tokenAt returns the span of one token.
func tokenAt(i int) syntax.Span { return syntax.Span{First: i, Last: i} }

// over returns the splice that replaces a span.
func (p *proposer) over(s syntax.Span, text string) splice {
	return splice{p.Tokens[s.First].Start, p.Tokens[s.Last].End(), text}
}

// before returns the splice that inserts text just before a span.
func (p *proposer) before(s syntax.Span, text string) splice {
	return splice{p.Tokens[s.First].Start, p.Tokens[s.First].Start, text}
}

// after returns the splice that inserts text just after a span.
func (p *proposer) after(s syntax.Span, text string) splice {
	return splice{p.Tokens[s.Last].End(), p.Tokens[s.Last].End(), text}
}

// replace adds the edit that replaces a span.
func (p *proposer) replace(rule Rule, s syntax.Span, text string) { p.add(rule, p.over(s, text)) }

// add adds the edit of some splices, unless they overlap or are out of order, as they may be in broken code.
func (p *proposer) add(rule Rule, splices ...splice) *Edit {
	edit, at := &Edit{Rule: rule, splices: splices}, 0
	for _, s := range splices {
		if s.start < at {
			return edit
		}
		edit.Lines = append(edit.Lines, 1+strings.Count(p.Text[:s.start], "\n"))
		at = s.end
	}
	edit.Lines = slices.Compact(edit.Lines)
	p.edits = append(p.edits, edit)
	return edit
}
