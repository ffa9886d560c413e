package runner_test

import (
	"reflect"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

func TestACommandIsReadAsItWasWritten(t *testing.T) {
	for _, arrays := range [][][]int{nil, {{}}, {{0}, {}, {12, 1 << 40, 3}}} {
		c := runner.Command{Op: runner.Try, Code: `x,"arrays":[[1]]`, Variants: []string{"]"}, Arrays: arrays}
		got, err := runner.ParseCommand(c.JSON())
		if err != nil || !reflect.DeepEqual(got, c) {
			t.Errorf("%s gives %+v, %v", c.JSON(), got, err)
		}
	}
}
