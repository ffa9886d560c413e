package checkfile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
)

func TestCodeWithoutAFunctionHasNoFile(t *testing.T) {
	for language := range compilers {
		for _, code := range []string{
			"",
			"// bool canJump(int[] nums) { return true; }",
			`x = "canJump(nums) {}";`,
			"void main() { canJump(nums); }",
			"bool canJump(int nums[]);",
			"class jump {}",
			"class Solution { boolean canJump(int[] nums) { return true; }",
			"void print(int nums[]) {}",
			"int jump(int n) { return n; }",
			"int[] sorted(int[] nums) { return nums; }",
			"int paths(int[][] grid) { return 2; }",
			"bool from(int nums[], size_t i) { return true; }",
		} {
			if functions := Functions(language, code); functions != nil {
				t.Errorf("%s: %q has the functions %v", language, code, functions)
			}
			if Text(language, code, Function{}, page) != "" {
				t.Errorf("%s: %q has a file", language, code)
			}
		}
	}
	if Functions(lang.Python, "bool canJump(int[] nums) {}") != nil {
		t.Error("Python has a function")
	}
}

func TestFunctionsAreListedBestFirstWithTheirProblems(t *testing.T) {
	for _, test := range []struct {
		language   *lang.Language
		code, want string
	}{
		{lang.Java, "boolean jump(int[] a) { return f(); }", "jump:1 reach"},
		{lang.Java, "int jumpGame(int[] a) { if (a[0] < 1) return 0; return n; }", "jumpGame:1 fewest"},
		{lang.Java, "int canJump(int[] a) { return ok; }", "canJump:1 reach"},
		{lang.Java, "int canJump(int[] a) { while (x) hops++; return hops; }", "canJump:1 fewest"},
		{lang.Java, "int f(int... a) { if (x) return 0; return (a[0] > 1) ? 1 : 0; }", "f:1 reach"},
		{lang.Java, "int f(int[] a) { return far >= n ? jumps : -1; }", "f:1 fewest"},
		{lang.Java, "class A { int jump(int[] a) {} }\nclass A { int jump(int[] a) {} }",
			"A.jump:2 fewest, A.jump:1 fewest"},
		{lang.Java, "int minJumps(int[] a) {}\nboolean canJump(int[] a) {}\nint other(int[] a) {}",
			"canJump:2 reach, minJumps:1 fewest, other:3 fewest"},
		{lang.Cpp, "int f(vector<int>& a) { return (far >= n - 1); }", "f:1 reach"},
		{lang.Cpp, "int f(vector<int>& a) { return jumps + (end < n); }", "f:1 fewest"},
		{lang.Cpp, "int f(vector<int>& a) { return static_cast<int>(this->n); }", "f:1 fewest"},
		{lang.Cpp, "auto S::jump(vi& a) -> bool { return ok; }", "S.jump:1 reach"},
		{lang.Cpp, "bool f(vector<int> a) { return g(a, 9); }\nbool g(vector<int> a, int n) {}", "f:1 reach"},
		{lang.Cpp, "bool f(int* a, int aSize) { return g(a, 9); }\nint g(int a[], int n) {}", "f:1 reach, g:2 fewest"},
	} {
		var got []string
		for _, f := range Functions(test.language, test.code) {
			name := strings.TrimPrefix(f.Owner+"."+f.Name, ".")
			got = append(got, fmt.Sprint(name, ":", f.Line, " ", f.Problem.ID))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%q has %q, want %q", test.code, got, test.want)
		}
	}
}

func TestTheFileHoldsTheArraysOfTheProblem(t *testing.T) {
	for _, p := range problem.All {
		want := slices.Concat(p.Small(), p.Medium(), p.Long(), p.Large())
		cases := len(want)
		for _, shape := range p.Shapes() {
			want = append(want, shape.Make(problem.SampleSize))
			for _, n := range timedSizes {
				want = append(want, shape.Make(n/batchCalls), shape.Make(n))
			}
		}
		for language := range compilers {
			code := listing.For(p.Listing, language).Text()
			text := Text(language, code, Functions(language, code)[0], page)
			t.Logf("%s in %s has %d bytes", p.ID, language, len(text))
			if len(text) > 260_000 {
				t.Errorf("%s in %s is too long", p.ID, language)
			}
			labels, arrays := readData(text)
			if !slices.EqualFunc(arrays, want, slices.Equal) {
				t.Fatalf("%s in %s has other arrays than the problem", p.ID, language)
			}
			for i, nums := range arrays[:cases] {
				if got, _ := p.Read(labels[i]); got != p.Answer(nums) {
					t.Fatalf("%s in %s gives %v the answer %s", p.ID, language, nums, labels[i])
				}
			}
		}
	}
}

// readData reads the arrays at the end of a file, the first of which is [0].
func readData(text string) (labels []string, arrays [][]int) {
	for line := range strings.Lines(text[strings.Index(text, "|0\n")-1:]) {
		label, words, isArray := strings.Cut(line, "|")
		if !isArray {
			continue
		}
		var nums []int
		for word := range strings.FieldsSeq(words) {
			var start, step, count int
			_, err := fmt.Sscanf(word, "%d:%d:%d", &start, &step, &count)
			if err != nil {
				for _, digit := range word {
					nums = append(nums, int(digit-'0'))
				}
			}
			for i := range count {
				nums = append(nums, start+i*step)
			}
		}
		labels, arrays = append(labels, label), append(arrays, nums)
	}
	return labels, arrays
}

// The package sees code while it is being typed, so it must bear every unfinished text.
func TestUnfinishedCodeDoesNotPanic(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for language := range compilers {
			for n := 0; n < len(text); n += 3 {
				prepare(language, string(text[:n]))
				prepare(language, string(text[n:]))
			}
		}
	}
}

// prepare does for each function what Text does, but for the arrays, which take a while.
func prepare(language *lang.Language, code string) {
	for i := range Functions(language, code) {
		s := parse(language, code)
		s.entry = s.candidates()[i]
		s.eraseOtherVersions()
		writers[language](s)
	}
}
