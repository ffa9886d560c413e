package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

// outline writes the statements with their bodies in brackets.
func outline(c *Code, statements []*Statement, parent *Statement) string {
	var parts []string
	for _, s := range statements {
		if s.Parent != parent {
			continue
		}
		parts = append(parts, c.Tokens[s.First].Text)
		if len(s.Body) > 0 {
			parts = append(parts, "["+outline(c, s.Body, s)+"]")
		}
	}
	return strings.Join(parts, " ")
}

func TestStatements(t *testing.T) {
	for _, c := range []struct {
		language   *lang.Language
		code, want string
	}{
		{lang.Python, "def f(a: int):\n  for i in a[1:]:  # x\n" +
			"    if i: return (1,\n 2)\n    else:\n      b = 1\n  return",
			"def [for [if [return] else [b]] return]"},
		{lang.JavaScript, "const f = (a) => {\n let s = {}\n for (;;) if (a) break; else { s++ }\n return a\n || 1 }",
			"const [let for [if [break] else [s]] return]"},
		{lang.JavaScript, "a.forEach((v) => { if (v) return }); b()", "a [if [return]] b"},
		{lang.Java, "class S { int[] m = {1}; int f(int[] a)\n{ while (a) { x--; } /* } */ return 0; } }",
			"class [int int [while [x] return]]"},
		{lang.Go, "func f(a []int) []int {\nouter:\nfor _, d := range []int{1} {\n" +
			"if n := a[d]; n > 0 {\nbreak outer\n" +
			"} else if (d) > 1 {\nq := []item{{1}}\n}\n}\nreturn a\n}", "func [for [if [break] else [if [q]]] return]"},
		{lang.Go, "g = func() {\nfor a < b {\nswitch {\ncase a[1:] != nil:\nx++\ny++\ndefault:\nz++\n}\n}\n}",
			"g [for [switch [case [x y] default [z]]]]"},
	} {
		code := Parse(c.language, c.code)
		if got := outline(code, code.Statements, nil); got != c.want {
			t.Errorf("%s\nis %s, want %s", c.code, got, c.want)
		}
	}
}

func TestExpressions(t *testing.T) {
	c := Parse(lang.Python, "if not i + a[j] >= n - 1 and self.ok: x += f(i, -1)")
	var got []string
	for _, n := range c.Nodes {
		if n.Kind >= Unary {
			got = append(got, n.Text)
		}
	}
	want := []string{"a[j]", "i + a[j]", "n - 1", "i + a[j] >= n - 1", "not i + a[j] >= n - 1",
		"not i + a[j] >= n - 1 and self.ok", "-1", "f(i, -1)", "x += f(i, -1)"}
	if !slices.Equal(got, want) {
		t.Errorf("the expressions are %q", got)
	}
}

func TestUnfinishedCodeIsParsed(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).HasListings) {
		for _, a := range lesson.All {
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

func textOf(n *Node) string {
	if n == nil {
		return "-"
	}
	return n.Text
}

func TestTheNamedPartsOfALoop(t *testing.T) {
	for _, c := range []struct {
		language   *lang.Language
		code, want string
	}{
		{lang.Python, "for i, x in enumerate(a): pass", "[i x]|enumerate(a)|-|-"},
		{lang.Python, "for (i, x) in b: pass", "[i x]|b|-|-"},
		{lang.Python, "while i < n: pass", "[i]|-|-|-"},
		{lang.JavaScript, "for (const [i, x] of a.entries()) {}", "[i x]|a.entries()|-|-"},
		{lang.Java, "for (int i = n - 1; i >= 0; i--) {}", "[i]|-|i = n - 1|i >= 0"},
		{lang.Java, "for (;;) {}", "[]|-|-|-"},
	} {
		l := Parse(c.language, c.code).Statements[0].Loop
		if got := fmt.Sprint(l.Vars, "|", textOf(l.Over), "|", textOf(l.Start), "|", textOf(l.Test)); got != c.want {
			t.Errorf("%q has %s, want %s", c.code, got, c.want)
		}
	}
}

func TestTheNameAndTheValueOfAStatement(t *testing.T) {
	for _, c := range []struct {
		language   *lang.Language
		code, want string
	}{
		{lang.Python, "def go(i): pass", "go -"},
		{lang.Python, "dp: List[int] = [0]", "dp dp"},
		{lang.Python, "if a < b: pass", " a < b"},
		{lang.JavaScript, "if (a < b) c()", " a < b"},
		{lang.JavaScript, "const far = 0", "far far = 0"},
		{lang.Java, "static List<Integer> go(int i) { return a; }", "go -"},
	} {
		if s := Parse(c.language, c.code).Statements[0]; s.Name+" "+textOf(s.Value) != c.want {
			t.Errorf("%q has the name %q and the value %s", c.code, s.Name, textOf(s.Value))
		}
	}
}

func TestAKeywordOfAnotherLanguageIsAVariable(t *testing.T) {
	indices, limits := Parse(lang.Python, "for new in range(final): a[new] = 0").Positions()
	if !slices.Equal(indices, []string{"new"}) || !slices.Equal(limits, []string{"final"}) {
		t.Errorf("the indices are %v, and the limits %v", indices, limits)
	}
}
