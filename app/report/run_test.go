package report

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// Each case in testdata/runs-*.txt is "== " and an array, the code, a line "--", and the transcript of its run.
func TestTranscriptsOfRealRuns(t *testing.T) {
	for _, l := range []*lang.Language{lang.Python, lang.JavaScript, lang.Java, lang.Go} {
		node := runnertest.StartNode(t, l)
		for _, c := range casesIn(t, "runs-"+l.ID) {
			head, rest, _ := strings.Cut(c, "\n")
			code, want, _ := strings.Cut(rest, "\n--")
			array, _ := parse.Text(head)
			node.Run(func(s *runner.Session) {
				got := transcript(s, grade.Request{Text: code, Language: l}, array.Nums)
				if strings.TrimSpace(got) != strings.TrimSpace(want) {
					t.Errorf("== %s\n%s\n--\n%s", head, code, got)
				}
			})
		}
	}
}

// casesIn returns the parts of a file in testdata, each of which follows "== ".
func casesIn(t *testing.T, name string) []string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split("\n"+string(file), "\n== ")[1:]
}

// transcript gives each step's sentence, with its markers and any new arc.
func transcript(s *runner.Session, req grade.Request, nums []int) string {
	r := grade.Record(s, req, nums)
	if r.Run == nil {
		return Verdict(r).Text.String()
	}
	Narrate(r)
	run := r.Run
	var b strings.Builder
	arcs := 0
	for i := range run.Steps {
		run.Seek(i+1, 0)
		b.WriteString(run.Event().Sentence.String())
		for _, mark := range run.Event().Marks {
			if mark.Var != "" {
				fmt.Fprintf(&b, " %s@%d", mark.Var, mark.Cell)
			}
		}
		route := picture.Blank(nums, 0, len(nums))
		run.DrawRoute(&route)
		for _, arc := range route.Arcs[arcs:] {
			fmt.Fprintf(&b, " %d→%d", arc.From, arc.To)
		}
		arcs = len(route.Arcs)
		b.WriteString("\n")
	}
	return b.String()
}
