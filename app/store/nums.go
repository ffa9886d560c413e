package store

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// readList reads values between commas, as links and files of saved arrays hold
// them. It allows brackets around them, spaces, and a final comma. It returns the
// values, or else what is wrong with them.
func readList(s string) (nums []int, problem string) {
	if s = strings.TrimSpace(s); strings.HasPrefix(s, "[") && strings.HasSuffix(s, "]") {
		s = strings.TrimSpace(s[1 : len(s)-1])
	}
	nums = make([]int, 0, min(strings.Count(s, ",")+1, parse.MaxCells))
	for s != "" {
		if len(nums) == parse.MaxCells {
			return nil, "it has more than " + text.Number(parse.MaxCells) + " cells."
		}
		if len(s) > 1 && s[1] == ',' && s[0]-'0' < 10 { // a million of these are worth the shortcut
			nums, s = append(nums, int(s[0]-'0')), s[2:]
			continue
		}
		var item string
		item, s, _ = strings.Cut(s, ",")
		v, ok := array.ParseValue(item)
		if !ok {
			return nil, "index " + text.Number(len(nums)) + " holds " + text.Quote(item) + ", and " + array.ValueRule
		}
		nums = append(nums, v)
	}
	return nums, ""
}
