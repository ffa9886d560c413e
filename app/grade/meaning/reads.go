package meaning

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

func (s *source) readsInLoop(m *moment) bool { return len(m.Reads) > 0 && s.depth(m.Line) > 0 }

// spreadReads returns the events with a read for each turn of a loop such as "for x in nums[:-1]",
// which has really read all of its cells before the first.
func (s *source) spreadReads(events []runner.Event) []runner.Event {
	events = slices.Clone(events)
	waiting := map[int][]int{} // by line
	for i, e := range events {
		loop := s.headOn(e.Line, token.For)
		if loop == nil || e.Kind != "" || !s.isSlice(loop.Loop.Over) {
			continue
		}
		if len(e.Reads) > 0 {
			waiting[e.Line] = e.Reads
		}
		if cells := waiting[e.Line]; len(cells) > 0 {
			events[i].Reads, waiting[e.Line] = cells[:1], cells[1:]
		}
	}
	return events
}

// isSlice reports whether an expression, which may be nil, is a slice of the array, perhaps enumerated.
// One with a cell in its bounds, as in "nums[i:i + nums[i]]", does not count, since that is read too.
func (s *source) isSlice(n *syntax.Node) bool {
	if n.Calls(syntax.Enumerate) && len(n.Args) > 0 {
		n = n.Args[0]
	}
	return n.Is(syntax.Index) && n.Base.Text == s.array && strings.Count(n.Text, "[") == 1
}
