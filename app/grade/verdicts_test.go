package grade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// A solution is a file of the corpus. The file's name begins with the status that it must get,
// and its code may be followed by lines of these kinds:
//
//	own: 1,2,0    the user's own array
//	array: 2,0,0  the array of the verdict
//	want: TEXT    the start of one of the verdict's facts
type solution struct {
	code, status, array string
	own                 []int
	wants               []string
}

func readSolution(t *testing.T, path string) (s solution) {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	s.status, _, _ = strings.Cut(filepath.Base(path), "-")
	for line := range strings.Lines(string(content)) {
		kind, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch kind {
		case "own":
			for cell := range strings.SplitSeq(value, ",") {
				n, _ := strconv.Atoi(cell)
				s.own = append(s.own, n)
			}
		case "array":
			s.array = "[" + strings.ReplaceAll(value, ",", " ") + "]"
		case "want":
			s.wants = append(s.wants, value)
		default:
			s.code += line
		}
	}
	return s
}

func TestTheCorpusInTheRealRunners(t *testing.T) {
	for _, l := range lang.Where((*lang.Language).Runs) {
		t.Run(l.ID, func(t *testing.T) {
			node := runnertest.StartNode(t, l)
			paths, _ := filepath.Glob(filepath.Join("testdata", "verdicts", l.ID, "*.txt"))
			if len(paths) == 0 {
				t.Fatal("there are no solutions")
			}
			for _, path := range paths {
				t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
					s := readSolution(t, path)
					if guess := lang.Detect(lang.Clean(s.code), nil); guess.Found() && guess.Language != l {
						t.Errorf("the code is taken for %v", guess)
					}
					node.Run(func(session *runner.Session) {
						s.verify(t, grade.Check(session, grade.Request{Text: s.code, Language: l}, s.own))
					})
				})
			}
		})
	}
}

// facts lists what a verdict is made of.
func facts(r grade.Report) []string {
	all := []string{
		strings.Replace(fmt.Sprintf("%T %+v", r.Cause, r.Cause), "judge.", "", 1),
		fmt.Sprintf("line %d.", r.Line),
		"growth " + [...]string{"linear", "polynomial", "exponential"}[r.Growth],
	}
	switch c := r.Cause.(type) {
	case judge.CodeFault:
		hints := [...]string{
			"none", "misspelt", "comment", "maybe comment",
			"missing paren", "missing brace", "extra brace", "only body",
		}
		all = append(all, "fault "+string(c.Kind), "message "+c.Message, "hint "+hints[c.Hint.Kind])
	case judge.NeedsChecker:
		all = append(all, "unsupported "+c.Unsupported.What)
	}
	functions := "functions"
	for _, f := range r.Functions {
		functions += fmt.Sprintf(" %s:%d:%s", f.Name, f.Line, f.Problem.ID)
	}
	if h := r.HotLine; h != nil {
		all = append(all, fmt.Sprintf("hot line %d, in loop %d, in a built-in %t", h.Line, h.OuterLoop, h.InBuiltin))
	}
	if r.Earlier != nil {
		all = append(all, "keeps state")
	}
	for _, n := range r.Notes {
		kinds := map[judge.NoteKind]string{
			judge.OwnArrayWrong: "own wrong", judge.OwnArrayUnanswered: "own unanswered",
			judge.OwnArrayTooLong: "own too long", judge.StackTooSmall: "stack", judge.RunnerEnded: "runner ended",
			judge.TakesFromFront: "front", judge.NotFullyChecked: "unchecked", judge.Duplicate: "duplicate",
			judge.IsPrivate: "private", judge.LacksSelf: "self",
		}
		all = append(all, fmt.Sprintf("note %s, line %d.", kinds[n.Kind], n.Line))
	}
	return append(all, functions+".", fmt.Sprintf("%d notes", len(r.Notes)), fmt.Sprintf("%d cells", len(r.Nums)))
}

func (s solution) verify(t *testing.T, r grade.Report) {
	all := facts(r)
	if string(r.Status()) != s.status || len(s.wants) == 0 {
		t.Errorf("the status is %s, want %s with some facts: %q", r.Status(), s.status, all)
	}
	for _, want := range s.wants {
		if !slices.ContainsFunc(all, func(fact string) bool { return strings.HasPrefix(fact, want) }) {
			t.Errorf("%q is not among %q", want, all)
		}
	}
	if s.array != "" && fmt.Sprint(r.Nums) != s.array {
		t.Errorf("the array is %v, want %s", r.Nums, s.array)
	}
}

func TestEachMistakesCodeFailsAsItsCardSays(t *testing.T) {
	t.Parallel()
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(t, l)
		for _, p := range problem.All {
			for _, m := range p.Mistakes {
				var r grade.Report
				req := grade.Request{Text: m.Code(l.Listed(), mistake.Faulty), Language: l}
				node.Run(func(s *runner.Session) { r = grade.Check(s, req, nil) })
				nums := p.Counterexample(m)
				answer, _ := m.Run(nums, nil)
				want := judge.WrongAnswer{Value: answer.In(l), Smallest: true}
				if r.Cause != want || !slices.Equal(r.Nums, nums) || r.Mistake != m {
					t.Errorf("%s in %s gets %#v on %v, like %v; its card has %v on %v",
						m.ID, l, r.Cause, r.Nums, r.Mistake, answer, nums)
				}
			}
		}
	}
}

// The wrong solutions of the corpus are attempts at our problems, whatever their functions are called.
func TestAnAttemptUnderAnotherNameIsJudged(t *testing.T) {
	t.Parallel()
	ourNames := regexp.MustCompile(`(?i)\b(can_?jump|jump|min_?jumps)\w*\b`)
	for _, l := range lang.Where((*lang.Language).Runs) {
		node := runnertest.StartNode(t, l)
		for _, s := range corpus(t, l) {
			s.Text = ourNames.ReplaceAllStringFunc(s.Text, func(name string) string { return fmt.Sprintf("f%x", name) })
			node.Run(func(session *runner.Session) {
				if r := grade.Check(session, s.Request, nil); !r.Fails {
					t.Errorf("%s in %s gets %#v", s.name, l, r.Cause)
				}
			})
		}
	}
}
