package check

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

const (
	myFewest = "def jump(nums):\n    return len(nums) - 1\n"
	myJava   = "class Solution {\n    public boolean canJump(int[] nums) { return true; }\n}\n"
)

// earlierCode returns the code of the earlier drafts, as a restart finds them.
func earlierCode(storage *storetest.Memory) (all []string) {
	for _, d := range openWith(new(runnertest.Fake), storage).EarlierDrafts() {
		all = append(all, d.Code)
	}
	return all
}

func TestTheLimitOnLengthCountsCharacters(t *testing.T) {
	for extra, want := range []judge.Status{judge.Pass, judge.Error} {
		f := new(runnertest.Fake)
		c := open(f)
		code := myPython + "#" + strings.Repeat("跳", grade.MaxLength-len(myPython)-1+extra)
		do(c, TypeCode(code), Start{})
		finish(c, f)
		if c.Result.Status != want {
			t.Errorf("%d characters too many give %q", extra, c.Result.Words.Title)
		}
		file, _ := draft.OfFile(message.File{Name: "a.py", Data: []byte(code)})
		do(c, StartFrom(""), OpenFile(file))
		if opened := c.Draft.Code == code; opened != (extra == 0) {
			t.Errorf("with %d characters too many, a file opens: %v", extra, opened)
		}
	}
}

func TestCodeThatIsTooLongToRunIsKept(t *testing.T) {
	long := myPython + strings.Repeat("# a note\n", 30_000)
	for _, replace := range []Action{StartFrom("goal"), WriteIn{Language: lang.Java}, TypeCode(myScript)} {
		storage := storetest.New()
		do(openWith(new(runnertest.Fake), storage), TypeCode(long), replace)
		if !slices.Contains(earlierCode(storage), long) {
			t.Errorf("%T loses it", replace)
		}
	}
}

func TestATextThatCouldNotBeStoredIsRefused(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myPython), TypeCode(myPython+strings.Repeat("1,", draft.MaxHeld)))
	sent := c.Out.Take()
	screentest.WantIn(t, screentest.Last[message.Notice](t, sent).Text, "500,000 characters")
	screentest.WantIn(t, myPython, screentest.Last[message.SetCode](t, sent).Text)
	wantDraft(t, c, myPython, lang.Python)
}

func TestFullStorageKeepsTheOnlyCopyOfTheCode(t *testing.T) {
	mine := myPython + strings.Repeat("# a note\n", 50)
	for _, replace := range []Action{StartFrom(""), WriteIn{Language: lang.Java}, TypeCode(myScript)} {
		storage := storetest.New()
		c := openWith(new(runnertest.Fake), storage)
		do(c, TypeCode(mine))
		storage.Room = storage.Size()
		do(c, replace)
		wantDraft(t, openWith(new(runnertest.Fake), storage), mine, lang.Python)
		storage.Room = 0
		do(c, TypeCode(c.Draft.Code+" "))
		if !slices.Contains(earlierCode(storage), mine) {
			t.Errorf("after %T and with room again, the storage holds %q", replace, storage.Values)
		}
	}
}

func TestSwitchingLanguagesLeavesNoCopiesAndPushesOutNothing(t *testing.T) {
	storage := storetest.New()
	c := openWith(new(runnertest.Fake), storage)
	do(c, TypeCode(myFewest), StartFrom(""), TypeCode(myPython), TypeCode(myScript))
	for k := range 30 {
		do(c, WriteIn{[]*lang.Language{lang.Python, lang.JavaScript}[k%2]})
		do(c, TypeCode(strings.Replace(c.Draft.Code, "> 0", "> 0 + 0", 1)))
	}
	if earlier := earlierCode(storage); len(earlier) != 3 || earlier[2] != myFewest {
		t.Errorf("the earlier drafts are %q", earlier)
	}
}

func TestTheLatestDraftOfEachLanguageAndProblemOutlastsAllOthers(t *testing.T) {
	storage := storetest.New()
	c := openWith(new(runnertest.Fake), storage)
	do(c, TypeCode(myFewest), TypeCode(myJava))
	for k := range 30 {
		do(c, StartFrom(""), TypeCode(myPython+strings.Repeat("# attempt"+strconv.Itoa(k)+"\n", 5)))
	}
	if earlier := earlierCode(storage); len(earlier) != 22 || !slices.Equal(earlier[20:], []string{myJava, myFewest}) {
		t.Errorf("the earlier drafts are %q", earlier)
	}
}

func TestTheOtherProblemOpensInTheSameLanguage(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myFewest), TypeCode(myJava))
	c.Problem = problem.Fewest
	do(c, Begin{})
	wantDraft(t, c, draft.Starter(problem.Fewest, lang.Java), lang.Java)
	do(c, WriteIn{Language: lang.Python})
	wantDraft(t, c, myFewest, lang.Python)
	do(c, WriteIn{Language: lang.Java})
	wantDraft(t, c, draft.Starter(problem.Fewest, lang.Java), lang.Java)
}

func TestWritingCodeAsksOnceAndSilentlyToKeepTheStorage(t *testing.T) {
	c := open(new(runnertest.Fake))
	do(c, TypeCode(myPython), TypeCode(myScript))
	want := []message.Message{message.KeepStorage{Silently: true}}
	if sent := c.Out.Take(); !slices.Equal(sent, want) {
		t.Errorf("it sent %v", sent)
	}
}

func TestDeepCodeIsRefusedInEveryLanguageAndStaysADraft(t *testing.T) {
	deep := strings.Repeat("(", 2200) + "true" + strings.Repeat(")", 2200)
	for _, l := range lang.All {
		f := new(runnertest.Fake)
		c := open(f)
		code := strings.NewReplacer("pass", "return "+deep, "// return", "return "+deep+"; //").
			Replace(draft.Starter(problem.Reach, l))
		for _, asked := range []Action{Start{}, Trace{}} {
			do(c, TypeCode(code), asked)
			_, line := c.Lines()
			if r := c.Result; r.Words.Title != "Nested too deeply" || f.Commands > 0 || line == 0 ||
				!strings.Contains(strings.Split(code, "\n")[line-1], deep) {
				t.Errorf("%v gives %q on line %d", l, r.Words.Title, line)
			}
		}
		do(c, StartFrom(""))
		screentest.WantIn(t, c.EarlierDrafts()[0].Label(), "Jump Game")
	}
}
