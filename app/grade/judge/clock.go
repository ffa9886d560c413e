package judge

import (
	"math"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/problem"
)

// The clock shows the work that steps do not count. Load on the device only ever adds time,
// and adds it to long calls more often than to short ones, so equal amounts of work are
// compared, in turns. A turn times one large call, and then batches of [Batch] calls on an
// array that is as many times shorter. Linear code takes as long for one batch as for the
// large call, or a quarter of that if it fills a hash table, and quadratic code a sixteenth.
// The batches that make the evidence run without a pause, so that load meets linear code in
// them more often than in the large call.
const (
	Batch       = 16
	SlowBatches = 8  // a turn is evidence if the large call outlasts this many batches together
	SlowMillis  = 20 // and this time; a shorter call says more about caches than about growth
	SlowTurns   = 5  // code is slow only if this many turns in a row are evidence
)

// TimedSizes are the lengths of the large arrays. Each is tried unless an earlier one showed
// the code to be slow, so that even slow code is timed in a moment.
var TimedSizes = []int{2000, 8000, 32_000}

// DoubtBatches is the number of batches beyond which a turn that is no evidence is worth a note.
const DoubtBatches = SlowBatches / 2

// timeGrowth times the code on arrays of these sizes. It only measures: it compares no
// answers, and a failure there is no verdict.
func (j *judge) timeGrowth(sizes []int) stage {
	return func() *Verdict {
		const longMillis = 3000 // after such a call, a larger one is not worth the wait
		doubted := false
		for _, s := range j.Problem.Shapes() {
			j.Session.Progress = runner.Progress{Stage: runner.Timing, Shape: s.Name}
			for _, n := range sizes {
				millis, batches, slow := j.timeShape(s, n)
				if slow {
					return slowVerdict(TimeGrows{n}, s, Polynomial)
				}
				isLast := n == slices.Max(TimedSizes) || millis > longMillis
				doubted = doubted || isLast && batches > DoubtBatches
				if isLast {
					break
				}
			}
		}
		if doubted {
			j.notes = append(j.notes, Note{Kind: ClockInDoubt})
		}
		return nil
	}
}

// timeShape takes turns on n cells for as long as they are evidence. It returns the time of
// the last large call, and how many batches take as long.
func (j *judge) timeShape(s problem.Shape, n int) (millis, batches float64, slow bool) {
	if n > j.maxCells {
		return 0, 0, false
	}
	large, small := s.Make(n), s.Make(n/Batch)
	for range SlowTurns {
		millis = j.time(large, 1)
		if millis <= SlowMillis || math.IsInf(millis, 0) {
			return 0, 0, false
		}
		// One batch is enough to clear most code.
		batches = millis / j.time(small, Batch)
		if batches > DoubtBatches {
			batches = SlowBatches * millis / j.time(small, SlowBatches*Batch)
		}
		if batches <= SlowBatches {
			return millis, batches, false
		}
	}
	return millis, batches, true
}

// time returns the milliseconds that some calls take together, or infinity if one fails.
func (j *judge) time(nums []int, repeat int) float64 {
	o := j.Do(runner.Command{Op: runner.Time, Arrays: [][]int{nums}, Repeat: repeat, Limit: largeLimit})
	if o.Fault != nil {
		return math.Inf(1)
	}
	return o.Millis
}
