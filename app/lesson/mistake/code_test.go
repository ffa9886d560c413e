package mistake

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

const answerAll = `
import json, sys
print(json.dumps([canJump(nums) for nums in json.load(sys.stdin)]))
`

func TestTheCodeMakesTheMistakeAndOneLineFixesIt(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("python3 is not on PATH")
	}
	var arrays [][]int
	for nums := range gen.All(5) {
		if len(nums) > 0 {
			arrays = append(arrays, slices.Clone(nums))
		}
	}
	for _, m := range All() {
		arrays = append(arrays, m.Smallest())
	}
	input, _ := json.Marshal(arrays)
	for _, m := range All() {
		for _, variant := range []Role{Faulty, Fix} {
			cmd := exec.CommandContext(t.Context(), "python3", "-c", m.Code(variant)+answerAll)
			cmd.Stdin, cmd.Stderr = bytes.NewReader(input), os.Stderr
			var answers []bool
			if out, err := cmd.Output(); err != nil || json.Unmarshal(out, &answers) != nil {
				t.Fatalf("%s: %v", m.Idea, err)
			}
			for i, nums := range arrays {
				if wrong := answers[i] != solver.CanJump(nums); wrong != (variant == Faulty && m.FooledBy(nums)) {
					t.Fatalf("on %v this answers %v:\n%s", nums, answers[i], m.Code(variant))
				}
			}
		}
	}
}
