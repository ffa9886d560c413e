package syntax

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/trace"
)

// outline writes the statements with their bodies in brackets.
func outline(statements []*Statement, parent *Statement) string {
	var parts []string
	for _, s := range statements {
		if s.Parent != parent {
			continue
		}
		parts = append(parts, s.Keyword)
		if len(s.Body) > 0 {
			parts = append(parts, "["+outline(s.Body, s)+"]")
		}
	}
	return strings.Join(parts, " ")
}

func TestStatements(t *testing.T) {
	for _, c := range []struct {
		language   trace.Language
		code, want string
	}{
		{trace.Python, "def f(a: int):\n  for i in a[1:]:  # x\n" +
			"    if i: return (1,\n 2)\n    else:\n      b = 1\n  return",
			"def [for [if [return] else [b]] return]"},
		{trace.JavaScript, "const f = (a) => {\n let s = {}\n for (;;) if (a) break; else { s++ }\n return a\n || 1 }",
			"const [let for [if [break] else [s]] return]"},
		{trace.JavaScript, "a.forEach((v) => { if (v) return }); b()", "a [if [return]] b"},
		{trace.Java, "class S { int[] m = {1}; int f(int[] a)\n{ while (a) { x--; } /* } */ return 0; } }",
			"class [int int [while [x] return]]"},
	} {
		if got := outline(Parse(c.language, c.code).Statements, nil); got != c.want {
			t.Errorf("%s\nis %s, want %s", c.code, got, c.want)
		}
	}
}

func TestExpressions(t *testing.T) {
	c := Parse(trace.Python, "if not i + a[j] >= n - 1 and self.ok: x += f(i, -1)")
	var got []string
	for _, n := range c.Nodes {
		if n.Kind >= Unary {
			got = append(got, c.Source(n.Span))
		}
	}
	want := []string{"a[j]", "i + a[j]", "n - 1", "i + a[j] >= n - 1", "not i + a[j] >= n - 1",
		"not i + a[j] >= n - 1 and self.ok", "-1", "f(i, -1)", "x += f(i, -1)"}
	if !slices.Equal(got, want) {
		t.Errorf("the expressions are %q", got)
	}
}

func TestUnfinishedCodeIsParsed(t *testing.T) {
	for _, l := range listing.Languages() {
		for _, a := range lesson.All() {
			code := listing.For(a.ID, l).Text()
			for n := 0; n < len(code); n += 2 {
				for _, part := range []string{code[:n], code[n:]} {
					c := Parse(l, part)
					for _, s := range c.Statements {
						if s.Last < s.First || s.Parent != nil && !s.Parent.Holds(s.Span) {
							t.Fatalf("%q has the statement %+v", part, s)
						}
					}
				}
			}
		}
	}
}
