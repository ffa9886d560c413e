package checker

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/jumpgame/jumpgame/app/trace"
)

func TestCodeWithoutAFunctionHasNoChecker(t *testing.T) {
	for language := range compilers {
		for _, code := range []string{
			"",
			"// bool canJump(int[] nums) { return true; }",
			`x = "canJump(nums) {}";`,
			"void main() { canJump(nums); }",
			"bool canJump(int nums[]);",
			"class jump {}",
		} {
			if _, ok := New(language, code, page); ok {
				t.Errorf("%s: %q has a checker", language, code)
			}
		}
	}
	if _, ok := New(trace.Python, "canJump(nums) {}", page); ok {
		t.Error("Python has a checker")
	}
}

// New sees code while it is being typed, so it must bear every unfinished text.
func TestUnfinishedCodeDoesNotPanic(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for language := range compilers {
			for n := 0; n < len(text); n += 3 {
				New(language, string(text[:n]), page)
				New(language, string(text[n:]), page)
			}
		}
	}
}
