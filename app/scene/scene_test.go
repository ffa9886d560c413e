package scene

import (
	"encoding/xml"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// atRest draws the truth about nums on a stage scrolled to first.
func atRest(nums []int, first float64) Scene {
	truth, _ := solver.Solve(nums)
	l := Fit(800, len(nums)+1, first)
	lo, hi := l.Visible()
	p := picture.Blank(nums, lo, hi)
	p.Prove(nums, truth)
	return Stage(p, l, 1)
}

func labels(s Scene) (texts []string) {
	for _, shape := range slices.Concat(s.Layers...) {
		if shape.Kind == Label {
			texts = append(texts, shape.Text)
		}
	}
	return texts
}

func TestSlotUndoesPlacement(t *testing.T) {
	for _, slots := range []int{1, 6, 15, 16, 1_000_000} {
		l := Fit(800, slots, float64(slots)/2)
		lo, hi := l.Visible()
		for i := max(lo, 0); i < min(hi, slots); i++ {
			if box := l.Box(i); int(l.Slot(box.X)) != i || int(l.Slot(box.X+box.W)) != i {
				t.Fatalf("of %d slots, cell %d lies outside its own", slots, i)
			}
		}
	}
}

func TestOnlyWhatIsVisibleIsDrawn(t *testing.T) {
	shapes := func(n int) int {
		return len(slices.Concat(atRest(gen.Recipe{Shape: gen.Ones, N: n}.Make(), 40).Layers...))
	}
	if small, large := shapes(100), shapes(100_000); small != large {
		t.Errorf("%d shapes for 100 cells, %d for 100,000", small, large)
	}
}

func TestLongJumpsNameTheirEnds(t *testing.T) {
	nums := make([]int, 30_000)
	nums[0] = 2_500_000
	if got := labels(atRest(nums, 0)); !slices.Contains(got, "to 29,999 →") || !slices.Contains(got, "2.5M") {
		t.Errorf("labels: %q", got)
	}
	if got := labels(atRest(nums, 500)); !slices.Contains(got, "← from 0") {
		t.Errorf("labels: %q", got)
	}
}

func TestMarkerHops(t *testing.T) {
	l := Fit(800, 5, 0)
	at := func(phase float64) Shape { return l.marker(picture.Pin{Cell: 3, Was: 1}, phase)[2] }
	start, mid, end := at(0), at(0.5), at(1)
	if start.X != l.x(1) || end.X != l.x(3) || mid.Y > start.Y-30 || end.Y != start.Y {
		t.Errorf("the marker goes by %+v, %+v, %+v", start, mid, end)
	}
}

func TestInlineKeepsTextAsText(t *testing.T) {
	const text = `</text><a href="x">1 & 2`
	var got struct {
		Labels []string `xml:"text"`
	}
	err := xml.Unmarshal([]byte(Inline([]Shape{{Kind: Label, Text: text}})), &got)
	if err != nil || !slices.Equal(got.Labels, []string{text}) {
		t.Errorf("the labels are %q, with error %v", got.Labels, err)
	}
}
