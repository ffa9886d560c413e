package run

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// body returns a solution with these statements, which start on line 2.
func body(statements string) string { return "func jump(nums []int) int {\n" + statements + "\n}\n" }

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		code string
		kind runner.FaultKind
		line int
	}{
		{body("for {\nfunc() { defer func() { recover() }()\nfor {} }()\n}"), runner.OverLimit, 4},
		{body("defer jump(nums)\nfor {}"), runner.OverLimit, 3},
		{body("again:\ngoto again"), runner.OverLimit, 3},
		{body("c := make(chan int)\ngo func() { for {} }()\nreturn <-c"), runner.OverLimit, 3},
		{body("a := make([]int, 1e6)\nfor {\nclear(a)\n}"), runner.OverLimit, 4},
		{body("c := make(chan int)\ngo func() {\nc <- nums[9]\n}()\nreturn <-c"), runner.Exception, 4},
		{body("var wg sync.WaitGroup\nwg.Go(func() {\nnums[9]++\n})\nwg.Wait()\nreturn 0"), runner.Exception, 4},
		{body("return down(80)") + "func down(n int) int {\ndefer func() {}()\n_ = make([]int, n)\nreturn down(n-1)\n}",
			runner.Exception, 6},
		{body("return <-make(chan int)"), runner.Exception, 2},
		{body("c := make(chan int, 1)\nc <- 1\nfor range c {\nfor range 2 {}\n}\nreturn 0"), runner.Exception, 4},
		{body("var mu sync.Mutex\nmu.Lock()\nmu.Lock()\nreturn 0"), runner.Exception, 4},
		{body("log.Fatal(1)\nreturn 0"), runner.Exception, 2},
		{body("n := 1\nreturn n + jump(nums)"), runner.Overflow, 3},
		{body("defer func() { recover() }()\nreturn jump(nums)"), runner.Overflow, 3},
		{body("return len(make([]int, 1<<40))"), runner.Memory, 2},
		{body("return cap(make([][64]int, 0, 1e7))"), runner.Memory, 2},
		{body("return len(slices.Repeat(nums, 1e9))"), runner.Memory, 2},
		{body("var all [][]int\nfor {\nall = append(all, make([]int, 0, 1e6))\n}"), runner.Memory, 4},
		{body("return len(table)") + "var table = make([]int, 1e9)", runner.Memory, 4},
		{body("return helper()") + "func helper() int {\nreturn len(os.Args)\n}", runner.Unsupported, 5},
		{body("return n") + "var n int\nfunc init() { n = len(os.Args) }", runner.Unsupported, 5},
		{"import . \"example.org/lib\"\n" + body("return Max(nums)"), runner.Unsupported, 3},
		{"import \"hooks\"\n" + body("return hooks.Length(nums)"), runner.Unsupported, 3},
		{"func jump(nums []int8) int { return 0 }", runner.Unsupported, 0},
	} {
		f := load(t, c.code).do(runner.Run, []int{300, 1}).Fault
		if f == nil || f.Kind != c.kind || f.Line != c.line {
			t.Errorf("%s\ngets %+v, want %s on line %d", c.code, f, c.kind, c.line)
		}
		if o := load(t, body("return len(nums)")).do(runner.Run, []int{1}); !slices.Equal(o.Values, []string{"1"}) {
			t.Fatalf("after\n%s\nthe next code gets %+v", c.code, o)
		}
	}
}

func TestWhatIsNotNeededDoesNoHarm(t *testing.T) {
	for _, rest := range []string{
		"func main() { os.Exit(jump(nil)) }",
		"var (\nin = bufio.NewReader(os.Stdin)\nn = 1\n)\ntype clock struct{ time.Time }\nfunc (c clock) f() {}",
		"var (a = os.Args; b = 1)",
		"func init() { debug.SetGCPercent(-1) }",
		"func TestJump(t *testing.T) { t.Log(jump(nil)) }",
	} {
		if o := load(t, body("return 7")+rest).do(runner.Run, []int{1}); !slices.Equal(o.Values, []string{"7"}) {
			t.Errorf("with %q the code gets %+v", rest, o.Fault)
		}
	}
}

