package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryLanguageIsComplete(t *testing.T) {
	for _, l := range All {
		needed := []string{l.ID, l.Name, l.Extension, l.Starter, l.True, l.False, l.Null, l.BoolType, l.IntType,
			l.And, l.Or, l.Not, l.Infinity}
		if slices.Contains(needed, "") || len(l.LineComments) == 0 || len(l.Keywords) == 0 {
			t.Errorf("%s lacks a part: %q", l, needed)
		}
		if phrases := fmt.Sprintf(l.Length, "a") + fmt.Sprintf(l.If, "a", "b"); strings.Contains(phrases, "%") {
			t.Errorf("%s writes %q", l, phrases)
		}
		if found, _ := ByID(l.ID); found != l || Detect(l.Starter, nil).Language != l {
			t.Errorf("%s is not found by its ID, or by its starter", l)
		}
		_, err := os.Stat(filepath.Join("../../web/code", l.Runner, "runner.json"))
		if l.Runs() && (err != nil || l.StateHolders == "") || (!l.Runs() || l.Translated) && l.Checker == nil {
			t.Errorf("%s has no way to be checked: %v", l, err)
		}
	}
}

func TestTheOrderOfTheMenus(t *testing.T) {
	got := fmt.Sprint(Where((*Language).HasListings), ForWriting())
	if got != "[Python Java JavaScript C++ Go] [Python JavaScript TypeScript Go Java C++]" {
		t.Error(got)
	}
}
