package compare

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
)

// Sample returns an array that separates the approaches. The longest jump gets stuck in its
// countdown, the recursion tries every route through that, and its ones slow down the table.
func Sample() []int {
	return slices.Concat([]int{2, 11, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}, slices.Repeat([]int{1}, 12))
}

// UserHasArray reports whether the user has brought an array in place of the one that the app opens with.
func (c *Compare) UserHasArray() bool {
	own := c.Array.Own()
	return c.Array.OpenedByLink() || own.Origin == array.Made || !slices.Equal(own.Nums, lesson.Examples()[0].Nums)
}

// Enter comes from another view. It shows the sample, unless the user has brought an array.
type Enter struct{}

func (Enter) apply(c *Compare) {
	if !c.UserHasArray() && c.Array.Visiting() != array.Sample {
		ShowSample{}.apply(c)
	}
}

// ShowSample shows the sample in place of the user's array.
type ShowSample struct{}

func (ShowSample) apply(c *Compare) {
	c.Out.Send(message.Visit{Spec: array.Spec{Nums: Sample()}, Reason: array.Sample})
}

// Warning says that the array hides how the approaches differ, or returns "" if it does not.
func (c *Compare) Warning() string {
	if _, counted := c.Player().Total(); !counted {
		return ""
	}
	const clearly = 3 // each approach must do this many times the work of the next
	var reads []int   // the reads of the main approaches that are right, the slowest first
	for _, l := range c.race.lanes {
		if l.lesson.Group != lesson.Wrong && l.lesson.Main {
			reads = append(reads, l.ahead.Last().Reads)
		}
	}
	kinds := []string{"exponential, ", "quadratic ", "and linear"}
	for k := 1; k < len(reads); k++ {
		if reads[k-1] < clearly*max(reads[k], 1) {
			compared := strings.Join(kinds[len(kinds)-len(reads):], "")
			return "This array does not show the whole difference between " + compared + " work."
		}
	}
	return ""
}
