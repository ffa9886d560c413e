package draft

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
)

// aFewWords is the size of an edit that is easily made again, in bytes.
const aFewWords = 20

// Rewritten reports whether an edit has replaced most of the text before it.
func Rewritten(before, after string) bool {
	head, tail := array.CommonEnds([]byte(before), []byte(after))
	kept := head + tail
	return len(before)-kept > max(kept/2, aFewWords)
}

// nearlyIdentical reports whether two texts differ only in their spacing and in a few words,
// wherever those are. The words must also be a small share, since "return True" and
// "return nums[0] > 0" are different attempts.
func nearlyIdentical(a, b string) bool {
	surplus := map[string]int{}
	for word := range strings.FieldsSeq(a) {
		surplus[word]++
	}
	for word := range strings.FieldsSeq(b) {
		surplus[word]--
	}
	differing := 0
	for word, n := range surplus {
		differing += len(word) * max(n, -n)
	}
	return differing <= min(aFewWords, len(a)/5)
}
