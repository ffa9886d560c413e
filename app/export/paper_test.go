package export

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/trace"
)

func runOn(t *testing.T, nums []int) Run {
	a := array.New(array.Spec{Nums: nums}, array.Given)
	source := lesson.Default().NewRun(a.Nums(), &a.Truth)
	t.Cleanup(source.Close)
	source.Count(math.MaxInt)
	return Run{Source: source, Array: a, Language: trace.Python}
}

func TestTheWorksheetIsBlankAndItsKeyIsNot(t *testing.T) {
	sheet, key, _ := strings.Cut(runOn(t, []int{1, 0, 77}).Worksheet(), `class="key"`)
	if !strings.Contains(sheet, "<td></td><td></td><td></td>") || strings.Contains(sheet, "false.") || !strings.Contains(key, "It returns false.") ||
		!strings.Contains(key, ">77</td>") || !strings.Contains(sheet, "coverage &lt; i") {
		t.Errorf("the sheet is %s\nand the key %s", sheet, key)
	}
}

func TestStep0ShowsTheWallThatItNames(t *testing.T) {
	nums := slices.Repeat([]int{1}, 100)
	nums[70] = 0
	if s := runOn(t, nums).Slide(); !slices.Equal(s.Picture.Walls, []int{70}) || s.Picture.First > 70 || s.Picture.First+len(s.Picture.Cells) <= 70 {
		t.Errorf("%q is shown with %s", s.Caption, s.Picture.Extent())
	}
}

func TestCSVHasPlainNumbers(t *testing.T) {
	if csv := runOn(t, slices.Repeat([]int{1}, 700)).Table().CSV(); !strings.Contains(csv, "\n1249,") {
		t.Error("step 1249 is not a plain number")
	}
}
