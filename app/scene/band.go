package scene

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
)

// bands draws the visible part of each band, and its label.
func (m *motion) bands() (parts []Part) {
	for _, b := range m.after.Bands {
		x1, x2 := m.extent(b.Lo, b.Hi)
		if x2 <= x1 {
			continue // both ends are out of view, on the same side
		}
		bar, label := m.band(b)
		barTrack, labelTrack := m.bandTracks(b, label)
		parts = append(parts, part(barTrack, bar), part(labelTrack, label))
	}
	return parts
}

// extent returns where a band under the cells from lo to hi begins and ends.
func (l Layout) extent(lo, hi int) (x1, x2 float64) {
	const bandOverhang = 20
	return l.near(l.x(lo)-l.cellWidth()/2, bandOverhang), l.near(l.x(hi)+l.cellWidth()/2, bandOverhang)
}

// band draws b, and keeps its label on the stage.
func (l Layout) band(b picture.Band) (bar, label Shape) {
	x1, x2 := l.extent(b.Lo, b.Hi)
	y, color := l.bandTop(), toneColor(b.Tone)
	bar = Shape{Kind: Box, X: x1, Y: y, W: x2 - x1, H: 7, R: 3.5, Fill: color}
	label = Shape{Kind: Label, Y: y + 24, Text: b.Label, Size: 13, Bold: true, Fill: color}
	w := textWidth(b.Label, label.Size)
	label.X = x2 - w/2
	if b.Bracket {
		bar = stroke(pathCommand("M", x1, y-2)+"v9"+pathCommand("H", x2)+"v-9", color, 2.2)
		label.X = (x1 + x2) / 2
	}
	switch {
	case b.Bracket && b.Tone == text.Plain:
		label.Within = x2 - x1 // other levels stand right beside it
	case x2 > 0 && x1 < l.Width:
		label.X = clamp(label.X, margin+w/2, l.Width-margin-w/2)
	}
	return bar, label
}

// bandTracks lets a band grow with the reach, or move from where the one of its kind was, or fade in.
func (m *motion) bandTracks(b picture.Band, label Shape) (forBar, forLabel Track) {
	x1, x2 := m.extent(b.Lo, b.Hi)
	over := func(lo, hi int) Pose {
		toX1, toX2 := m.extent(lo, hi)
		return stretched(x1, x2, toX1, toX2)
	}
	k := slices.IndexFunc(m.before.Bands, func(old picture.Band) bool {
		return old.Tone == b.Tone && old.Bracket == b.Bracket && b.Tone != text.Plain
	})
	switch {
	case slices.Contains(m.before.Bands, b) && len(m.extensions) == 0:
		return nil, nil
	case !b.Bracket && len(m.extensions) > 0:
		forBar = Track{{m.extensions[0].start, over(0, m.reachBefore)}}
		for _, t := range m.extensions {
			forBar = append(forBar, Keyframe{t.end(), over(0, min(t.to, m.lastInFirstView()+1))})
		}
		return append(forBar, Keyframe{m.spreadEnds + 0.05, Pose{}}), fadeIn(m.spreadEnds, 0.2)
	case k >= 0:
		old := m.before.Bands[k]
		_, oldLabel := m.band(old)
		seconds := m.seconds * 0.7
		return glide(0, seconds, over(old.Lo, old.Hi), Pose{}), glide(0, seconds, Pose{X: oldLabel.X - label.X}, Pose{})
	}
	appear := fadeIn(m.spreadEnds, m.seconds/2)
	return appear, appear
}
