package model

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/check/draft"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/grade/checkfile"
	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// addToyProblem follows the recipe in docs/architecture.md, for the length of a test.
// Its lessons borrow the approaches that count the jumps.
func addToyProblem(t *testing.T) *problem.Problem {
	toy := &problem.Problem{
		ID: "two", Name: "Two Jumps", Question: "Are two jumps enough?", Short: "Two jumps",
		MaxCells: 2000, MaxValue: 1000, Functions: []string{"twoJumps"}, Returns: "true or false",
		Examples:  [][]int{{2, 0, 0}, {1, 1, 1, 0}},
		Listing:   "two-levels",
		Decide:    func(reachable bool, jumps int) trace.Answer { return trace.Bool(reachable && jumps <= 2) },
		Headline:  func(solver.Solution) string { return "Two or not" },
		DrawProof: (*picture.Picture).ProveFewest,
	}
	problems, lessons := problem.All, lesson.All
	t.Cleanup(func() { problem.All, lesson.All = problems, lessons })
	problem.All = append(slices.Clone(problems), toy)
	for _, borrowed := range lesson.For(problem.Fewest) {
		l := *borrowed
		l.ID, l.Problem = "two-"+l.ID, toy
		lesson.All = append(slices.Clone(lesson.All), &l)
	}
	return toy
}

func TestAThirdProblemIsWatchedAndCompared(t *testing.T) {
	toy := addToyProblem(t)
	m := open(t, "nums=1,1,1,0&problem=two&step=0")
	do(m, player.ToEnd)
	wait(m)
	if answer := m.Screen.Source().Event().Answer; m.Problem() != toy || answer != trace.Bool(false) {
		t.Errorf("Watch answers %v about %s", answer, m.Problem().Name)
	}
	wantIn(t, m.Hash(), "algo=two-levels")
	do(m, SetView(link.Compare))
	wait(m)
	if open(t, m.Hash()).Problem() != toy || problem.Fewest.Next() != toy || toy.Next() != problem.Default {
		t.Errorf("%s or the other problems do not lead to it", m.Hash())
	}
}

func TestAThirdProblemIsSolvedAndTickedOff(t *testing.T) {
	toy, storage := addToyProblem(t), storetest.New()
	m := openWith(t, storage, "")
	m.Update(ToChecklist(checklist.Open(toy.ID)))
	wantIn(t, m.Check.Draft.Code, "def twoJumps(self, nums: List[int]) -> bool")

	fakeRunner(m).Problem = toy
	do(m, check.TypeCode("def twoJumps(a): return f(a)"), check.Start{}, finishRunner{})
	if r := m.Check.Result; r.Status != judge.Pass || r.Checked.Problem != toy {
		t.Fatalf("it gets %s, as %s", r.Words.Text, r.Checked.Problem.Name)
	}
	again := openWith(t, storage, "")
	wantIn(t, again.Check.Draft.Label(), "Two Jumps: Passed")
	if last := again.Checklist.Entries()[4]; last.ID != toy.ID || !last.Done {
		t.Errorf("the checklist ends with %+v", last)
	}

	fakeRunner(m).Value = func([]int) string { return "True" }
	do(m, check.Start{}, finishRunner{}, check.Why{}, finishRunner{})
	if step, offered := m.Check.NextStep(); m.Check.Result.Reason == nil || offered {
		t.Errorf("wrong code gets the reason %v, and the step %q", m.Check.Result.Reason, step.Label)
	}
}

func TestAThirdProblemGetsItsCheckerFile(t *testing.T) {
	toy := addToyProblem(t)
	if found := checkfile.Functions(lang.Cpp, draft.Starter(toy, lang.Cpp)); found[0].Problem != toy {
		t.Errorf("its starter is taken for %s", found[0].Problem.Name)
	}
}
