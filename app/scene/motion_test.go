package scene

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

var phone, desktop = Size{372, 400}, Size{1316, 410}

const long = 100 // seconds, after which every motion has ended

// A rig is a stage with an array, and the scene that it drew last.
type rig struct {
	*screen.Base
	size     Size
	source   trace.Source
	animator Animator
	scene    Scene
}

func newRig(size Size, nums ...int) *rig {
	return &rig{Base: screen.NewBase(array.Spec{Nums: slices.Clone(nums)}, nil), size: size}
}

func (r *rig) layout() Layout {
	r.Stage.Fit(r.size.Span(), r.Array.Len()+1)
	if r.Stage.Scrolls() {
		return r.size.Scrolled(r.Stage.First)
	}
	return r.size.Whole(r.Array.Len(), r.Stage.Slots())
}

func (r *rig) picture(lo, hi int) picture.Picture { return r.PictureOf(r.source, lo, hi) }

func (r *rig) draw(t picture.Transition, elapsed float64) {
	r.scene = r.animator.Draw(t, elapsed, r.layout(), r.picture)
}

// open plays the ball's way, with the view ending where the ball does.
func (r *rig) open() *rig {
	r.layout()
	r.Stage.Reveal(picture.LastReachable(r.Array.Nums(), r.Array.Truth))
	r.draw(picture.Transition{Kind: picture.Opening}, 0)
	return r
}

// edit changes a cell, some seconds after the latest transition began.
func (r *rig) edit(cell, value int, elapsed float64) {
	r.Array.Splice(cell, 1, []int{value})
	r.draw(picture.Transition{Kind: picture.Edit, Cell: cell}, elapsed)
}

func (r *rig) ball() Part {
	if k := slices.IndexFunc(r.scene.Parts, func(p Part) bool { return p.IsBall }); k >= 0 {
		return r.scene.Parts[k]
	}
	return Part{}
}

// foot returns where the ball's lowest point is in a pose.
func (r *rig) foot(pose Pose) (x, y float64) {
	m := r.animator.motion
	return m.ballX()*(1-pose.ShrinkX) + pose.X, m.top()*(1-pose.ShrinkY) + pose.Y
}

