package check

import (
	"encoding/json"
	"testing"

	"github.com/jumpgame/jumpgame/app/problem"
)

func TestTheCasesHaveTheirAnswers(t *testing.T) {
	var file struct {
		Cases []struct {
			Nums      []int
			Reachable bool
		}
	}
	err := json.Unmarshal([]byte(casesJSON()), &file)
	if err != nil || len(file.Cases) < len(problem.Reach.Mistakes) {
		t.Fatal(len(file.Cases), err)
	}
	for _, c := range file.Cases {
		if c.Reachable != crosses(c.Nums) {
			t.Errorf("%v is wrong", c)
		}
	}
}

// crosses tries every route, and so shares nothing with the solver.
func crosses(nums []int) bool {
	for jump := 1; jump <= min(nums[0], len(nums)-1); jump++ {
		if crosses(nums[jump:]) {
			return true
		}
	}
	return len(nums) == 1
}
