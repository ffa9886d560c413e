package parse

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// TestStretchesAgreeWithRows compares each stretch of random tables with its rows, taken one by one.
func TestStretchesAgreeWithRows(t *testing.T) {
	cells := []string{"4", "0", "007", "12345678901", "99999999999999999999", "-1", "+2", "2.5", "4.0", "1.000",
		"1,200", "4,0", "", " ", " 3 ", "a", "é", "Total", "sum:", "NaN", "#N/A", "Input", "x=1", "a: 2", "12:30",
		`"4"`, `""`, `"a, b"`, `" 4 "`, `"4,0"`, `"4`, `4"`, `"a""b"`, "'4'", "- 4", "4\t", "2024-01-31", "a;b", "a|b"}
	random := rand.New(rand.NewPCG(1, 2))
	found := 0
	for range 30_000 {
		delimiter := ",;\t|"[random.IntN(4)]
		model := make([]string, 1+random.IntN(4))
		for i := range model {
			model[i] = []string{"4", "4", "a", ""}[random.IntN(4)]
		}
		line := strings.Join(model, string(delimiter)) + "\n"
		text := line + line
		for range 2 {
			model[random.IntN(len(model))] = cells[random.IntN(len(cells))]
			text += strings.Join(model, string(delimiter)) + "\n"
		}
		if len(model) == 1 {
			delimiter = '\n'
		}
		s := &sheet{text: text}
		first := s.split(s.rowAt(0), delimiter)
		slow := block{sheet: s, wordFirst: first.wordFirst}
		slow.add(first)
		slow.add(s.split(s.rowAt(first.end+1), delimiter))
		fast := slow
		for range fast.extend() {
			r := s.rowAt(slow.last.end + 1)
			joined, ok := slow.joins(r, r, nil)
			if _, _, headed := heading(s.line(r)); !ok || headed || s.blank(r) {
				t.Fatalf("%q: %q is no row", text, s.line(r))
			}
			slow.add(joined)
			found++
		}
		if fast.last != slow.last || !reflect.DeepEqual(fast.columns(), slow.columns()) {
			t.Fatalf("%q: got %v, want %v", text, fast.columns(), slow.columns())
		}
		for i := range fast.width {
			if got, want := fast.down(i), slow.down(i); !reflect.DeepEqual(got, want) {
				t.Fatalf("%q, column %d: got %v, want %v", text, i, got, want)
			}
		}
	}
	if found < 1000 {
		t.Errorf("only %d rows were in a stretch", found)
	}
}

func TestLongTablesAreMostlyStretches(t *testing.T) {
	const n = 10_000
	for _, line := range []string{"@\n", "#,@\n", "a;@\n", "#,\"Lee, A\",@,0.5,2024-01-31 12:30,\n", "| # | @ |\n"} {
		s := &sheet{text: numbered(n, line)}
		first := s.sniff(s.rowAt(0))
		b := s.begin(first, first.end, nil)
		alone := 1
		for b.extend(); b.height < n; b.extend() {
			b.add(s.split(s.rowAt(b.last.end+1), first.delimiter))
			alone++
		}
		if alone > n/100 {
			t.Errorf("%q: %d rows were split one by one", line, alone)
		}
	}
}
