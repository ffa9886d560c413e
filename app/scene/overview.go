package scene

import (
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver"
)

// OverviewHeight is the height of the overview strip.
const OverviewHeight = 28

// Overview draws a whole non-empty array as a strip: its values as a skyline,
// and, given its solution, its reachable part and its walls. The time taken
// depends on the width alone.
func Overview(nums []int, truth *solver.Solution, width float64) []Shape {
	const samples = 3 // cells looked at in each column
	n := len(nums)
	reach := 0.0
	if truth == nil {
		truth = new(solver.Solution)
	} else {
		reach = width * float64(picture.LastReachable(nums, *truth)+1) / float64(n)
	}
	columns := min(n, max(int(width/5), 1))
	step := width / float64(columns)
	var skyline, walls strings.Builder
	skyline.WriteString(pathCommand("M", 0, OverviewHeight))
	for c := range columns {
		lo, hi := c*n/columns, (c+1)*n/columns
		tallest := 0
		for k := range samples {
			tallest = max(tallest, nums[lo+(hi-lo)*k/samples])
		}
		// The scale is logarithmic, so that 1 and 25,000 both show.
		height := min(4*math.Log2(1+float64(tallest)), 12+math.Log2(1+float64(tallest))*0.7, OverviewHeight)
		skyline.WriteString(pathCommand("V", OverviewHeight-height) + pathCommand("H", float64(c+1)*step))
		if k, _ := slices.BinarySearch(truth.Walls, lo); k < len(truth.Walls) && truth.Walls[k] < hi {
			x := min(width*float64(truth.Walls[k]+1)/float64(n), width-2)
			walls.WriteString(pathCommand("M", x, 1) + pathCommand("V", OverviewHeight-1))
		}
	}
	return []Shape{
		{Kind: Box, W: width, H: OverviewHeight, R: 4, Fill: Page},
		{Kind: Box, W: reach, H: OverviewHeight, R: 4, Fill: ReachBack},
		{Kind: Curve, D: skyline.String() + pathCommand("V", OverviewHeight), Fill: Dim, Fade: 0.6},
		{Kind: Box, Y: OverviewHeight - 3, W: reach, H: 3, Fill: Reach},
		stroke("M0 0"+walls.String(), Wall, 2.5),
	}
}

// Viewport frames, on an overview of n cells, the span of them from first.
func Viewport(n int, first, span, width float64) Shape {
	w := clamp(width*span/float64(n), 10, width-2)
	x := clamp(width*(first+span/2)/float64(n)-w/2, 1, width-w-1)
	return Shape{Kind: Box, X: x, Y: 1, W: w, H: OverviewHeight - 2, R: 4, Stroke: Ink, Thick: 2}
}
