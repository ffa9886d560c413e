package scene

import (
	"math"
	"testing"

	"github.com/jumpgame/jumpgame/app/picture"
)

// farthest returns how far to the right of its cell the ball gets in a step, in cells. It must end on that cell.
func farthest(t *testing.T, before, after picture.Ball) (cells float64) {
	t.Helper()
	from := picture.Plain([]int{2, 0, 1, 1, 1}, 0, 5)
	to, l := from, desktop.Whole(5, 5)
	from.Ball, to.Ball = before, after
	s := Animate(from, to, picture.Transition{Kind: picture.Step}, l)
	track, x := s.Parts[len(s.Parts)-1].Track, l.x(after.Cell)
	for _, k := range track {
		cells = max(cells, (k.X-x*k.ShrinkX)/l.pitch)
	}
	if track.At(AtRest) != (Pose{}) {
		t.Errorf("the ball ends in the pose %+v", track.At(AtRest))
	}
	return cells
}

func TestAJumpThatIsTooLongFallsShortEachTime(t *testing.T) {
	misses := picture.Ball{Shown: true, Miss: picture.Miss{Aim: 4, Far: 2}}
	for _, before := range []picture.Ball{{Shown: true}, misses} {
		if cells := farthest(t, before, misses); math.Abs(cells-2) > 1e-6 {
			t.Errorf("the ball gets %v cells far", cells)
		}
	}
}

func TestTheBallBumpsOnceOnADeadEnd(t *testing.T) {
	stuck := picture.Ball{Shown: true, Cell: 1, Way: []picture.Hop{{From: 0, To: 1}}, Stuck: true}
	if cells := farthest(t, picture.Ball{Shown: true}, stuck); cells < 0.2 || cells > 0.5 {
		t.Errorf("on landing the ball gets %v cells far", cells)
	}
	if cells := farthest(t, stuck, stuck); cells != 0 {
		t.Errorf("later the ball gets %v cells far", cells)
	}
}
