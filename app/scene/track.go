package scene

import (
	"slices"
	"strings"
)

// A Pose is how a part differs from the way it is drawn. The zero Pose changes nothing.
type Pose struct {
	X, Y             float64 // it is moved by this much
	ShrinkX, ShrinkY float64 // after it is scaled about the origin by 1 minus these
	Fade             float64 // 0 is opaque and 1 invisible
	Undrawn          float64 // the share of a growing line that is still missing
}

var hidden = Pose{Fade: 1}

// scaled returns the pose that scales a part about the point x, y.
func scaled(x, y, scaleX, scaleY float64) Pose {
	return Pose{X: x * (1 - scaleX), Y: y * (1 - scaleY), ShrinkX: 1 - scaleX, ShrinkY: 1 - scaleY}
}

// stretched returns the pose that puts a part, which is drawn from x1 to x2, from toX1 to toX2.
func stretched(x1, x2, toX1, toX2 float64) Pose {
	scale := (toX2 - toX1) / (x2 - x1)
	return Pose{X: toX1 - scale*x1, ShrinkX: 1 - scale}
}

func (p Pose) moved(x, y float64) Pose {
	p.X, p.Y = p.X+x, p.Y+y
	return p
}

// toward returns the pose a share of the way from p to q.
func (p Pose) toward(q Pose, share float64) Pose {
	return Pose{
		lerp(p.X, q.X, share), lerp(p.Y, q.Y, share),
		lerp(p.ShrinkX, q.ShrinkX, share), lerp(p.ShrinkY, q.ShrinkY, share),
		lerp(p.Fade, q.Fade, share), lerp(p.Undrawn, q.Undrawn, share),
	}
}

func (p Pose) transforms() bool { return p.X != 0 || p.Y != 0 || p.ShrinkX != 0 || p.ShrinkY != 0 }

// transform writes the pose's transform: for CSS if unit is "px", and for SVG if it is "".
func (p Pose) transform(unit string) string {
	return "translate(" + num(p.X) + unit + "," + num(p.Y) + unit + ") " +
		"scale(" + fraction(1-p.ShrinkX) + "," + fraction(1-p.ShrinkY) + ")"
}

// fraction writes a number near 1 finely enough to scale a long row by it.
func fraction(v float64) string {
	const parts = 100_000
	return decimal(int(v*parts+0.5), parts)
}

// A Keyframe is a pose at a time, in seconds from the start of a transition.
type Keyframe struct {
	Time float64
	Pose
}

// A Track moves a part linearly from each keyframe to the next. Before the first and after the last,
// it holds still. Curves and easing are more keyframes, so a browser and [Track.At] agree.
type Track []Keyframe

// At returns the pose at a time.
func (t Track) At(time float64) Pose {
	next := slices.IndexFunc(t, func(k Keyframe) bool { return k.Time > time })
	switch {
	case len(t) == 0:
		return Pose{}
	case next < 0:
		return t[len(t)-1].Pose
	case next == 0:
		return t[0].Pose
	}
	from, to := t[next-1], t[next]
	return from.toward(to.Pose, (time-from.Time)/(to.Time-from.Time))
}

// Start returns the time of the first keyframe, which there must be.
func (t Track) Start() float64 { return t[0].Time }

// End returns the time of the last keyframe, or 0 if there is none.
func (t Track) End() float64 {
	if len(t) == 0 {
		return 0
	}
	return t[len(t)-1].Time
}

// Magnified returns the track for a drawing that is magnified by a factor.
func (t Track) Magnified(factor float64) (magnified Track) {
	for _, k := range t {
		k.X, k.Y = factor*k.X, factor*k.Y
		magnified = append(magnified, k)
	}
	return magnified
}

// JSON returns the keyframes in the form that the browser's Element.animate takes.
// They name only the properties that the track changes.
func (t Track) JSON() string {
	var transforms, fades, grows bool
	for _, k := range t {
		transforms, fades, grows = transforms || k.transforms(), fades || k.Fade != 0, grows || k.Undrawn != 0
	}
	frames := make([]string, len(t))
	for i, k := range t {
		frame := `{"offset":` + fraction((k.Time-t.Start())/(t.End()-t.Start()))
		if transforms {
			frame += `,"transform":"` + k.transform("px") + `"`
		}
		if fades {
			frame += `,"opacity":` + fraction(1-k.Fade)
		}
		if grows {
			frame += `,"strokeDashoffset":"` + fraction(k.Undrawn) + `px"`
		}
		frames[i] = frame + "}"
	}
	return "[" + strings.Join(frames, ",") + "]"
}

// glide returns a track that starts and stops gently, or nil if the poses are the same.
func glide(start, seconds float64, from, to Pose) (t Track) {
	const pieces = 6
	if from == to {
		return nil
	}
	for k := range pieces {
		share := float64(k) / pieces
		t = append(t, Keyframe{start + share*seconds, from.toward(to, share*share*(3-2*share))})
	}
	return append(t, Keyframe{start + seconds, to})
}

func fadeIn(start, seconds float64) Track { return Track{{start, hidden}, {start + seconds, Pose{}}} }

func fadeOut(start, seconds float64) Track { return Track{{start, Pose{}}, {start + seconds, hidden}} }
