package model

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/check/source"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/watch"
)

const (
	myPython = "def canJump(nums):\n    return len(nums) < 2 or nums[0] > 0\n"
	myScript = "const canJump = (nums) => nums.length < 2 || nums[0] > 0\n"
)

func wantDraft(t *testing.T, m *Model, code string, l trace.Language) {
	t.Helper()
	if d := m.Check.Draft; d.Code != code || d.Language != l {
		t.Errorf("the draft is %+v, want %v: %s", d, l, code)
	}
}

func TestNoDraftIsLost(t *testing.T) {
	m := open(t, "view=check")
	do(m, check.TypeCode(myPython), check.TypeCode(myScript))
	wantDraft(t, m, myScript, trace.JavaScript)
	do(m, check.WriteIn(trace.Python))
	wantDraft(t, m, myPython, trace.Python)
	do(m, SetView(store.Watch), watch.EditListing{}, check.WriteIn(trace.JavaScript))
	wantDraft(t, m, myScript, trace.JavaScript)
	if drafts := m.Check.EarlierDrafts(); m.View != store.Check || len(drafts) != 1 || drafts[0].Code != myPython {
		t.Errorf("the earlier drafts are %+v", drafts)
	}
}

func TestAChosenLanguageHoldsUntilTheCodeIsReplaced(t *testing.T) {
	m := open(t, "view=check")
	do(m, check.TypeCode(myScript), check.ReadAs(trace.TypeScript), check.TypeCode(myScript+" "))
	wantDraft(t, m, myScript+" ", trace.TypeScript)
	do(m, check.TypeCode(myPython))
	wantDraft(t, m, myPython, trace.Python)
}

func TestADroppedFileIsCodeOrAnArray(t *testing.T) {
	m := open(t, "nums=1,2&view=check")
	do(m, OpenFile{Name: "mine.txt", Data: []byte(myPython + "print(canJump([3,2,1,0,4]))")})
	if m.Array.Len() != 2 || !strings.HasPrefix(m.Check.Draft.Code, myPython) {
		t.Errorf("the array is %v and the code %q", m.Array.Nums(), m.Check.Draft.Code)
	}
	if do(m, OpenFile{Name: "nums.csv", Data: []byte("3,2,1")}); m.Array.Len() != 3 {
		t.Errorf("the array is %v", m.Array.Nums())
	}
}

func TestCodeThatCannotRunHere(t *testing.T) {
	m := open(t, "view=check")
	for code, want := range map[string]string{
		source.Listing("coverage", trace.Java):    "java ",
		"fn can_jump(nums: Vec<i32>) -> bool {}":  "Only Python",
		myScript + strings.Repeat(" ", 1_000_000): "50,000 characters",
	} {
		do(m, check.TypeCode(code), check.Start{})
		wantIn(t, m.Check.Result.Text.String(), want)
	}
}
