package listing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// showFunctions define show, which prints its arguments without spaces and returns true.
var showFunctions = map[*lang.Language]string{
	lang.Go: `
func SHOW(parts ...any) bool {
	for _, part := range parts {
		fmt.Print(strings.ReplaceAll(fmt.Sprint(part), " ", ","))
	}
	fmt.Println()
	return true
}`,
	lang.Java: `
class Printer {
	static boolean show(Object... parts) {
		for (Object part : parts) {
			String text = part instanceof boolean[] flags ? java.util.Arrays.toString(flags) : part.toString();
			System.out.print(text.replace(" ", ""));
		}
		System.out.println();
		return true;
	}
}`,
	lang.Cpp: `
#include <cstdio>
#include <vector>
static void put(const char* s) { printf("%s", s); }
static void put(bool b) { put(b ? "true" : "false"); }
static void put(int n) { printf("%d", n); }
static void put(long long n) { printf("%lld", n); }
template <class T> static void put(const std::vector<T>& list) {
	put("[");
	for (unsigned k = 0; k < list.size(); k++) { put(k ? "," : ""); put(T(list[k])); }
	put("]");
}
template <class... T> static bool SHOW(const T&... parts) { (put(parts), ...); put("\n"); return true; }
`,
	lang.JavaScript: `
function SHOW(...parts) {
	console.log(parts.map((part) => (Array.isArray(part) ? JSON.stringify(part) : part)).join(""));
	return true;
}`,
}

// withPrints returns a listing that prints these variables just after each named row.
func withPrints(id string, code trace.Code, shown map[trace.Line][]string) string {
	var b strings.Builder
	for _, row := range code.Rows {
		call := fmt.Sprintf("SHOW(%q", "@"+row.Name)
		for _, name := range shown[row.Name] {
			call += fmt.Sprintf(", %q, %s", "|"+name+"=", name)
		}
		call += ")"
		text, _, _ := strings.Cut(row.Text, "//")
		switch {
		case row.Name == "":
		case strings.Contains(text, "if ("):
			text = strings.Replace(text, "if (", "if ("+call+" && ", 1)
		case strings.Contains(text, "if "):
			text = strings.Replace(text, "if ", "if "+call+" && ", 1)
		case strings.Contains(text, "return "):
			text = call + "; " + text
		default:
			text += "; " + call + ";"
		}
		b.WriteString(text + "\n")
	}
	source, name := b.String()+showFunctions[code.Language]+"\n", "show_"+id
	switch code.Language {
	case lang.Go:
		source = "import (\"fmt\"; \"strings\")\n" + source
	case lang.Cpp:
		source = showFunctions[lang.Cpp] + b.String()
	case lang.Java:
		name = "Printer.show"
	}
	return strings.ReplaceAll(source, "SHOW", name)
}

// moments returns what an approach shows at each step, and the variables that it shows at each row.
func moments(l *lesson.Lesson, language *lang.Language, arrays [][]int) (all []string, shown map[trace.Line][]string) {
	shown = map[trace.Line][]string{}
	for _, nums := range arrays {
		truth := problem.Prove(nums)
		run := l.NewRun(nums, &truth)
		for !run.Event().Answer.Known() {
			run.Seek(run.Pos()+1, 1)
			line := run.Event().Line
			moment := "@" + string(line)
			for _, v := range run.Vars(language) {
				moment += "|" + v.Name + "=" + strings.ReplaceAll(v.Value, " ", "")
				if !slices.Contains(shown[line], v.Name) {
					shown[line] = append(shown[line], v.Name)
				}
			}
			all = append(all, moment)
		}
		run.Close()
	}
	return all, shown
}

// A variable that is not in scope does not compile, and one with another value prints that.
func TestTheVariablesAreThoseOfTheListingInEachLanguage(t *testing.T) {
	arrays := [][]int{{2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {1, 2, 0, 0, 1, 0, 2}}
	for nums := range gen.All(3) {
		if len(nums) > 0 {
			arrays = append(arrays, slices.Clone(nums))
		}
	}
	for language := range showFunctions {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			var programs []program
			want := map[string][]string{}
			for _, l := range lesson.All {
				id := identifier(l.ID)
				all, shown := moments(l, language, arrays)
				want[id] = all
				code := withPrints(id, listing.For(l.ID, language), shown)
				programs = append(programs, program{id: id, problem: l.Problem, code: code})
			}
			w := workspace{t, t.TempDir()}
			command := builders[language](w, programs)
			for _, p := range programs {
				printed := strings.Fields(string(w.run(driverInput(arrays), command(p)...)))
				printed = slices.DeleteFunc(printed, func(word string) bool { return word[0] != '@' })
				for k, moment := range want[p.id] {
					if k >= len(printed) || printed[k] != moment {
						t.Fatalf("%s shows %s, and the code has %v", p.id, moment, printed[min(k, len(printed)):][:1])
					}
				}
			}
		})
	}
}

func TestInScope(t *testing.T) {
	code := listing.For("coverage", lang.Java)
	wants := map[trace.Line]string{"test": "coverage i", "extend": "coverage i jump", "succeed": "coverage"}
	for line, want := range wants {
		outside := func(name string) bool { return !listing.InScope(code, code.Find(line), name) }
		if got := strings.Join(slices.DeleteFunc([]string{"coverage", "i", "jump"}, outside), " "); got != want {
			t.Errorf("after %s, %q are in scope, want %q", line, got, want)
		}
	}
}
