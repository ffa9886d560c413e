package link

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// ParseNums reads values between commas, as links and files of saved arrays hold
// them. It allows brackets around them, spaces, and a final comma. It returns the
// values, or else what is wrong with them.
func ParseNums(s string) (nums []int, problem string) {
	s = strings.TrimSpace(s)
	if strings.HasPrefix(s, "[") && strings.HasSuffix(s, "]") {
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

// EncodeArray writes an array as the part of a link that names it.
func EncodeArray(spec array.Spec) string {
	nums, recipe := spec.Nums, spec.Recipe
	const plainCells = 200 // up to here, even a generated array is spelled out
	if recipe.Shape != "" && recipe.N > plainCells {
		s := "gen=" + string(recipe.Shape) + "&n=" + strconv.Itoa(recipe.N)
		if recipe.Seed != 0 {
			s += "&seed=" + strconv.FormatUint(recipe.Seed, 10)
		}
		return s
	}
	if spec.Generated() {
		nums = spec.Make()
	}
	b := append(make([]byte, 0, 2*len(nums)+5), "nums="...)
	for i, v := range nums {
		if i > 0 {
			b = append(b, ',')
		}
		if v < 10 {
			b = append(b, '0'+byte(v)) // a million of these are worth the shortcut
		} else {
			b = strconv.AppendInt(b, int64(v), 10)
		}
	}
	return string(b)
}

// ArrayPart returns the part of a link that names an array, if it fits one.
func ArrayPart(spec array.Spec) (part string, fits bool) {
	const most = 8000 // characters; servers, mail and chat programs cut longer addresses
	if !spec.Generated() && 2*len(spec.Nums) > most {
		return "", false
	}
	part = EncodeArray(spec)
	return part, len(part) <= most
}
