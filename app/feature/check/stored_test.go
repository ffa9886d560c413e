package check

import (
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/reason"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func alwaysTrue() *runnertest.Fake {
	return &runnertest.Fake{Value: func([]int) string { return "True" }}
}

// checked returns a storage in which some code has been checked, and the view that did it.
func checked(f *runnertest.Fake, code string) (*storetest.Memory, *Check) {
	storage := storetest.New()
	c := openWith(f, storage)
	do(c, TypeCode(code), Start{})
	finish(c, f)
	return storage, c
}

func TestAResultSurvivesAReload(t *testing.T) {
	for status, f := range map[judge.Status]*runnertest.Fake{
		judge.Pass:  {},
		judge.Wrong: alwaysTrue(),
		judge.Slow:  {Steps: func(n int) int { return n * n }},
		judge.Error: {Functions: []runner.Function{}},
	} {
		storage, before := checked(f, myPython)
		after := openWith(f, storage)
		was, _ := before.NextStep()
		step, _ := after.NextStep()
		r := after.Result
		if r == nil || r.Status != status || !reflect.DeepEqual(r.Words, before.Result.Words) || step != was ||
			after.MainButton() != before.MainButton() || !after.StatementFolded || f.Pending != nil {
			t.Errorf("%s comes back as %+v", status, r)
		}
	}
}

func TestAnEditedDraftHasNoResultAfterAReload(t *testing.T) {
	storage, c := checked(alwaysTrue(), myPython)
	do(c, TypeCode(myPython+"# more"))
	if r := openWith(alwaysTrue(), storage).Result; r != nil {
		t.Errorf("the result is %+v", r)
	}
	do(c, TypeCode(myPython))
	if openWith(alwaysTrue(), storage).Result == nil {
		t.Error("undoing the edit does not bring the result back")
	}
}

func TestTheButtonsOfAStoredResultWork(t *testing.T) {
	f := alwaysTrue()
	storage, _ := checked(f, myPython)
	c := openWith(f, storage)
	do(c, Why{})
	finish(c, f)
	if c.Result.Reason.Kind != reason.None || c.Result.Run == nil {
		t.Errorf("Why? gives %+v", c.Result.Reason)
	}

	f = &runnertest.Fake{
		Functions: []runner.Function{{Name: "size", Line: 1, Parameters: []string{"a"}}},
		Value:     func(nums []int) string { return strconv.Itoa(len(nums) + 7) },
	}
	storage, _ = checked(f, "def size(a):\n    return len(a) + 7\n")
	c = openWith(f, storage)
	do(c, CheckAnyway{})
	finish(c, f)
	if c.Result.Status != judge.Wrong {
		t.Errorf("checked anyway, it is %s", c.Result.Status)
	}

	storage, before := checked(f, listing.Text("coverage", lang.Cpp))
	if got := openWith(f, storage).Result.Checkable; *got != *before.Result.Checkable {
		t.Errorf("the checker file is for %+v", got)
	}
}

func TestAStoredOfferOfTheGoCheckerFileIsNotShown(t *testing.T) {
	f, storage := new(runnertest.Fake), storetest.New()
	c := openWith(f, storage)
	do(c, TypeCode(listing.Text("coverage", lang.Go)))
	c.Result = &Result{Status: judge.Elsewhere}
	c.Result.Program, c.Result.Checkable = c.program(), &judge.Function{Name: "canJump", Problem: c.Problem}
	c.storeResult()
	if after := openWith(f, storage); after.Result != nil || after.Draft.Code != c.Draft.Code {
		t.Errorf("the result is %+v, and the draft %q", after.Result, after.Draft.Code)
	}
}

func TestAnotherTabGetsTheResult(t *testing.T) {
	f, storage := alwaysTrue(), storetest.New()
	first, second := openWith(f, storage), openWith(f, storage)
	do(first, TypeCode(myPython), Start{})
	finish(first, f)
	do(second, Sync{}, SyncResult{})
	if second.Result == nil || second.Stale() {
		t.Errorf("the result is %+v", second.Result)
	}
}

func TestADamagedResultIsNotShown(t *testing.T) {
	for old, damaged := range map[string]string{
		`"nums":[0,0]`: `"nums":[-1]`, `"tone":0`: `"tone":99`, `"problem":"reach"`: `"problem":"x"`, `{`: `[`,
	} {
		storage, _ := checked(alwaysTrue(), myPython)
		storage.Values["jumpgame.result"] = strings.Replace(storage.Values["jumpgame.result"], old, damaged, 1)
		if c := openWith(alwaysTrue(), storage); c.Result != nil || c.Draft.Code != myPython {
			t.Errorf("with %s the result is %+v", damaged, c.Result)
		}
	}
}

// The file is what users have stored. It never changes.
func TestAResultOfVersion1OpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/result-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	storage := storetest.New()
	storage.Values["jumpgame.draft"] = "v=1&lang=python&code=" + myPython
	storage.Values["jumpgame.result"] = string(stored)
	c := openWith(alwaysTrue(), storage)
	if r := c.Result; r == nil || r.Status != judge.Wrong || len(r.Words.Marks) != 3 || !c.CanAskWhy() {
		t.Fatalf("the result is %+v", r)
	}
	c.storeResult()
	if got := storage.Values["jumpgame.result"]; got != string(stored) {
		t.Errorf("it is written back as %s", got)
	}
}
