package export

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

// printing is a learner's run that has output.
type printing struct{ *trace.Recording }

func (printing) Details() []trace.Detail {
	return []trace.Detail{{Name: "Output", Text: "a ⏎ <b>", Entry: "<b>"}}
}

// learnersRun has variables that are named like the columns of a trace table.
func learnersRun() Run {
	vars := []trace.Var{{Name: "step", Value: "7"}, {Name: "Line", Value: "8"}, {Name: "output", Value: "9"}}
	code := trace.Code{Language: lang.Python, Rows: []trace.Row{{Text: "step = 7", Name: "1"}}}
	source := printing{trace.NewRecording("Your code", code, []trace.Event{{Line: "1", Vars: vars}})}
	source.Seek(1, 1)
	return newRun(array.New(array.Spec{Nums: []int{1, 0}}, array.Given), problem.Reach, source)
}

func TestNoTwoColumnsHaveOneName(t *testing.T) {
	r := learnersRun()
	want := "step,line,step (variable),Line (variable),output (variable),output,cells read,sentence"
	if got := strings.Join(r.Table()[0], ","); got != want {
		t.Errorf("the headings are %s", got)
	}
	for _, page := range []string{r.Worksheet(), r.Key()} {
		if strings.Count(page, ">step</th>") != 1 || !strings.Contains(page, ">step (variable)</th>") {
			t.Error(page)
		}
	}
}

func TestDetailsAreExportedAsText(t *testing.T) {
	r := learnersRun()
	if page := r.Handout(nil); !strings.Contains(page, ">Output<") || !strings.Contains(page, "a ⏎ &lt;b&gt;") {
		t.Error(page)
	}
	if row := r.Table()[1]; !slices.Contains(row, "<b>") {
		t.Errorf("the row is %q", row)
	}
}

func TestBothTablesCarryTheNote(t *testing.T) {
	r := learnersRun()
	columns := len(r.Table()[0])
	r.Note = "This run is stale."
	rows, err := csv.NewReader(strings.NewReader(r.CSV())).ReadAll()
	if err != nil || rows[1][columns] != r.Note || !strings.Contains(r.Markdown(), r.Note) {
		t.Errorf("the CSV is %q, %v; the Markdown is %s", rows, err, r.Markdown())
	}
}
