package parse

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

type input struct {
	Name, Text      string
	Error           any // the cause, or true
	Want            []int
	Note, MayRefuse bool
}

func readTestdata(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func inputs(t testing.TB, name string) (all []input) {
	t.Helper()
	if err := json.Unmarshal(readTestdata(t, name), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

// kinds returns each text of kinds.txt and its expectation.
func kinds(t testing.TB) (all [][2]string) {
	t.Helper()
	for line := range strings.Lines(string(readTestdata(t, "kinds.txt"))) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		quoted, err := strconv.QuotedPrefix(line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		text, _ := strconv.Unquote(quoted)
		all = append(all, [2]string{text, strings.TrimPrefix(line[len(quoted):], " => ")})
	}
	return all
}

func refusal(t *testing.T, err error) *Error {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("error = %v, want an *Error", err)
	}
	return e
}

func TestInputs(t *testing.T) {
	messages := map[string]string{
		"negative":                  "Line 1, column 4: -1 at index 1 is negative. A jump is 0 or more.",
		"fraction":                  "Line 1, column 5: 0.5 at index 1 is not a whole number.",
		"letter among values":       "Line 1, column 5: o at index 1 is not a number.",
		"missing value":             "Line 1, column 4: A value is missing at index 1.",
		"elided":                    "Line 1, column 8: Values were left out at index 2. Paste the whole array.",
		"cut off":                   "Line 1, column 9: The array has no closing bracket.",
		"thousands or three values": "Line 1, column 2: 1,000 may be one number or two.",
		"grid":                      "Line 1, column 8: These are several rows, not one array.",
		"two examples":              "Line 3, column 15: There are 2 arrays here. Choose one.",
		"too large": "Line 1, column 5: 99999999999999999999 at index 1 " +
			"is above the largest value allowed, 9223372036854775807.",
		"no numbers": "No array found. Try [2, 3, 1, 1, 4].",
	}
	for _, in := range inputs(t, "inputs.json") {
		t.Run(in.Name, func(t *testing.T) {
			r, err := Text(in.Text)
			if in.Error != nil {
				if got := refusal(t, err).Error(); got != messages[in.Name] {
					t.Errorf("error = %q, want %q", got, messages[in.Name])
				}
			} else if err != nil || !reflect.DeepEqual(r.Nums, in.Want) || (len(r.Notes) > 0) != in.Note {
				t.Errorf("got %v, %v; want %v, note %v", r, err, in.Want, in.Note)
			}
		})
	}
}

func TestPastedTexts(t *testing.T) {
	for _, in := range inputs(t, "misread.json") {
		t.Run(in.Name, func(t *testing.T) {
			r, err := Text(in.Text)
			ok := err == nil && in.Error == nil && slices.Equal(r.Nums, in.Want) && (!in.Note || len(r.Notes) > 0)
			if err != nil {
				wanted := func(c Choice) bool { return slices.Equal(c.Result.Nums, in.Want) }
				ok = in.Error != nil || in.MayRefuse && slices.ContainsFunc(refusal(t, err).Choices, wanted)
			}
			if !ok {
				t.Errorf("got %v, %v; want %+v", r, err, in)
			}
		})
	}
}

func TestKinds(t *testing.T) {
	for _, c := range kinds(t) {
		text, want := c[0], c[1]
		r, err := Text(text)
		var ok bool
		var choices []string
		if cause, fails := strings.CutPrefix(want, "! "); !fails {
			nums, note, noted := strings.Cut(want, " + ")
			ok = err == nil && Format(r.Nums) == nums && (len(r.Notes) > 0) == noted &&
				strings.Contains(strings.Join(r.Notes, " "), note)
		} else if err != nil {
			for _, choice := range refusal(t, err).Choices {
				choices = append(choices, Format(choice.Result.Nums))
			}
			parts := strings.Split(cause, " | ")
			ok = strings.Contains(err.Error(), parts[0]) && slices.Equal(choices, parts[1:])
		}
		if !ok {
			t.Errorf("%q\n got %v, %v %v\nwant %s", text, r, err, choices, want)
		}
	}
}

func TestPlaceCountsCharacters(t *testing.T) {
	_, err := Text("题目\r\n输入：/* é */ ［1，2，3，4，5，6，7，8，9，10，x，11，12，13，14，15，16，17，18］")
	want := &Error{Cause: "x at index 10 is not a number.", Line: 2, Column: 34,
		Excerpt: "…,2,3,4,5,6,7,8,9,10,x,11,12,13,14,15,16,…"}
	if got := refusal(t, err); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestChoiceLabels(t *testing.T) {
	_, err := Text("small = [1, 0]\nlarge = [2] * 50")
	var got []string
	for _, c := range refusal(t, err).Choices {
		got = append(got, c.Label)
	}
	want := []string{"Array 1 (small): [1, 0]", "Array 2 (large): [2, 2, 2, 2, 2, 2, …], 50 cells"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLargePlacesHaveCommas(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("1\n", 9998) + "-1":    "Line 9999, column 1: -1 at index 9998 ",
		strings.Repeat("1\n", 10_000) + "-1":  "Line 10,001, column 1: -1 at index 10,000 ",
		strings.Repeat("1,", 500_000) + "...": "Line 1, column 1,000,001: Values were left out at index 500,000.",
	} {
		if _, err := Text(text); !strings.HasPrefix(refusal(t, err).Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRecordsInAnyWrapping(t *testing.T) {
	lists := []string{
		`[{"jump":2},{"jump":0}]`, `[{'i': 0, 'jump': 2}, {'i': 1, 'jump': 0}]`, `[{jump: 2}, {jump: 0},]`,
		"[\n  {\n    \"jump\": 2\n  },\n  {\n    \"jump\": 0\n  }\n]",
	}
	wrappings := []string{
		"@", "```json\n@\n```", "`@`", "data = @", "nums = @", "const data: Row[] = @;", "export default @",
		`{"n": 2, "data": @}`, "pd.DataFrame(@)", "Input: @\nOutput: true", "Try @ first.", "/* @ */", ">>> rows\n@",
	}
	for _, wrapping := range wrappings {
		for _, list := range lists {
			text := strings.Replace(wrapping, "@", list, 1)
			if r, err := Text(text); err != nil || !slices.Equal(r.Nums, []int{2, 0}) {
				t.Errorf("%q: got %v, %v", text, r, err)
			}
		}
	}
}

// TestDamageLeavesNoShorterArray damages each value of a table in turn.
func TestDamageLeavesNoShorterArray(t *testing.T) {
	tables := []struct{ header, row string }{
		{"jump\n", "@\n"}, {"name,jump\n", "a,@\n"}, {"jump;name\n", "@;a\n"}, {"name\tjump\n", "a\t@\n"},
		{"name jump\n", "a @\n"}, {"| name | jump |\n|---|---|\n", "| a | @ |\n"}, {"", "{\"jump\": \"@\"}\n"},
	}
	for _, table := range tables {
		for _, damage := range []string{"about 2", "2 cells", "2 or 3", "x", "?", "two", "-1", "2.5", "~2", "n/a"} {
			for i := range 6 {
				values := []string{"5", "3", "1", "0", "1200", "4"}
				values[i] = damage
				text := table.header
				for _, v := range values {
					text += strings.Replace(table.row, "@", v, 1)
				}
				r, err := Text(text)
				if err == nil {
					t.Errorf("%q: got %v", text, r)
				} else if choices := refusal(t, err).Choices; len(choices) > 0 {
					t.Errorf("%q: offers %v", text, choices)
				}
			}
		}
	}
}
