package check

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

const (
	myPython = "def canJump(nums):\n    return len(nums) < 2 or nums[0] > 0\n"
	myScript = "const canJump = (nums) => nums.length < 2 || nums[0] > 0\n"
)

// open returns the view, with f as the runner of every language.
func open(f *runnertest.Fake) *Check { return openWith(f, storetest.New()) }

// openWith is like open, with the drafts in some storage.
func openWith(f *runnertest.Fake, storage *storetest.Memory) *Check {
	b := screentest.Base("nums=2,3,1,1,4")
	runners := f.ForAll()
	now := func() time.Time { return time.Unix(1e9, 0) }
	c := New(b, storage.Open(b.Out), Environment{Runners: runners, Address: "https://example.test/", Now: now})
	do(c, Sync{}, SyncResult{})
	return c
}

func do(c *Check, actions ...Action) {
	for _, a := range actions {
		c.Update(a)
	}
}

// finish passes on the runner's replies until it has no command left.
func finish(c *Check, f *runnertest.Fake) {
	for f.Pending != nil {
		c.Update(Replied{c.Work.language, f.Reply()})
	}
}

func TestACheckGivesAResultThatAnEditMakesStale(t *testing.T) {
	f := &runnertest.Fake{Value: func([]int) string { return "True" }}
	c := open(f)
	do(c, TypeCode(myPython), Start{})
	finish(c, f)
	if r := c.Result; r.Status != judge.Wrong || !slices.Equal(r.Nums, []int{0, 0}) || c.Stale() || c.Work.Busy() {
		t.Fatalf("the result is %+v", r)
	}
	do(c, TypeCode(myPython+"\n"))
	if !c.Stale() {
		t.Error("the result is not stale")
	}
}

func TestStopEndsTheCheckWithoutAResult(t *testing.T) {
	f := new(runnertest.Fake)
	c := open(f)
	do(c, Start{})
	do(c, Replied{lang.Python, f.Reply()}, Stop{})
	if !c.Work.Stopped || c.Result != nil || f.Pending != nil {
		t.Errorf("it ends with %+v, and the runner has %+v", c.Result, f.Pending)
	}
}

func TestARecordingBelongsToItsArray(t *testing.T) {
	f := new(runnertest.Fake)
	c := open(f)
	do(c, TypeCode(myPython), Trace{})
	finish(c, f)
	if current, _ := c.Lines(); c.Player().Pos() != 1 || current != 1 {
		t.Errorf("the run is at step %d, on line %d", c.Player().Pos(), current)
	}
	do(c, Trace{})
	c.ArrayChanged()
	finish(c, f)
	if c.Source() != nil || c.Player() != nil {
		t.Error("a run on the earlier array is shown")
	}
}

// unstartable is a runner whose runtime fails to start until it is mended.
type unstartable struct {
	runnertest.Fake
	mended bool
}

func (u *unstartable) finish(c *Check) {
	if u.mended {
		finish(c, &u.Fake)
		return
	}
	u.Pending = nil
	fault := &runner.Fault{Kind: runner.NotStarted, Message: "wrong type"}
	c.Update(Replied{lang.Python, runner.Reply{Outcome: runner.Outcome{Fault: fault}}})
}

func TestRetryRepeatsWhatWasAsked(t *testing.T) {
	for _, asked := range []Action{Start{}, Trace{}} {
		u := new(unstartable)
		c := open(&u.Fake)
		do(c, TypeCode(myPython), asked)
		u.finish(c)
		if r := c.Result; !r.CanRetry() || r.Words.Title != "Python did not start" || c.Draft.Verdict != "" {
			t.Fatalf("%T gives %+v", asked, r)
		}
		u.mended = true
		do(c, Retry{})
		u.finish(c)
		if checked, recorded := c.Result != nil, c.Run != nil; checked == recorded || checked != (asked == Start{}) {
			t.Errorf("a retry of %T gives the result %+v and the run %+v", asked, c.Result, c.Run)
		}
	}
}

func TestThePickedFunctionIsCheckedAgainAfterAnEdit(t *testing.T) {
	f := &runnertest.Fake{Functions: []runner.Function{
		{Name: "canJump", Owner: "A", Line: 2, Parameters: []string{"nums"}},
		{Name: "canJump", Owner: "B", Line: 9, Parameters: []string{"nums"}},
	}}
	c := open(f)
	for _, step := range []struct {
		actions []Action
		owner   string
	}{{[]Action{Start{}}, "B"}, {[]Action{Pick(1)}, "A"}, {[]Action{TypeCode(myPython), Start{}}, "A"}} {
		do(c, step.actions...)
		finish(c, f)
		if c.Result.Checked.Owner != step.owner || f.Called.Owner != step.owner {
			t.Errorf("after %T it checked %+v, want the function of %s", step.actions[0], f.Called, step.owner)
		}
	}
}

func TestTheSameBodyInAnotherLanguageKeepsBothDrafts(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myScript), TypeCode(strings.Replace(myScript, "(nums)", "(nums: number[])", 1)))
	do(c, WriteIn{Language: lang.JavaScript})
	wantDraft(t, c, myScript, lang.JavaScript)
}

