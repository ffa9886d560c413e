package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
)

const offByOne = `def canJump(nums):
    far = 0
    for i in range(len(nums)):
        if i >= far:
            return False
        far = max(far, i + nums[i])
    return True
`

// checkedWrong returns the view after a check of code that one comparison mends.
func checkedWrong(code string) (*Check, *runnertest.Fake) {
	f := &runnertest.Fake{
		Value:  func([]int) string { return "False" },
		Edited: map[string]*runnertest.Fake{"if i > far:": {}},
	}
	c := open(f)
	do(c, TypeCode(code), Start{})
	finish(c, f)
	return c, f
}

func TestTheHintsComeOneAtATimeAndOnlyApplyChangesTheDraft(t *testing.T) {
	c, f := checkedWrong(offByOne)
	if visit := screentest.Last[message.Visit](t, c.Out.Take()); !slices.Equal(visit.Nums, c.Result.Nums) {
		t.Errorf("the stage is to show %v, and the result has %v", visit.Nums, c.Result.Nums)
	}
	do(c, ShowChange{}, Apply{}, Why{})
	finish(c, f)
	if _, faulty := c.Lines(); c.Result.Reason.Kind != reason.Change || faulty != 4 || c.Result.ShowsChange {
		t.Fatalf("the reason is %+v, with line %d marked", c.Result.Reason, faulty)
	}
	do(c, ShowChange{})
	if !c.Result.ShowsChange || c.Draft.Code != offByOne {
		t.Errorf("the change is not shown, or the draft is now\n%s", c.Draft.Code)
	}
	do(c, Apply{})
	finish(c, f)
	if c.Draft.Code != strings.Replace(offByOne, ">=", ">", 1) || c.Result.Status != judge.Pass || c.Run != nil {
		t.Errorf("%s gets %+v, with the run %+v", c.Draft.Code, c.Result, c.Run)
	}
	screentest.Last[message.EndVisit](t, c.Out.Take())
}

func TestAChangeIsNotAppliedToEditedCode(t *testing.T) {
	c, f := checkedWrong(offByOne)
	do(c, Why{})
	finish(c, f)
	do(c, ShowChange{}, TypeCode(offByOne+"# more"), Apply{})
	if _, faulty := c.Lines(); c.Draft.Code != offByOne+"# more" || faulty != 0 {
		t.Errorf("line %d is marked in\n%s", faulty, c.Draft.Code)
	}
}

func TestApplyKeepsTheTextAroundTheCode(t *testing.T) {
	const notes = "```python\n" + offByOne + "```\nMy notes"
	c, f := checkedWrong(notes)
	do(c, Why{})
	finish(c, f)
	do(c, Apply{})
	if drafts := c.EarlierDrafts(); len(drafts) != 1 || drafts[0].Code != notes {
		t.Errorf("the earlier drafts are %+v", drafts)
	}
}

func TestAStoppedSearchCanBeAskedForAgain(t *testing.T) {
	c, f := checkedWrong(offByOne)
	do(c, Why{})
	do(c, Replied{c.Work.language, f.Reply()}, Stop{})
	if !c.CanAskWhy() || f.Pending != nil {
		t.Errorf("the reason is %+v, and the runner has %+v", c.Result.Reason, f.Pending)
	}
}
