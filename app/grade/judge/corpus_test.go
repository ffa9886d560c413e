package judge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
)

// A solution is a file of the corpus. The file's name begins with the status that it must get,
// and its code may be followed by lines of these kinds:
//
//	own: 1,2,0    the user's own array
//	array: 2,0,0  the array of the result
//	want: TEXT    a part of what the result says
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
	for _, l := range runner.Languages {
		t.Run(l.ID(), func(t *testing.T) {
			node := runnertest.StartNode(t, l)
			paths, _ := filepath.Glob(filepath.Join("testdata", l.ID(), "*.txt"))
			if len(paths) == 0 {
				t.Fatal("there are no solutions")
			}
			for _, path := range paths {
				t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
					s := readSolution(t, path)
					code := draft.Clean(s.code)
					if guess := draft.Detect(code); guess.Found() && guess.Language != l {
						t.Errorf("the code is taken for %v", guess)
					}
					s.verify(t, check(node, judge.Program{Code: code, Language: l}, s.own...))
				})
			}
		})
	}
}

func (s solution) verify(t *testing.T, r judge.Result) {
	t.Log(said(r))
	if s.array == "" && s.wants == nil && (s.status == "wrong" || s.status == "error") {
		t.Error("the file does not say what is wanted")
	}
	expect(t, r, judge.Status(s.status), s.wants...)
	if s.array != "" && fmt.Sprint(r.Nums) != s.array {
		t.Errorf("the array is %v, want %s", r.Nums, s.array)
	}
}
