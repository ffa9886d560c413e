package checkfile

import (
	"strconv"

	"github.com/jumpgame/jumpgame/app/text"
)

const (
	callSeconds   = 4      // the time that one call may take
	fewCells      = 12     // on so few, even trying every route ends at once
	shownCells    = 80     // a longer array is printed in full only in its link
	shrinkSeconds = 5      // no round of shrinking starts after this time
	shrinkCells   = 10_000 // a round tries this number over the array's length of places for each cut
	stackBytes    = 64 << 20
	heapBytes     = 2 << 30
)

// rules returns, in pairs, the placeholders for numbers and sentences and their literals.
func (s *solution) rules() []string {
	p, name := s.entry.Problem, s.entry.Name
	number, quote := strconv.Itoa, strconv.QuoteToASCII
	say := func(pattern string, numbers ...int) string { return quote(text.Say(pattern, numbers...).String()) }

	refused := "" // the answer for an array that the problem does not take
	if p.OnlyReachable {
		refused = p.Answer([]int{0, 0}).String()
	}
	const advice = "\nA judge may still accept quadratic code, but an interviewer will ask for better."
	return []string{
		"$IS_BOOLEAN", strconv.FormatBool(!p.Counts),
		"$REFUSED_ANSWER", quote(refused),
		"$MAX_CELLS", number(p.MaxCells),
		"$CALL_SECONDS", number(callSeconds),
		"$FEW_CELLS", number(fewCells),
		"$SHOWN_CELLS", number(shownCells),
		"$SHRINK_SECONDS", number(shrinkSeconds),
		"$SHRINK_CELLS", number(shrinkCells),
		"$STACK_BYTES", number(stackBytes),
		"$HEAP_BYTES", strconv.FormatInt(heapBytes, 10),
		"$BATCH_CALLS", number(batchCalls),
		"$SLOW_BATCHES", number(slowBatches),
		"$DOUBT_BATCHES", number(doubtBatches),
		"$SLOW_MILLIS", number(slowMillis),
		"$SLOW_TURNS", number(slowTurns),

		"$LINK", quote("\nOpen it: " + s.page + "#nums="),
		"$VIEW", quote("&view=check&problem=" + p.ID),
		"$CHECKED", quote("\nChecked: " + name + " on line " + number(s.entry.Line) + ", as " + p.Name + "."),
		"$PASSED", say("Passed: " + name + " was right on every array that was tried, and was not found too slow."),
		"$WRONG", say("Wrong: " + name + " returned "),
		"$ENDED", say("Error: " + name + " ended the program."),
		"$KEEPS_STATE", say("Wrong: " + name + " keeps state between calls.\n" +
			"It is right on this array as its first call, but not after others.\n" +
			"Look for a static field, a global, or a variable that is not given a first value."),
		"$NO_ANSWER", say("No answer in # seconds on this array. Look for a loop that never ends.", callSeconds),
		"$UNFINISHED", say("Right so far, but too slow: there was no answer in # seconds on this array.\n"+
			"Look for work that grows too fast, or for a loop that never ends."+advice, callSeconds),
		"$TOO_SLOW", say("Right, but too slow: one call took longer than # calls on arrays # times shorter."+advice,
			slowBatches*batchCalls, batchCalls),
		"$DOUBT_NOTE", say("\nNote: its time may grow faster than the array, but the clock could not tell for sure."),
		"$UNTIMED_NOTE", say("\nNote: it could not be timed on every long array. Some exceed the problem's limits."),
	}
}
