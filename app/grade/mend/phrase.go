package mend

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

// spell returns the first text for Python, and the second for a language with braces.
func (e *editor) spell(python, braces string) string {
	if e.Language == trace.Python {
		return python
	}
	return braces
}

// best returns the call of max or min on two expressions.
func (e *editor) best(function, a, b string) string {
	return e.spell("", "Math.") + function + "(" + a + ", " + b + ")"
}

func (e *editor) length(list string) string { return e.spell("len("+list+")", list+".length") }

func (e *editor) lastIndex(list string) string { return e.spell("-1", list+".length - 1") }

func (e *editor) infinity() string {
	if e.Language == trace.Java {
		return "Integer.MAX_VALUE / 2" // to which 1 can still be added
	}
	return e.spell("float('inf')", "Infinity")
}

// javaArrays returns a name for java.util.Arrays that compiles beside the code's own imports, if it has any.
func (e *editor) javaArrays() string {
	if strings.Contains(e.Text, "import ") && !strings.Contains(e.Text, "Arrays") {
		return "java.util.Arrays"
	}
	return "Arrays"
}

func (e *editor) and(a, b string) string { return a + e.spell(" and ", " && ") + b }

func (e *editor) not(operand string) string { return e.spell("not ", "!") + operand }

func (e *editor) returning(value bool) string { return "return " + trace.Bool(value).In(e.Language) }

// statement returns a simple statement, with the semicolon that the language wants.
func (e *editor) statement(text string) string { return text + e.spell("", ";") }

// conditional returns an if statement around a simple one, for a place with this indentation.
func (e *editor) conditional(condition, then, indent string) string {
	return e.spell("if "+condition+":\n"+indent+e.indentUnit()+then, "if ("+condition+") "+then+";")
}

// indent returns the white space at the start of the line on which a statement starts.
func (e *editor) indent(s *syntax.Statement) string {
	t := e.Tokens[s.First]
	line := e.Text[t.Start-t.Column : t.Start]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentUnit returns the indentation by which the code sets a body apart.
func (e *editor) indentUnit() string {
	for _, s := range slices.Backward(e.Statements) {
		if s.Parent != nil && len(e.indent(s)) > len(e.indent(s.Parent)) {
			return e.indent(s)[len(e.indent(s.Parent)):]
		}
	}
	return "    "
}

// shifted returns an expression with 1 or -1 added, written as a person would, and whether
// that only changes or removes a number.
func (e *editor) shifted(n *syntax.Node, by int) (text string, plain bool) {
	value, err := strconv.Atoi(strings.ReplaceAll(e.Source(n.Span), " ", ""))
	if err == nil {
		return strconv.Itoa(value + by), true
	}
	base, offset := e.Source(n.Span), 0
	if e.Adds(n) {
		k, err := strconv.Atoi(e.Operator(n) + e.Source(n.Parts[1].Span))
		if err == nil {
			base, offset, plain = e.Source(n.Parts[0].Span), k, true
		}
	}
	switch sum := offset + by; {
	case sum > 0:
		return base + " + " + strconv.Itoa(sum), plain
	case sum < 0:
		return base + " - " + strconv.Itoa(-sum), plain
	}
	return base, plain
}

// lineStart returns the offset at which a token's line starts.
func (e *editor) lineStart(at int) int { return e.Tokens[at].Start - e.Tokens[at].Column }

// lineEnd returns the offset at which a token's line ends.
func (e *editor) lineEnd(at int) int {
	end := e.Tokens[at].End()
	rest, _, _ := strings.Cut(e.Text[end:], "\n")
	return end + len(rest)
}
