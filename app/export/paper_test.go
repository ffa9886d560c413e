package export

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func runOn(t *testing.T, nums []int) Run {
	a := array.New(array.Spec{Nums: nums}, array.Given)
	source := lesson.Default().NewRun(a.Nums(), &a.Truth)
	t.Cleanup(source.Close)
	source.Count(math.MaxInt)
	return newRun(a, problem.Reach, source)
}

func TestTheWorksheetIsBlankAndItsKeyIsNot(t *testing.T) {
	r := runOn(t, []int{1, 0, 77})
	sheet, key := r.Worksheet(), r.Key()
	for _, part := range []string{strings.Repeat(`<td class=""></td>`, 3), "Name:", "coverage &lt; i"} {
		screentest.WantIn(t, sheet, part)
	}
	screentest.WantIn(t, key, "It returns False.")
	screentest.WantIn(t, key, ">77</td>")
	if strings.Contains(sheet, "It returns") {
		t.Error("the sheet has its key")
	}
}

func TestStep0ShowsTheWallThatItNames(t *testing.T) {
	nums := slices.Repeat([]int{1}, 100)
	nums[70] = 0
	s := runOn(t, nums).Slide()
	if !slices.Equal(s.Picture.Walls, []int{70}) || s.Picture.First > 70 || s.Picture.First+len(s.Picture.Cells) <= 70 {
		t.Errorf("%q is shown with %s", s.Caption, s.Picture.Extent())
	}
}

func TestCSVHasPlainNumbers(t *testing.T) {
	if csv := runOn(t, slices.Repeat([]int{1}, 700)).Table().CSV(); !strings.Contains(csv, "\n1249,") {
		t.Error("step 1249 is not a plain number")
	}
}

func TestAWorksheetShowsTheCellsThatItsStepsRead(t *testing.T) {
	for _, l := range lesson.All {
		r := runOf(t, l.ID, gen.Recipe{Shape: gen.Ones, N: 30}, 0)
		s := r.sheet()
		r.eachStep(s.steps, func() {
			for _, m := range r.Source.Event().Marks {
				if m.Var == "" && (m.Cell < s.first || m.Cell >= s.first+maxCells) {
					t.Errorf("%s reads index %d at step %d, on a sheet from index %d", l.ID, m.Cell, r.pos(), s.first)
				}
			}
		})
	}
}

func TestATraceTableShowsTheEntryThatChanged(t *testing.T) {
	table := runOf(t, "table", gen.Recipe{Shape: gen.Ones, N: 12}, 0).Table()
	screentest.WantIn(t, fmt.Sprint(table[len(table)-1]), "True, True] from index 4")
}

func TestANoteIsOnEveryPage(t *testing.T) {
	r := runOn(t, []int{1, 0})
	r.Note = "It is stale."
	for _, page := range []string{r.Handout(nil), r.Worksheet(), r.Key(), r.Slide().Caption.String()} {
		screentest.WantIn(t, page, r.Note)
	}
}
