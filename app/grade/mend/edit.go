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

// A Kind is a kind of edit that says something about the slip that it mends.
type Kind uint8

// The kinds.
const (
	Other       Kind = iota
	KeepBest         // x = e becomes x = max(x, e)
	Guard            // a loop stops at a cell that cannot be reached
	NoZeroTest       // a test for 0 never holds
	KeepLooping      // a loop that was left too early goes on, and so does more work
)

// An Edit is one small change.
type Edit struct {
	Kind    Kind
	Lines   []int  // to look at, ascending
	Inserts bool   // it adds code after the line, and changes none
	Code    string // the whole code with the change

	splices []splice // from which the code is made, for the edits that are kept
	cost    int      // the lower, the more likely a person would make it
}

// The costs of edits. Among edits that all work, the cheapest is offered, and then the first in the code.
const (
	typical    = 10 // the usual slips
	common     = 20
	plausible  = 30
	unusual    = 40
	lastResort = 50

	slightly = 1 // puts an edit behind others of its cost
)

// A splice replaces the code from start up to end.
type splice struct {
	start, end int
	text       string
}

// An editor collects the edits of some code.
type editor struct {
	*syntax.Code
	problem *problem.Problem
	array   string              // its name
	ran     []*syntax.Statement // the functions and loops that run
	numbers []*syntax.Node      // the variables that may hold a number, each where it first occurs
	edits   []Edit
}

// Only a very long solution, such as a loop with a hundred lines, reaches these limits. Without them it would
// block the page for minutes, and a copy of the code for each edit would fill the tab's memory.
const (
	maxExpressions = 600  // that are edited, from the first that runs
	maxEdits       = 1200 // that are kept
)

// Edits returns the edits of a solution, the likeliest first. It changes only the functions
// and loops that start on the lines that ran, and constants. The array has the given name.
func Edits(code *syntax.Code, p *problem.Problem, array string, ran []int) []Edit {
	e := &editor{Code: code, problem: p, array: array}
	for _, s := range code.Statements {
		isConstant := s.Last-s.First < 8 && len(s.Body) == 0 && e.assignsNumber(s)
		if slices.Contains(ran, code.Line(s.Span)) || isConstant {
			e.ran = append(e.ran, s)
		}
	}
	e.numbers = e.numberVariables()
	nodes := slices.DeleteFunc(slices.Clone(code.Nodes), func(n *syntax.Node) bool { return !e.runs(n.Span) })
	nodes = nodes[:min(len(nodes), maxExpressions)]
	for _, n := range nodes {
		if !e.declares(n) {
			e.editExpression(n)
		}
	}
	for _, s := range code.Statements {
		if e.runs(s.Span) && (len(nodes) < maxExpressions || s.First <= nodes[len(nodes)-1].Last) {
			e.editStatement(s)
		}
	}
	slices.SortStableFunc(e.edits, func(a, b Edit) int { return a.cost - b.cost })
	return distinct(e.edits, code.Text)
}

// distinct makes the code of the first edits. Of those that give the same code it keeps the first,
// with the kind that any of them has.
func distinct(edits []Edit, original string) (kept []Edit) {
	places := map[string]int{}
	for _, edit := range edits {
		if len(kept) == maxEdits {
			break
		}
		edit.Code = spliced(original, edit.splices)
		i, repeated := places[edit.Code]
		if repeated {
			kept[i].Kind = cmp.Or(kept[i].Kind, edit.Kind)
		} else if edit.Code != original {
			places[edit.Code] = len(kept)
			kept = append(kept, edit)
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

func (e *editor) runs(span syntax.Span) bool {
	return slices.ContainsFunc(e.ran, func(s *syntax.Statement) bool { return s.Holds(span) })
}

func (e *editor) assignsNumber(s *syntax.Statement) bool {
	return slices.ContainsFunc(e.Nodes, func(n *syntax.Node) bool {
		return n.Kind == syntax.Assign && s.Holds(n.Span) && n.Parts[1].Kind == syntax.Number
	})
}

// declares reports whether a node is in the head of a function, or is a variable that gets a value.
func (e *editor) declares(n *syntax.Node) bool {
	if n.Kind == syntax.Name && (n.Parent != nil && n.Parent.Kind == syntax.Assign && n.Parent.Parts[0] == n ||
		syntax.Among(e.At(n.First-1), "for let const var")) {
		return true
	}
	s := e.StatementOf(n.Span)
	return s != nil && isFunction(s) && n.Last < s.Body[0].First && n.Kind != syntax.Number
}

// isFunction reports whether a statement has a body without being a loop or a choice.
func isFunction(s *syntax.Statement) bool {
	return len(s.Body) > 0 && !syntax.Among(s.Keyword, "if elif else for while do try except finally with class")
}

// numberVariables returns, at the token where each first occurs, the variables that may hold a number.
func (e *editor) numberVariables() (variables []*syntax.Node) {
	excluded := map[string]bool{"self": true, "this": true, "_": true, "bool": true, e.array: true}
	for _, n := range e.Nodes {
		if n.Kind == syntax.Member || n.Kind == syntax.Index || n.Kind == syntax.Call {
			excluded[e.Source(n.Parts[0].Span)] = true
		}
	}
	for _, n := range e.Nodes {
		name := e.Source(n.Span)
		isType := 'A' <= name[0] && name[0] <= 'Z' && strings.ToUpper(name) != name
		if n.Kind == syntax.Name && !excluded[name] && !isType && e.runs(n.Span) {
			excluded[name] = true
			variables = append(variables, n)
		}
	}
	return variables
}

// numbersAt returns the names of the number variables that can be used at a span.
func (e *editor) numbersAt(span syntax.Span) (names []string) {
	for _, v := range e.numbers {
		// The variable of a comprehension comes after its use.
		if v.First < span.First || e.Line(v.Span) == e.Line(span) {
			names = append(names, e.Source(v.Span))
		}
	}
	return names
}

// within returns the expressions in a span.
func (e *editor) within(span syntax.Span) []*syntax.Node {
	return slices.DeleteFunc(slices.Clone(e.Nodes), func(n *syntax.Node) bool { return !span.Holds(n.Span) })
}

// mentions reports whether a span has one of the words, which single spaces separate.
func (e *editor) mentions(span syntax.Span, words string) bool {
	return slices.ContainsFunc(e.Tokens[span.First:span.Last+1], func(t syntax.Token) bool {
		return syntax.Among(t.Text, words)
	})
}

// token returns the span of one token.
func token(at int) syntax.Span { return syntax.Span{First: at, Last: at} }

// head returns what comes before the body of a statement that has one.
func head(s *syntax.Statement) syntax.Span {
	return syntax.Span{First: s.First, Last: s.Body[0].First - 1}
}

// over returns the splice that replaces a span.
func (e *editor) over(s syntax.Span, text string) splice {
	return splice{e.Tokens[s.First].Start, e.Tokens[s.Last].End(), text}
}

// replace adds the edit that replaces a span.
func (e *editor) replace(cost int, s syntax.Span, text string) { e.add(Other, cost, e.over(s, text)) }

// add adds the edit of some splices, which are in order and do not overlap.
func (e *editor) add(kind Kind, cost int, splices ...splice) *Edit {
	edit, at := Edit{Kind: kind, splices: splices, cost: cost}, 0
	for _, s := range splices {
		if s.start < at {
			return &edit
		}
		edit.Lines = append(edit.Lines, 1+strings.Count(e.Text[:s.start], "\n"))
		at = s.end
	}
	edit.Lines = slices.Compact(edit.Lines)
	e.edits = append(e.edits, edit)
	return &e.edits[len(e.edits)-1]
}
