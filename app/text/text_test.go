package text

import (
	"math"
	"testing"
)

func TestNumbers(t *testing.T) {
	for n, want := range map[int]string{
		0: "0 0", 999: "999 999", 1000: "1,000 1k", 25_999: "25,999 25k",
		1<<31 - 1: "2,147,483,647 2.1B", math.MaxInt: "9,223,372,036,854,775,807 9e18",
	} {
		if got := Number(n) + " " + Short(n); got != want {
			t.Errorf("%d is written %s, want %s", n, got, want)
		}
	}
}
