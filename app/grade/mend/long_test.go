package mend

import (
	"fmt"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

func longCode(lines int) (*syntax.Code, []int) {
	code := "def canJump(nums):\n    far = near = end = 0\n    for i in range(len(nums)):\n"
	for k := range lines {
		code += fmt.Sprintf("        far = max(far, nums[i] - %d)\n", k)
	}
	return syntax.Parse(lang.Python, code+"    return far > 0\n"), []int{1, 3}
}

func TestLongCodeGetsOnlyTheLikeliestEdits(t *testing.T) {
	code, ran := longCode(100)
	if edits := Edits(code, problem.Reach, "nums", ran); len(edits) != maxEdits {
		t.Errorf("there are %d edits", len(edits))
	}
}

func BenchmarkEditsOfTheLongestCode(b *testing.B) {
	code, ran := longCode(1400)
	b.ReportAllocs()
	for b.Loop() {
		Edits(code, problem.Reach, "nums", ran)
	}
}
