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
	l := Size{800, 240}.Scrolled(first)
	lo, hi := l.Visible()
	p := picture.Blank(nums, lo, hi)
	p.Prove(nums, truth)
	return Stage(p, l)
}

func shapesOf(s Scene) (shapes []Shape) {
	for _, p := range s.Parts {
		shapes = append(shapes, p.Shapes...)
	}
	return shapes
}

func labels(s Scene) (texts []string) {
	for _, shape := range shapesOf(s) {
		if shape.Kind == Label {
			texts = append(texts, shape.Text)
		}
	}
	return texts
}

func TestSlotUndoesPlacement(t *testing.T) {
	size := Size{800, 240}
	for slots, l := range map[int]Layout{
		1: size.Whole(1, 1), 6: size.Whole(5, 6), 25: size.Whole(25, 25), 1_000_000: size.Scrolled(500_000.5),
	} {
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
		return len(shapesOf(atRest(gen.Recipe{Shape: gen.Ones, N: n}.Make(), 40)))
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

func TestTwelveCellsFitAPhoneWithTheFlag(t *testing.T) {
	r := newRig(phone, slices.Repeat([]int{1}, 12)...).open()
	first, last := r.layout().Box(0), r.layout().Box(11)
	if r.Stage.Scrolls() || first.X < 0 || last.X+last.W > phone.Width-20 || first.W < 24 {
		t.Errorf("the cells run from %+v to %+v", first, last)
	}
}

func TestATrackHoldsItsEndsAndIsLinearBetween(t *testing.T) {
	track := Track{{1, Pose{X: 10, Fade: 1}}, {3, Pose{}}}
	for time, want := range map[float64]Pose{0: {X: 10, Fade: 1}, 2.5: {X: 2.5, Fade: 0.25}, AtRest: {}} {
		if got := track.At(time); got != want {
			t.Errorf("at %v it is %+v, want %+v", time, got, want)
		}
	}
	const want = `[{"offset":0,"transform":"translate(10px,0px) scale(1,1)","opacity":0},` +
		`{"offset":1,"transform":"translate(0px,0px) scale(1,1)","opacity":1}]`
	if got := track.JSON(); got != want {
		t.Errorf("the browser gets %s", got)
	}
}

func TestInlineKeepsTextAsText(t *testing.T) {
	const text = `</text><a href="x">1 & 2`
	var got struct {
		Labels []string `xml:"text"`
	}
	err := xml.Unmarshal([]byte(Still(Size{}, Shape{Kind: Label, Text: text}).Inline(AtRest)), &got)
	if err != nil || !slices.Equal(got.Labels, []string{text}) {
		t.Errorf("the labels are %q, with error %v", got.Labels, err)
	}
}

func TestFractionsHaveUpToFiveDecimals(t *testing.T) {
	cases := map[float64]string{0: "0", 1: "1", 10: "10", 0.05: "0.05", 1.234567: "1.23457", -0.25001: "-0.25"}
	for v, want := range cases {
		if got := fraction(v); got != want {
			t.Errorf("%v is written as %s, want %s", v, got, want)
		}
	}
}
