package scene

import (
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/solver"
)

// overviewHeight is the height of the overview strip.
const overviewHeight = 28

// Overview draws a whole non-empty array as a strip, to go with the scene that [Animator.Draw] has just
// returned: its values as a skyline, a frame around the view and, given its solution, its reachable part,
// its walls and the ball. The time taken depends on the width alone.
func (a *Animator) Overview(nums []int, truth *solver.Solution, width float64) Scene {
	o := overview{a.motion, width, float64(len(nums))}
	parts := []Part{part(nil, Shape{Kind: Box, W: width, H: overviewHeight, R: 4, Fill: Page})}
	var walls []int
	if truth != nil {
		parts, walls = append(parts, o.reach(picture.LastReachable(nums, *truth))), truth.Walls
	}
	parts = append(parts, part(nil, skyline(nums, walls, width)...), o.frame())
	return Scene{Size: Size{width, overviewHeight}, Parts: append(parts, o.ball()...)}
}

// An overview maps a motion onto a strip.
type overview struct {
	motion       *motion
	width, cells float64
}

// x returns where a position in the row is on the strip.
func (o overview) x(slot float64) float64 { return o.width * slot / o.cells }

// reach tints the cells up to last. In an opening the tint spreads while the ball is on its way.
func (o overview) reach(last int) Part {
	w := o.x(float64(last + 1))
	var spread Track
	if o.motion.transition.Kind == picture.Opening {
		spread = glide(openingPause, max(o.motion.departs, spreadSeconds), scaled(0, 0, 0, 1), Pose{})
	}
	return part(spread,
		Shape{Kind: Box, W: w, H: overviewHeight, R: 4, Fill: ReachBack},
		Shape{Kind: Box, Y: overviewHeight - 3, W: w, H: 3, Fill: Reach})
}

// frame marks the part that is on the stage.
func (o overview) frame() Part {
	m := o.motion
	w := clamp(o.x(m.Span()), 10, o.width-2)
	xAt := func(time float64) float64 {
		middle := m.Slot(m.Width/2 - m.camera.At(time).X)
		return clamp(o.x(middle)-w/2, 1, o.width-w-1)
	}
	frame := Shape{Kind: Box, X: xAt(AtRest), Y: 1, W: w, H: overviewHeight - 2, R: 4, Stroke: Ink, Thick: 2}
	return part(along(m.camera, xAt), frame)
}

// ball draws a dot for the ball, if the picture shows its way to the flag or the wall.
func (o overview) ball() []Part {
	const radius = 5
	m := o.motion
	if !m.after.Ball.Final {
		return nil
	}
	var track Track
	if m.transition.Kind == picture.Opening {
		track = m.ballTrack()
	}
	xAt := func(time float64) float64 {
		slot := float64(m.after.Ball.Cell) + 0.5
		if time < m.arrives && track != nil {
			pose := track.At(time)
			slot = m.Slot(m.ballX()*(1-pose.ShrinkX) + pose.X)
		}
		return clamp(o.x(slot), radius+1, o.width-radius-1)
	}
	dot := disc(xAt(AtRest), overviewHeight/2, radius, Ball)
	dot.Stroke, dot.Thick = Panel, 1.5
	return []Part{part(along(track, xAt), dot)}
}

// along returns a track that is at xAt(time) at the time of each keyframe of another.
func along(other Track, xAt func(time float64) float64) (track Track) {
	for _, k := range other {
		track = append(track, Keyframe{k.Time, Pose{X: xAt(k.Time) - xAt(AtRest)}})
	}
	return track
}

// skyline draws the values, and the walls.
func skyline(nums, wallCells []int, width float64) []Shape {
	const samples = 3 // cells looked at in each column
	n := len(nums)
	columns := min(n, max(int(width/5), 1))
	step := width / float64(columns)
	var outline, walls strings.Builder
	outline.WriteString(pathCommand("M", 0, overviewHeight))
	for c := range columns {
		lo, hi := c*n/columns, (c+1)*n/columns
		tallest := 0
		for k := range samples {
			tallest = max(tallest, nums[lo+(hi-lo)*k/samples])
		}
		// The scale is logarithmic, so that 1 and 25,000 both show.
		height := min(4*math.Log2(1+float64(tallest)), 12+math.Log2(1+float64(tallest))*0.7, overviewHeight)
		outline.WriteString(pathCommand("V", overviewHeight-height) + pathCommand("H", float64(c+1)*step))
		if k, _ := slices.BinarySearch(wallCells, lo); k < len(wallCells) && wallCells[k] < hi {
			x := min(width*float64(wallCells[k]+1)/float64(n), width-2)
			walls.WriteString(pathCommand("M", x, 1) + pathCommand("V", overviewHeight-1))
		}
	}
	return []Shape{
		{Kind: Curve, D: outline.String() + pathCommand("V", overviewHeight), Fill: Dim, Fade: 0.6},
		stroke("M0 0"+walls.String(), Wall, 2.5),
	}
}
