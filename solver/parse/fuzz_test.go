package parse

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestPrintedArraysReadBack(t *testing.T) {
	layouts := [][3]string{
		{"[", ", ", "]"}, {"", ",", ""}, {"", " ", "\n"}, {"", "\t", ""}, {"", ";", ""}, {"", "\r\n", ""},
		{"jump\n", "\n", "\n"}, {"name,jump\nx,", "\nx,", ""}, {"long a[] = {", "L, ", "L};"}, {"c(", ", ", ")"},
		{`{"n": 3, "nums": ["`, `", "`, `"]}`}, {"Input: nums = [", ",", "]\nOutput: true"}, {"输入：［", "，", "］"},
		{"[\n  ", ", // 1\n  ", ",\n]"}, {"[np.int64(", "), np.int64(", ")]"}, {"[", "] + [", "]"},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		nums := make([]int, 1+random.IntN(1+random.IntN(40)))
		most := []int{2, 10, 1000, 100_000, math.MaxInt}[random.IntN(5)]
		cells := make([]string, len(nums))
		for i := range nums {
			nums[i] = random.IntN(most)
			cells[i] = strconv.Itoa(nums[i])
		}
		if got, want := Format(nums), "["+strings.Join(cells, ", ")+"]"; got != want {
			t.Fatalf("Format = %s, want %s", got, want)
		}
		for _, layout := range layouts {
			text := layout[0] + strings.Join(cells, layout[1]) + layout[2]
			if r, err := Text(text); err != nil || !slices.Equal(r.Nums, nums) {
				t.Fatalf("%q: got %v, %v", text, r, err)
			}
		}
	}
}

// TestPlainAgreesOnShortTexts goes through every text of up to six pieces.
func TestPlainAgreesOnShortTexts(t *testing.T) {
	var extend func(text string, left int)
	extend = func(text string, left int) {
		for _, whole := range []string{text, "a = " + text, "[" + text + "]"} {
			checkPlain(t, whole)
		}
		for _, piece := range []string{"1", "100", ",", " ", "\t", "\n"} {
			if left > 0 {
				extend(text+piece, left-1)
			}
		}
	}
	extend("", 6)
}

// checkPlain checks that the fast path, if it reads text, changes nothing.
func checkPlain(t *testing.T, text string) {
	if fast, ok := plain(text); ok {
		if r, err := general(text, maxEffort); err != nil || !slices.Equal(r.Nums, fast.Nums) || !slices.Equal(r.Notes, fast.Notes) {
			t.Fatalf("%q: plain gives %v, general gives %v, %v", text, fast, r, err)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, in := range inputs(f) {
		f.Add(in.Text)
	}
	for _, c := range kinds(f) {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkPlain(t, text)
		r, err := Text(text)
		checkOutcome(t, r, err)
		r, err = File([]byte(text))
		checkOutcome(t, r, err)
	})
}

func checkOutcome(t *testing.T, r Result, err error) {
	if err == nil {
		if again, err := Text(Format(r.Nums)); err != nil || !slices.Equal(again.Nums, r.Nums) || len(again.Notes) > 0 {
			t.Fatalf("%v reads back as %v, %v", r.Nums, again, err)
		}
		return
	}
	e := refusal(t, err)
	if said := e.Cause + e.Excerpt; !strings.HasSuffix(e.Cause, ".") || len(said) > 250 || !utf8.ValidString(said) || len(e.Choices) > maxChoices {
		t.Fatalf("malformed error %#v", e)
	}
	for _, c := range e.Choices {
		checkOutcome(t, c.Result, nil)
	}
}

func TestPlainAgreesUnderACount(t *testing.T) {
	for _, gap := range []string{" ", ",", ", ", "\t", "  ", "00,", "00 "} {
		for _, head := range []string{"500\n", "500 \r\n", "499\n", "0500\n", "500\n\n"} {
			checkPlain(t, head+joined(500, gap))
		}
	}
	if r, ok := plain("500\n" + joined(500, " ")); !ok || len(r.Nums) != 500 {
		t.Errorf("got %d cells, %v", len(r.Nums), ok)
	}
}

// TestBatchesAgreeWithRows compares tables with their twins in which a space
// ends each line, which keeps every row out of a batch.
func TestBatchesAgreeWithRows(t *testing.T) {
	cells := []string{"0", "7", "123456789", "a", "Total", "-1", "0.5", "1.000", "nan", `"4"`, `"a b"`, " 3", "a:1", "1:30", "", `""`, `"4,0"`, "a=1", "o'a", "'5'", "a\tb"}
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		text, between := "x,y,z\n", ",;|"[random.IntN(3):][:1]
		usual := []string{cells[random.IntN(5)], cells[random.IntN(3)], cells[random.IntN(len(cells))]}
		for range 2 + random.IntN(12) {
			row := slices.Clone(usual)
			if i := random.IntN(12); i < len(row) {
				row[i] = cells[random.IntN(len(cells))]
			}
			text += strings.Join(row, ",") + "\n"
		}
		text = strings.ReplaceAll(text, ",", between)
		r, err := Text(text)
		want, wantErr := Text(strings.ReplaceAll(text, "\n", " \n"))
		same := reflect.DeepEqual(r, want) && (err == nil) == (wantErr == nil)
		if same && err != nil {
			e, w := refusal(t, err), refusal(t, wantErr)
			same = e.Cause == w.Cause && e.Line == w.Line && reflect.DeepEqual(e.Choices, w.Choices)
		}
		if !same {
			t.Fatalf("%q: got %v, %v; want %v, %v", text, r, err, want, wantErr)
		}
	}
}
