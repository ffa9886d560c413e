package syntax

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

func TestEveryWayToNestHasTheLimit(t *testing.T) {
	for l, parts := range map[*lang.Language][]string{
		lang.JavaScript: {
			"(", "[", "{", "f(", "!", "!\n", "- ", "~", "a + ", "a +\n", "a\n+ ", "a = ", "a.", "a[0]", "a => ", "a ? ",
			"typeof ", "new ", "if (a) ", "if (a)\n", "while (a)\n", "do\n", "if (a) b; else ", "if (a) {}\nelse ",
		},
		lang.Java:   {"(int) ", "List<", "class A {\n"},
		lang.Python: {"not ", "a and ", "lambda: ", "a if b else ", "if a: ", "elif a:\n  b\n", "a + \\\n"},
	} {
		for _, part := range parts {
			if TooDeep(l, strings.Repeat(part, MaxNesting+2)) == 0 {
				t.Errorf("%q nests without a limit", part)
			}
			if line := TooDeep(l, strings.Repeat(part, MaxNesting/4)); line > 0 {
				t.Errorf("%q is too deep on line %d", part, line)
			}
		}
	}
}

func TestTheLimitIsExact(t *testing.T) {
	var blocks string
	for column := range MaxNesting + 1 {
		blocks += strings.Repeat(" ", column) + "try\n"
	}
	brackets := strings.Repeat("(\n", MaxNesting)
	if TooDeep(lang.Python, blocks) > 0 || TooDeep(lang.Java, brackets) > 0 {
		t.Error("code at the limit is refused")
	}
	blocks += strings.Repeat(" ", MaxNesting+1) + "a"
	a, b := TooDeep(lang.Python, blocks), TooDeep(lang.Java, brackets+"(")
	if a != MaxNesting+2 || b != MaxNesting+1 {
		t.Errorf("code beyond it is refused on lines %d and %d", a, b)
	}
}

func TestLongCodeIsNotDeep(t *testing.T) {
	for l, parts := range map[*lang.Language][]string{
		lang.JavaScript: {
			"a = b + 1\n", "f(a)\n", "a++\n", "[-1, 2], ", "case 1:\n", "if (a) b; else c;", "if (a) {} else {}\n",
			"function f() {}", "a = 'b'\n", "do {} while (a)\n", "a = `(((`\n",
		},
		lang.TypeScript: {"let a: Array<number>\n", "const a = b!\n"},
		lang.Java:       {"import a.b.*;", "@Override\nint f() {}\n"},
		lang.Cpp:        {"#include <vector>\n", "a->b = *c;"},
		lang.Go:         {"a := b[1:]\n", "\"container/list\"\n"},
		lang.Python: {
			"if a:\n  b = -1\nelse:\n  c\n", "from a import *\n", "@cache\ndef f(): ...\n", "(a, b) = 1, 2\n",
			"a = (b + 1\n",
		},
	} {
		for _, part := range parts {
			times := 3 * MaxNesting
			if part == "a = (b + 1\n" { // one bracket that is never closed is the runner's to report
				part, times = part+strings.Repeat("a = b + 1\n", times), 1
			}
			if line := TooDeep(l, strings.Repeat(part, times)); line > 0 {
				t.Errorf("%.40q is too deep on line %d", part, line)
			}
		}
	}
}

// FuzzParse repeats a text, since a fuzzer would take long to find deep nesting by itself.
func FuzzParse(f *testing.F) {
	number := func(l *lang.Language) uint8 { return uint8(slices.Index(lang.All, l)) }
	for _, l := range lang.All {
		f.Add(listing.Text(lesson.Default().ID, l), "(", "", number(l))
	}
	f.Add("return ", "!", "true", number(lang.JavaScript))
	f.Add("", "if (a)\n", "b", number(lang.Java))
	f.Add("", "if a ", "b", number(lang.Go))
	f.Add("", "case(a) = ", "b", number(lang.JavaScript))
	f.Add("a[", "case(a) + ", "b]", number(lang.JavaScript))
	f.Fuzz(func(t *testing.T, head, repeated, tail string, language uint8) {
		// A parser that recurses far beyond the limit overflows this, as it would a browser's stack.
		defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
		for _, times := range []int{1, 20_000 / (len(repeated) + 1)} {
			c := Parse(lang.All[int(language)%len(lang.All)], head+strings.Repeat(repeated, times)+tail)
			c.Positions()
			for _, n := range c.Nodes {
				if n.Parent != nil && !n.Parent.Holds(n.Span) || c.Source(n.Span) == "" {
					t.Fatalf("there is the expression %+v", n)
				}
			}
			for _, s := range c.Statements {
				if s.Parent != nil && !s.Parent.Holds(s.Span) || c.Source(s.Span) == "" {
					t.Fatalf("there is the statement %+v", s)
				}
			}
		}
	})
}
