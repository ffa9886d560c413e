package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Safari knows user-select only by its prefixed name.
func TestUserSelectHasItsWebKitTwin(t *testing.T) {
	names, _ := filepath.Glob("css/*.css")
	if len(names) == 0 {
		t.Fatal("there are no style sheets")
	}
	for _, name := range names {
		sheet, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for rule := range strings.SplitSeq(string(sheet), "}") {
			if strings.Count(rule, "user-select:") != 2*strings.Count(rule, "-webkit-user-select:") {
				t.Errorf("%s needs both user-select and -webkit-user-select in %s}", name, rule)
			}
		}
	}
}