// touched returns the cells that the ball stands on, one after another, as its track has them. It has -1 for
// a place out of view.
func (r *rig) touched() (cells []int) {
	m := r.animator.motion
	track := r.ball().Track
	for _, k := range append(slices.Clone(track), Keyframe{}) {
		x, y := r.foot(k.Pose)
		cell := int(m.Slot(x))
		if m.after.Cell(cell) == nil {
			cell = -1
		}
		if math.Abs(y-m.top()) < 0.01 && (len(cells) == 0 || cells[len(cells)-1] != cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// seen returns the shapes that are not hidden in the end.
func seen(s Scene) (shapes []string) {
	for _, p := range s.Parts {
		if p.Track.At(AtRest).Fade == 1 {
			continue
		}
		for _, shape := range p.Shapes {
			shape.Grows = false
			shapes = append(shapes, fmt.Sprint(shape))
		}
	}
	return shapes
}

// wantPlayable checks that Element.animate takes every track of s. It would throw, which ends the app.
func wantPlayable(t *testing.T, name string, s Scene) {
	t.Helper()
	for _, p := range append(s.Moving(), Part{Track: s.Camera}) {
		if p.Track == nil {
			continue
		}
		var frames []struct{ Offset float64 }
		err := json.Unmarshal([]byte(p.Track.JSON()), &frames)
		offsets := []float64{0}
		for _, frame := range frames {
			offsets = append(offsets, frame.Offset)
		}
		if err != nil || !slices.IsSorted(append(offsets, 1)) || p.Track.End() <= p.Track.Start() {
			t.Fatalf("%s: the browser would refuse %s", name, p.Track.JSON())
		}
	}
}

// verify checks what must hold of every scene.
func (r *rig) verify(t *testing.T) {
	t.Helper()
	m, nums := r.animator.motion, r.Array.Nums()
	name := fmt.Sprint(nums[:min(len(nums), 20)], " of ", len(nums), " cells")
	if !slices.Equal(seen(r.scene), seen(Stage(*m.after, m.Layout))) {
		t.Fatalf("%s does not end in its picture", name)
	}
	for _, p := range append(r.scene.Moving(), Part{Track: r.scene.Camera}) {
		if end := p.Track.At(AtRest); end != (Pose{}) && end.Fade != 1 {
			t.Fatalf("%s: a track ends in %+v", name, end)
		}
	}
	wantPlayable(t, name, r.scene)
	if seconds := r.scene.Seconds(); seconds > 2.9 {
		t.Fatalf("%s takes %v seconds", name, seconds)
	}
	if !m.after.Ball.Shown {
		return
	}
	way := r.touched()
	for k := 1; k < len(way); k++ {
		from, to := min(way[k-1], way[k]), max(way[k-1], way[k])
		if from >= 0 && (to-from > nums[from] || m.after.Proved && from != way[k-1]) {
			t.Fatalf("%s: the ball touches %v", name, way)
		}
	}
}

func TestEveryOpeningTakesTheProvedPath(t *testing.T) {
	for nums := range gen.All(5) {
		r := newRig(phone, nums...).open()
		r.verify(t)
		want := slices.Concat(r.Array.Truth.Path, r.Array.Truth.PathToWall)
		if got := r.touched(); len(nums) > 0 && !slices.Equal(got, want) {
			t.Fatalf("on %v the ball touches %v, want %v", nums, got, want)
		}
	}
}

func TestTheViewFollowsTheBallAtAnyLength(t *testing.T) {
	for _, size := range []Size{phone, desktop} {
		for _, n := range []int{13, 17, 24, 30, 36, 55, 60, 10_000} {
			arrays := [][]int{append([]int{math.MaxInt}, make([]int, n-1)...)}
			for _, shape := range gen.Shapes() {
				arrays = append(arrays, gen.Recipe{Shape: shape, N: n, Seed: uint64(n)}.Make())
			}
			for _, nums := range arrays {
				r := newRig(size, nums...).open()
				r.verify(t)
				if first, _ := r.animator.Scrolling(0); r.Stage.Scrolls() && math.Abs(first) > 0.01 {
					t.Errorf("on %d cells the view starts at %v", n, first)
				}
				for time := 0.0; time < 3; time += 0.01 {
					x, _ := r.foot(r.ball().Track.At(time))
					if x += r.scene.Camera.At(time).X; x < 0 || x > size.Width {
						t.Fatalf("on %v… of %d cells the ball is out of view after %.2f s", nums[:9], n, time)
					}
				}
			}
		}
	}
}

func TestAnEditAtAnyMomentEndsInTheTruth(t *testing.T) {
	random := gen.NewRand(1)
	for round := range 200 {
		n := []int{5, 12, 30, 500}[round%4]
		r := newRig(phone, gen.Recipe{Shape: gen.Reachable, N: n, Seed: uint64(round)}.Make()...).open()
		for range 8 {
			lo, hi := r.layout().Visible()
			cell := min(max(lo+random.IntN(hi-lo), 0), n-1)
			r.edit(cell, random.IntN(5), float64(random.IntN(250))/100)
			r.verify(t)
		}
	}
}

func TestAnyTransitionMayInterruptAnyOther(t *testing.T) {
	lessons, shapes := lesson.All, gen.Shapes()
	for seed := range uint64(100) {
		random := gen.NewRand(seed)
		n := []int{1, 2, 5, 12, 30, 500}[seed%6]
		r := newRig(phone, gen.Recipe{Shape: shapes[random.IntN(len(shapes))], N: n, Seed: seed}.Make()...).open()
		elapsed := func() float64 { return []float64{0, 0.001, float64(random.IntN(3000)) / 1000}[random.IntN(3)] }
		draw := func(transition picture.Transition) {
			r.draw(transition, elapsed())
			name := fmt.Sprint("seed ", seed)
			wantPlayable(t, name, r.scene)
			wantPlayable(t, name, r.animator.Overview(r.Array.Nums(), &r.Array.Truth, r.size.Width))
		}
		for range 15 {
			cell := random.IntN(r.Array.Len())
			switch random.IntN(6) {
			case 0: // a change, or an insertion
				r.Array.Splice(cell, random.IntN(2), []int{random.IntN(5)})
				draw(picture.Transition{Kind: picture.Edit, Cell: cell})
			case 1:
				r.size = Size{float64(300 + random.IntN(1200)), float64(150 + random.IntN(400))}
				draw(picture.Transition{})
			case 2:
				r.Stage.Reveal(cell)
				draw(picture.Transition{Kind: picture.Scroll})
			case 3:
				draw(picture.Transition{Kind: picture.Opening})
			default:
				l := lessons[random.IntN(len(lessons))]
				r.Problem = l.Problem
				p := player.New(l.NewRun(r.Array.Nums(), &r.Array.Truth), r.Stage)
				r.source = p.Source()
				for range 6 {
					p.Update(player.Step(random.IntN(8) - 2))
					draw(r.Stage.TakeTransition())
				}
				p.Close()
				r.source = nil
				draw(picture.Transition{Kind: picture.Step})
			}
		}
	}
}

func TestAfterAnEditTheBallGoesOnFromWhereThePathsPart(t *testing.T) {
	for _, c := range []struct {
		nums        []int
		cell, value int
		want        []int
	}{
		{[]int{3, 2, 1, 0, 4}, 3, 1, []int{3, 4}},
		{[]int{2, 3, 1, 1, 4}, 1, 2, []int{1, 3, 4}},
		{[]int{2, 3, 1, 1, 4}, 0, 4, []int{0, 4}},
		{[]int{2, 3, 1, 1, 4}, 3, 2, []int{4}},
		{[]int{1, 1, 1, 1, 1}, 2, 0, []int{2}},
	} {
		r := newRig(phone, c.nums...).open()
		r.edit(c.cell, c.value, long)
		if got := r.touched(); !slices.Equal(got, c.want) {
			t.Errorf("%v with a %d at %d: the ball touches %v, want %v", c.nums, c.value, c.cell, got, c.want)
		}
	}
}

func TestAnEditInMidFlightLeavesTheBallInTheAir(t *testing.T) {
	r := newRig(phone, 2, 3, 1, 1, 4).open()
	second := r.animator.motion.flights[1]
	time := second.start + second.seconds/2
	x, y := r.foot(r.ball().Track.At(time))
	r.edit(3, 2, time)
	if nowX, nowY := r.foot(r.ball().Track.At(0)); math.Hypot(nowX-x, nowY-y) > 1 {
		t.Errorf("the ball was at %v, %v, and is now at %v, %v", x, y, nowX, nowY)
	}
}

func TestOnlyCellsThatExtendTheReachFanOut(t *testing.T) {
	m := newRig(phone, 2, 1, 3, 1, 0, 1, 0).open().animator.motion
	var cells []int
	for _, extension := range m.extensions {
		cells = append(cells, extension.cell)
	}
	if !slices.Equal(cells, []int{0, 2, 5}) || len(m.fans()[1].Shapes) != 3 || m.departs < m.spreadEnds {
		t.Errorf("the cells %v fan out until %v s, and the ball departs at %v s", cells, m.spreadEnds, m.departs)
	}
}

func TestInARunOnlyTheBallJumps(t *testing.T) {
	for _, l := range lesson.All {
		for _, nums := range [][]int{{2, 3, 1, 1, 4}, {3, 2, 1, 0, 4}, {2, 2, 0, 0}, {2, 3, 0, 0, 0, 1}, {0}, {}} {
			r := newRig(phone, nums...).open()
			r.Problem = l.Problem
			p := player.New(l.NewRun(r.Array.Nums(), &r.Array.Truth), r.Stage)
			r.source = p.Source()
			for !p.AtEnd() {
				p.Update(player.Step(1))
				r.draw(r.Stage.TakeTransition(), long)
				r.verify(t)
				for _, marker := range r.animator.motion.marker() {
					if slices.ContainsFunc(marker.Track, func(k Keyframe) bool { return k.Y != 0 }) {
						t.Fatalf("%s on %v: the marker leaves the row at step %d", l.ID, nums, p.Pos())
					}
				}
			}
			end := picture.LastReachable(nums, r.Array.Truth)
			if ball := r.ball(); r.AnswersRightly(r.source) && end >= 0 && (!ball.IsBall || ball.Cell != end) {
				t.Errorf("%s on %v ends with the ball on %d", l.ID, nums, ball.Cell)
			}
			p.Close()
		}
	}
}

func TestACutHasNoTracks(t *testing.T) {
	r := newRig(phone, 3, 2, 1, 0, 4).open()
	r.draw(picture.Transition{Kind: picture.Cut}, 0.5)
	if moving := r.scene.Moving(); len(moving) > 0 || r.scene.Camera != nil {
		t.Errorf("%d parts move", len(moving))
	}
}

func TestDrawingAgainKeepsTheMotionUntilItHasEnded(t *testing.T) {
	r := newRig(phone, 2, 3, 1, 1, 4).open()
	first := r.scene.Inline(AtRest)
	r.draw(picture.Transition{}, 1)
	if r.scene.Inline(AtRest) != first {
		t.Error("the markup has changed, so the page would replace it")
	}
	r.draw(picture.Transition{}, long)
	if r.scene.Seconds() != 0 {
		t.Error("the tracks are still there")
	}
}
