package tour

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

func TestTheTextsQuoteTrueCounts(t *testing.T) {
	var all strings.Builder
	for _, stop := range Stops() {
		all.WriteString(stop.Says + stop.Then)
	}
	judged, _ := solver.ByID("table")
	_, reads := judged.Run(slices.Repeat([]int{1}, 10_000))
	for _, want := range []string{"10 probes for 5 cells", "19,900 reads against 200", "4 reads instead of 9", "needs " + text.Number(reads)} {
		if !strings.Contains(all.String(), want) {
			t.Errorf("no stop says %q", want)
		}
	}
}
