package parse

import (
	"math"
	"math/rand/v2"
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

// TestPlainAgreesOnShortTexts goes through every text of up to five pieces.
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
	extend("", 5)
}

// checkPlain checks that the fast path, if it reads text, changes nothing.
func checkPlain(t *testing.T, text string) {
	if fast, ok := plain(text); ok {
		r, err := search(text)
		if err != nil || !slices.Equal(r.Nums, fast.Nums) || !slices.Equal(r.Notes, fast.Notes) {
			t.Fatalf("%q: plain gives %v, the search gives %v, %v", text, fast, r, err)
		}
	}
}

func TestPlainAgreesOnLongLists(t *testing.T) {
	for _, gap := range []string{" ", ",", ", ", "\t", "\r\n", "00,", "00 "} {
		for n := 1; n < 30; n++ {
			checkPlain(t, joined(n, gap))
			checkPlain(t, "["+joined(n, gap)+",]")
			checkPlain(t, joined(n, gap)+gap+"x"+gap+joined(n, gap))
		}
	}
}

func FuzzText(f *testing.F) {
	for _, in := range inputs(f, "inputs.json") {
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
	said := e.Cause + e.Excerpt
	if !strings.HasSuffix(e.Cause, ".") || len(said) > 250 || !utf8.ValidString(said) || len(e.Choices) > maxChoices {
		t.Fatalf("malformed error %#v", e)
	}
	for _, c := range e.Choices {
		checkOutcome(t, c.Result, nil)
	}
}
