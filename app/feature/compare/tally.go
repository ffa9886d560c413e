package compare

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
)

// A tally is a meter that also counts the reads in each column of a lane.
type tally struct {
	lesson.Meter
	reads []int
}

// newTally returns a tally just after the first step, which reads nothing and says where the approach starts.
func newTally(l *lesson.Lesson, nums []int) tally {
	t := tally{l.NewMeter(nums), make([]int, picture.Columns(len(nums)))}
	t.OnRead = func(cell int) { t.reads[picture.ColumnOf(cell, len(nums))]++ }
	t.Run(1)
	return t
}

// moment returns a copy of the present state.
func (t tally) moment() picture.Moment {
	return picture.Moment{Cell: t.Last().At, Reads: slices.Clone(t.reads)}
}