func TestAGoroutineEndsWithItsCall(t *testing.T) {
	// The first call leaves one goroutine in a loop, one before its start and one waiting for the second call.
	s := load(t, body(`before := turns
		if len(nums) == 1 {
			go func() { for { turns++ } }()
			go func() { <-wake; for { turns++ } }()
			for turns == 0 {}
			new(sync.WaitGroup).Go(func() { turns++ })
			return 0
		}
		close(wake)
		for range 5000 {}
		return turns - before`)+"var turns, wake = 0, make(chan bool)")
	if o := s.do(runner.Run, []int{0}, []int{0, 0}); !slices.Equal(o.Values, []string{"0", "0"}) || o.Steps[1] != 5001 {
		t.Errorf("got %+v", o)
	}
}

func TestBuiltInsCostWhatTheyGoThrough(t *testing.T) {
	nums := slices.Repeat([]int{1}, 100)
	nums[9] = 0
	for statement, want := range map[string]int{
		"_ = slices.Contains(nums, 5)":      100,
		"_ = slices.Index(nums, 0)":         10,
		"_ = slices.Max(nums)":              99,
		"_ = slices.Clone(nums[:40])":       40,
		"_ = slices.Delete(nums, 99, 100)":  1,
		"_ = append(nums[:0], nums[1:]...)": 99,
		"_ = append(nums, 1)[1:]":           0,
		"copy(nums[:3], nums)":              3,
		"_ = make([]bool, len(nums), 500)":  100,
		"sort.Ints(nums)":                   100,
		`_ = strings.Repeat("a", 30)`:       30,
	} {
		o := load(t, body(statement+"\nreturn 0")).do(runner.Profile, nums)
		if o.BuiltInLines[2] != want || o.Lines[1] != 1 {
			t.Errorf("%s costs %v, want %d on line 2", statement, o.BuiltInLines, want)
		}
	}
}

func TestStateLastsOnlyWithinARun(t *testing.T) {
	s := load(t, body("calls++\nreturn calls")+"var calls int\nfunc init() { calls = 10 }")
	got := slices.Concat(s.do(runner.Run, nil, nil).Values, s.do(runner.Survey, nil, nil).Values,
		s.do(runner.Run, nil).Values, s.callFirst(nil).Values)
	if want := "11 12 11 11 13 11"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestASurveyNotesTheCellsThatAreRead(t *testing.T) {
	for statements, want := range map[string]string{
		"return nums[1] + nums[2:][1]":                                     "[1 3]",
		"nums[0] = 1\nnums[1]++\nreturn 0":                                 "[1]",
		"for i := range nums {\nreturn i\n}\nreturn 0":                     "[]",
		"for _, v := range nums[1:] {\nreturn v\n}\npanic(0)":              "[1]",
		"for _, v := range slices.Backward(nums) {\nreturn v\n}\npanic(0)": "[3]",
		"for v := range slices.Values(nums) {\nreturn v\n}\npanic(0)":      "[0]",
		"return slices.Max(nums[2:])":                                      "[2 3]",
		"a := append([]int{}, nums[:2]...)\nreturn a[0]":                   "[0 1]",
		"p := (*[2]int)(nums)\nreturn p[0]":                                "[0 1 2 3]",
	} {
		o := load(t, body(statements)).do(runner.Survey, []int{5, 6, 7, 8})
		if got := fmt.Sprint(o.Reads[0]); got != want {
			t.Errorf("%s\nreads %s, want %s", statements, got, want)
		}
	}
}

func TestEachVariantGivesItsResultsUpToItsFault(t *testing.T) {
	c := runner.Command{Op: runner.Try, Function: runner.Function{Name: "jump"}, Limit: limit}
	c.Arrays = [][]int{{4, 5}, {6}, {7, 8}}
	c.Variants = []string{body("return nums[0]"), body("return nums[1]"), body("return x"), body("for {}")}
	o := do(c)
	if want := []string{"4\t6\t7", "5", "", ""}; !slices.Equal(o.Values, want) || o.Fault != nil {
		t.Errorf("got %q and %v, want %q", o.Values, o.Fault, want)
	}
}

func TestOutputIsCut(t *testing.T) {
	o := load(t, body(`println(1); log.Print(2); for range 3000 { fmt.Print("é") }; return 0`)).do(runner.Run, nil)
	if !strings.HasPrefix(o.Output, "1\n2\né") || len(o.Output) != maxOutput || !o.OutputCut {
		t.Errorf("%d bytes, cut: %t", len(o.Output), o.OutputCut)
	}
}
