package parse

import (
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// shapes write n cells in the layouts of large arrays.
var shapes = []struct {
	name  string
	plain bool
	text  func(n int) string
}{
	{"brackets", true, func(n int) string { return "[" + joined(n, ", ") + "]" }},
	{"named", true, func(n int) string { return "nums = [" + joined(n, ",") + "]\n" }},
	{"spaces", true, func(n int) string { return joined(n, " ") }},
	{"column", true, func(n int) string { return joined(n, "\r\n") }},
	{"five digits", true, func(n int) string { return "[" + joined(n, "2345,") + "]" }},
	{"JSON", false, func(n int) string { return `{"nums": [` + joined(n, ",") + "]}" }},
	{"counted", false, func(n int) string { return strconv.Itoa(n) + "\n" + joined(n, " ") }},
	{"CSV", false, func(n int) string { return "name,jump\na," + joined(n, "\na,") }},
	{"header", false, func(n int) string { return "jump\n" + joined(n, "\n") }},
	{"indexed", false, func(n int) string { return "index,value\n" + numbered(n, "#,@\n") }},
	{"indexed CRLF", false, func(n int) string { return "index,value\r\n" + numbered(n, "#,@\r\n") }},
	{"wide CSV", false, func(n int) string {
		return "id,name,jump,share,day\n" + numbered(n, "#,\"Bo\",@,0.5,2024-01-31\n")
	}},
	{"four columns", false, func(n int) string { return "id,name,jump,day\n" + numbered(n, "#,Bo,@,2024-01-31\n") }},
	{"gappy CSV", false, func(n int) string { return "id,name,jump,note\n" + numbered(n, "#,\"Lee, A\",@,\n") }},
	{"aligned", false, func(n int) string { return "  jump\n" + numbered(n, " #    @\n") }},
	{"Markdown", false, func(n int) string { return "| i | jump |\n" + numbered(n, "| # | @ |\n") }},
	{"records", false, func(n int) string { return "[" + numbered(n, `{"index": #, "jump": @},`) + "]" }},
	{"casts", false, func(n int) string { return "[" + numbered(n, "np.int64(@), ") + "]" }},
}

// joined returns n values from 1 to 9, in no simple order.
func joined(n int, gap string) string {
	var b strings.Builder
	for i := range n {
		if i > 0 {
			b.WriteString(gap)
		}
		b.WriteByte('1' + byte(i*i%1009%9))
	}
	return b.String()
}

// numbered returns n copies of a row, with its index for # and a value for @.
func numbered(n int, row string) string {
	var b []byte
	for i := range n {
		for _, c := range []byte(row) {
			switch c {
			case '#':
				b = strconv.AppendInt(b, int64(i), 10)
			case '@':
				b = append(b, '1'+byte(i*i%1009%9))
			default:
				b = append(b, c)
			}
		}
	}
	return string(b)
}

func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestCellLimit(t *testing.T) {
	for _, shape := range shapes {
		if !oneOf(shape.name, []string{"brackets", "JSON", "counted", "header"}) {
			continue // these four reach each check of the limit
		}
		if r, err := Text(shape.text(MaxCells)); err != nil || len(r.Nums) != MaxCells {
			t.Errorf("%s: got %d cells, %v", shape.name, len(r.Nums), err)
		}
		if _, err := Text(shape.text(MaxCells + 1)); refusal(t, err).Cause != tooManyCells {
			t.Errorf("%s with one more cell: got %v", shape.name, err)
		}
	}
}

func TestOverlongTablesAreNotRead(t *testing.T) {
	tables := []struct{ head, row, foot string }{
		{"jump\n", "@\n", ""},
		{"Week 3\n\nindex,jump (cells)\n", "#,@\n", "Total,7\nMax,9\n"},
		{",0\n", "#,@\n", ""},
		{"name;jump;cost\n", "\"Lee; A\";@;#\n\n", ""},
		{"name,jump\n", "\"a 1\nb 2\",@\n", ""},
		{"  jump\n", " #    @\n", ""},
		{"| i | jump |\n|---|---|\n", "| # | @ |\n", ""},
		{"data = [", `{"i":#,"jump":@},`, "]"},
		{"[\n", " {\n  \"jump\": @\n },\n", "]"},
		{"", "{\"jump\":@}\n", ""},
		{"[", "[@],", "]"},
	}
	for _, table := range tables {
		full := table.head + numbered(MaxCells, table.row)
		if overlong(full + table.foot) {
			t.Errorf("%q: refused at the limit", table)
		}
		text := full + numbered(1, table.row) + table.foot
		var err error
		// To read the values takes 8 bytes a cell.
		if n := allocated(func() { _, err = Text(text) }); refusal(t, err).Cause != tooManyCells || n > 4*MaxCells {
			t.Errorf("%q: got %v after allocating %d bytes", table, err, n)
		}
	}
}

func TestManyLinesAreNotAlwaysOverlong(t *testing.T) {
	half := numbered(MaxCells/2+100, "a,@\n")
	for name, text := range map[string]string{
		"two tables":         "name,jump\n" + half + "\nname,jump\n" + half,
		"an array and a log": "nums = [" + joined(3000, ",") + "]\n" + half + half,
	} {
		if overlong(text) {
			t.Errorf("%s: refused", name)
		}
	}
}

func TestEveryShapeIsRead(t *testing.T) {
	const n = 5000
	for _, shape := range shapes {
		if r, err := Text(shape.text(n)); err != nil || len(r.Nums) != n {
			t.Errorf("%s: got %d cells, %v", shape.name, len(r.Nums), err)
		}
	}
}

func TestByteLimit(t *testing.T) {
	text := strings.Repeat(" ", MaxBytes) + "1"
	if r, err := Text(text[1:]); err != nil || len(r.Nums) != 1 {
		t.Errorf("at the limit: got %v, %v", r, err)
	}
	_, textErr := Text(text)
	_, fileErr := File([]byte(text))
	for _, err := range []error{textErr, fileErr} {
		if !strings.Contains(refusal(t, err).Cause, "32 MB") {
			t.Errorf("above the limit: got %v", err)
		}
	}
}

func TestPlainListsAllocateOnce(t *testing.T) {
	for _, shape := range shapes {
		if text := shape.text(1000); shape.plain {
			if n := testing.AllocsPerRun(10, func() { _, _ = Text(text) }); n != 1 {
				t.Errorf("%s: %v allocations", shape.name, n)
			}
		}
	}
}

func TestRepeatsAreMeasuredFirst(t *testing.T) {
	var err error
	if n := allocated(func() { _, err = Text("[1, 2] * 999999") }); err == nil || n > 64<<10 {
		t.Errorf("got %v after allocating %d bytes", err, n)
	}
}

func TestChoicesAreBounded(t *testing.T) {
	for _, cells := range []int{2, MaxCells} {
		var b strings.Builder
		for i := range 100 {
			b.WriteString("a = [" + strconv.Itoa(i) + "] * " + strconv.Itoa(cells) + "\n")
		}
		_, err := Text(b.String())
		e := refusal(t, err)
		want := min(maxChoices, maxChoiceCells/cells)
		if len(e.Choices) != want || !strings.Contains(e.Cause, "Only the first") {
			t.Errorf("got %d choices and %q, want %d", len(e.Choices), e.Cause, want)
		}
	}
}

// junk is repeated to make texts on which quadratic work would not end.
var junk = []string{
	"[", "]", "[]", "(1)", "[1]+", "[1,2]", "a[1] ", "[0]*999999\n", "[1] 2\n",
	"{a:1}", "\"", "\"\n", "/*", "#a\n", "a", "a\n",
	"a 1\n", "a=1\n", "1", "1 1\n", "1\n1 2\n", ",", ",000", "\t", "1;", "1\t", "…", "\xff", "\r", "f(", "2*",
	"f(1)", "1,1,1,1,1,1,1,1\n", "1.5,a\n", "1\n\n", "a ", "é", "-", "[1]*0+", "[[1],2]",
}

func TestJunkCostsLinearMemory(t *testing.T) {
	const size = 64 << 10
	for _, piece := range junk {
		text := "x" + strings.Repeat(piece, size/len(piece))
		for _, text := range []string{text, text[1:]} {
			n := allocated(func() { _, _ = Text(text) })
			if n > 100*size+8*maxChoices*MaxCells*uint64(strings.Count(piece, "999999")) {
				t.Errorf("%q: allocated %d bytes", piece, n)
			}
		}
	}
}

func BenchmarkText(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			text := shape.text(MaxCells)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Text(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkOverlong(b *testing.B) {
	text := "index,value\n" + numbered(MaxCells+1, "#,@\n")
	for b.Loop() {
		if _, err := Text(text); err == nil {
			b.Fatal("no error")
		}
	}
}

func BenchmarkJunk(b *testing.B) {
	for _, piece := range junk {
		b.Run(strconv.Quote(piece), func(b *testing.B) {
			text := strings.Repeat(piece, MaxBytes/len(piece))
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Text(text)
			}
		})
	}
}

func BenchmarkFormat(b *testing.B) {
	r, err := Text(joined(MaxCells, ","))
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		Format(r.Nums)
	}
}

func TestEndlessWordsAreRefused(t *testing.T) {
	if _, err := Text(strings.Repeat("a\n", MaxBytes/2)); refusal(t, err).Cause != tooMuchText {
		t.Errorf("got %v", err)
	}
}
