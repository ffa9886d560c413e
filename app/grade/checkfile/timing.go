package checkfile

// A checker counts no steps, so it tells growth by the clock. Load on the machine only ever adds
// time, and adds it to long calls more often than to short ones, so equal amounts of work are
// compared, in turns. A turn times one large call, and then batches of batchCalls calls on an
// array that is as many times shorter. Linear code takes as long for one batch as for the
// large call, or a quarter of that if it fills a hash table, and quadratic code a sixteenth.
const (
	batchCalls   = 16
	slowBatches  = 8               // a turn is evidence if the large call outlasts this many batches together
	slowMillis   = 20              // and this time; a shorter call says more about caches than about growth
	slowTurns    = 5               // code is slow only if this many turns in a row are evidence
	doubtBatches = slowBatches / 2 // beyond this, a turn that is no evidence is worth a note
)

// timedSizes are the lengths of the large arrays. Each is tried unless an earlier one showed
// the code to be slow, so that even slow code is timed in a moment.
var timedSizes = []int{2000, 8000, 32_000}
