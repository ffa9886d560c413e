package record

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Each case in testdata is "== " and an array, the code, a line "--", and the transcript of its run.
func TestTranscriptsOfRealRuns(t *testing.T) {
	for _, l := range []trace.Language{trace.Python, trace.JavaScript, trace.Java} {
		node := runnertest.StartNode(t, l)
		file, err := os.ReadFile("testdata/" + l.ID() + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range strings.Split("\n"+string(file), "\n== ")[1:] {
			head, rest, _ := strings.Cut(c, "\n")
			code, want, _ := strings.Cut(rest, "\n--")
			array, _ := parse.Text(head)
			node.Run(func(s *runner.Session) {
				got := transcript(s, judge.Program{Code: code, Language: l}, array.Nums)
				if strings.TrimSpace(got) != strings.TrimSpace(want) {
					t.Errorf("== %s\n%s\n--\n%s", head, code, got)
				}
			})
		}
	}
}

// transcript gives each step's sentence, with its markers and any new arc.
func transcript(s *runner.Session, p judge.Program, nums []int) string {
	subject, failed := judge.Load(s, p, judge.Function{})
	if failed != nil {
		return failed.Text.String()
	}
	run, failed := Record(subject, nums)
	if failed != nil {
		return failed.Text.String()
	}
	var b strings.Builder
	arcs := 0
	for i, step := range run.Steps {
		run.Seek(i+1, 0)
		b.WriteString(run.Event().Sentence.String())
		for _, mark := range run.Event().Marks {
			if mark.Var != "" {
				fmt.Fprintf(&b, " %s@%d", mark.Var, mark.Cell)
			}
		}
		for _, arc := range step.route[arcs:] {
			fmt.Fprintf(&b, " %d→%d", arc.From, arc.To)
		}
		arcs = len(step.route)
		b.WriteString("\n")
	}
	return b.String()
}
