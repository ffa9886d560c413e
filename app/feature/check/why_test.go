package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/app/text"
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

// skipsTheEnd returns the view after a check of code whose traces show it giving up on the last cell.
// The smallest array that it fails has one cell.
func skipsTheEnd(storage *storetest.Memory) (*Check, *runnertest.Fake) {
	f := &runnertest.Fake{
		Value:  func([]int) string { return "False" },
		Edited: map[string]*runnertest.Fake{"if i > far:": {}},
		Events: func([]int) []runner.Event {
			return []runner.Event{
				{Line: 1, Depth: 1, Kind: runner.Call},
				{Line: 4, Depth: 1, Kind: runner.Test, Text: "true", Reads: []int{0}},
				{Line: 5, Depth: 1, Kind: runner.Return, Text: "False"},
			}
		},
	}
	c := openWith(f, storage)
	do(c, TypeCode(offByOne), Start{})
	finish(c, f)
	return c, f
}

// untilReason passes on the runner's replies until a reason is shown.
func untilReason(c *Check, f *runnertest.Fake) {
	for c.Result.Reason == nil {
		do(c, Replied{c.Work.language, f.Reply()})
	}
}

func TestTheSentenceComesBeforeTheChangeAndTakesTheVerdictToItsArray(t *testing.T) {
	storage := storetest.New()
	c, f := skipsTheEnd(storage)
	do(c, Why{})
	untilReason(c, f)
	r, run := c.Result, c.Result.Run
	if r.Reason.Kind != reason.Route || !c.Searching() || c.hasChange() {
		t.Fatalf("the first reason is %+v", r.Reason)
	}
	visit, array := screentest.Last[message.Visit](t, c.Out.Take()), text.Array(r.Nums, 14)
	if len(r.Nums) < 3 || !slices.Equal(visit.Nums, r.Nums) || !strings.Contains(r.Words.Text.String(), array) {
		t.Errorf("the reason is about %v, the stage shows %v, and the verdict is %q", r.Nums, visit.Nums, r.Words.Text)
	}
	finish(c, f)
	if sent := c.Out.Take(); !c.hasChange() || c.Searching() || r.Run != run || len(sent) > 0 {
		t.Errorf("the end of the search gives %+v, and sends %v", r.Reason, sent)
	}
	if stored := openWith(f, storage).Result; !slices.Equal(stored.Nums, r.Nums) {
		t.Errorf("the stored verdict is about %v", stored.Nums)
	}
}

func TestAStopKeepsTheSentenceAndTheChangeCanStillBeFound(t *testing.T) {
	c, f := skipsTheEnd(storetest.New())
	do(c, Why{})
	untilReason(c, f)
	do(c, Stop{})
	if _, faulty := c.Lines(); faulty != 4 || !c.CanAskWhy() {
		t.Fatalf("line %d is marked, and the reason is %+v", faulty, c.Result.Reason)
	}
	do(c, Why{})
	finish(c, f)
	if c.Result.Reason.Kind != reason.Route || !c.hasChange() {
		t.Errorf("the reason is %+v", c.Result.Reason)
	}
}