func TestAStrayPasteAndASampleAreNoDrafts(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myPython), TypeCode("https://example.test/some/page?with=a&long=query"))
	sample := Open{Code: mistake.NoMax.Code(lang.Python, mistake.Faulty), Language: lang.Python}
	do(c, sample, TypeCode(myScript), WriteIn{Language: lang.Python})
	wantDraft(t, c, myPython, lang.Python)
	if drafts := c.EarlierDrafts(); len(drafts) != 1 || drafts[0].Code != myScript {
		t.Errorf("the earlier drafts are %+v", drafts)
	}
}

func TestADraftIsLabelledByProblemVerdictAndTime(t *testing.T) {
	f := new(runnertest.Fake)
	c := open(f)
	do(c, TypeCode(myPython), Start{})
	finish(c, f)
	do(c, TypeCode(myScript), StartFrom("goal"))
	var labels []string
	for _, d := range c.EarlierDrafts() {
		labels = append(labels, d.Label()+" | "+d.Details(c.env.Now().Add(3*time.Hour)))
	}
	want := []string{
		"Jump Game: Not checked | JavaScript, 1 line, 3 hours ago",
		"Jump Game: Passed | Python, 2 lines, 3 hours ago",
	}
	if !slices.Equal(labels, want) {
		t.Errorf("the labels are %q", labels)
	}
}

func wantDraft(t *testing.T, c *Check, code string, l *lang.Language) {
	t.Helper()
	if d := c.Draft; d.Code != code || d.Language != l {
		t.Errorf("the draft is %+v, want %v: %s", d, l, code)
	}
}

func TestNoDraftIsLost(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myPython), TypeCode(myScript))
	wantDraft(t, c, myScript, lang.JavaScript)
	do(c, WriteIn{Language: lang.Python})
	wantDraft(t, c, myPython, lang.Python)
	do(c, StartFrom("goal"), WriteIn{Language: lang.JavaScript})
	wantDraft(t, c, myScript, lang.JavaScript)
	if drafts := c.EarlierDrafts(); len(drafts) != 1 || drafts[0].Code != myPython {
		t.Errorf("the earlier drafts are %+v", drafts)
	}
}

func TestAChosenLanguageHoldsUntilTheCodeIsReplaced(t *testing.T) {
	const likeCSharp = "function canJump(nums) {\n  return nums.Length < 2\n}"
	c := open(new(runnertest.Fake))
	do(c, TypeCode(likeCSharp), WriteIn{Language: lang.JavaScript}, TypeCode(likeCSharp+" "))
	wantDraft(t, c, likeCSharp+" ", lang.JavaScript)
	do(c, TypeCode(myPython))
	wantDraft(t, c, myPython, lang.Python)
}

func TestOnlyAnEmptyEditorFollowsThePreferredLanguage(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, Prefer{Language: lang.Cpp})
	wantDraft(t, c, draft.Starter(c.Problem, lang.Cpp), lang.Cpp)
	screentest.WantIn(t, c.Invitation().String(), "the checker")
	do(c, WriteIn{Language: lang.TypeScript}, Prefer{Language: lang.JavaScript})
	wantDraft(t, c, draft.Starter(c.Problem, lang.TypeScript), lang.TypeScript)
	do(c, TypeCode(myPython), Prefer{Language: lang.Java})
	wantDraft(t, c, myPython, lang.Python)
}

func TestCodeThatCannotRunHere(t *testing.T) {
	c := open(new(runnertest.Fake))
	for code, want := range map[string]string{
		listing.Text("coverage", lang.Cpp):      "g++ ",
		myScript + strings.Repeat(" ", 100_000): "50,000 characters",
	} {
		do(c, TypeCode(code), Start{})
		screentest.WantIn(t, c.Result.Words.Text.String(), want)
	}
}

func TestTheStatementFoldsAwayForAResult(t *testing.T) {
	f := new(runnertest.Fake)
	c := open(f)
	for _, step := range []struct {
		action Action
		folded bool
	}{{TypeCode(myPython), false}, {Try{}, false}, {Start{}, true}, {ToggleStatement{}, false}, {Start{}, true},
		{StartFrom(""), false}} {
		do(c, step.action)
		finish(c, f)
		if c.StatementFolded != step.folded {
			t.Errorf("after %T it is folded: %v", step.action, c.StatementFolded)
		}
	}
}

func TestCodeForAnotherProblemCanBeCheckedAnyway(t *testing.T) {
	f := &runnertest.Fake{
		Functions: []runner.Function{{Name: "largest", Line: 1, Parameters: []string{"a"}}},
		Value:     func(nums []int) string { return strconv.Itoa(slices.Max(nums) + 7) },
	}
	c := open(f)
	do(c, TypeCode("def largest(a):\n    return max(a) + 7\n"), Start{})
	finish(c, f)
	if c.Result.Status != judge.Unrelated || c.Problem != problem.Reach || c.CanAskWhy() {
		t.Errorf("the verdict is %#v, for %s", c.Result.Cause, c.Problem.Name)
	}
	do(c, CheckAnyway{})
	finish(c, f)
	if c.Result.Status != judge.Wrong {
		t.Errorf("checked anyway, the verdict is %#v", c.Result.Cause)
	}
}
