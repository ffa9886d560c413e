package install

import (
	"fmt"
	"testing"
)

func TestARunnerWorksOfflineOnlyWithTheAppAndTheEditor(t *testing.T) {
	const parts = `"parts":[{"stored":%v},{"languages":["java"],"stored":true},{"languages":["python"]}]`
	for report, want := range map[string]string{
		`{"app":true,` + fmt.Sprintf(parts, true) + "}":  "true true false",
		`{"app":true,` + fmt.Sprintf(parts, false) + "}": "true false false",
		`{"app":false,` + fmt.Sprintf(parts, true) + "}": "false false false",
	} {
		s := ParseStored(report)
		items := s.Items()
		if got := fmt.Sprint(items[0].Works, items[1].Works, items[2].Works); got != want || s.Complete() {
			t.Errorf("%s gives %v", report, items)
		}
	}
}
