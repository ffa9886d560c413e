package solver_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// checkAll holds CanJump, Solve and every approach against the oracle.
func checkAll(t *testing.T, nums []int) {
	t.Helper()
	jumps := fewestJumps(nums)
	want := jumps >= 0
	if got := solver.CanJump(nums); got != want {
		t.Fatalf("CanJump(%v) = %v", nums, got)
	}
	checkFewest(t, nums, jumps)
	s, err := solver.Solve(nums)
	if err == nil {
		err = verify(nums, s)
	}
	if err != nil {
		t.Fatalf("Solve(%v) = %+v: %v", nums, s, err)
	}
	repaired := slices.Clone(nums)
	for _, w := range s.Walls {
		repaired[w]++
	}
	if fewestJumps(repaired) < 0 {
		t.Fatalf("raising the walls %v does not repair %v", s.Walls, nums)
	}
	for _, a := range solver.AllApproaches() {
		if a.ID == "recursion" && len(nums) > 16 {
			continue // it may take 2ⁿ steps
		}
		var last solver.Step
		for step := range a.Steps(nums) {
			if last.Done() {
				t.Fatalf("%s on %v goes on after its answer", a.ID, nums)
			}
			last = step
		}
		got := last.Line == solver.Yes
		if !last.Done() || got != want && (got || a.ID != "longest") {
			t.Fatalf("%s on %v ends with %+v", a.ID, nums, last)
		}
		if a.ID == "ranges" && want && last.Count != jumps {
			t.Fatalf("ranges on %v counts %d jumps, want %d", nums, last.Count, jumps)
		}
	}
}

// checkFewest holds FewestJumps and its approaches against the oracle's jumps.
func checkFewest(t *testing.T, nums []int, want int) {
	t.Helper()
	if got := solver.FewestJumps(nums); got != want {
		t.Fatalf("FewestJumps(%v) = %d, want %d", nums, got, want)
	}
	for _, a := range solver.FewestApproaches() {
		got := -1
		for step := range a.Steps(nums) {
			if step.Line == solver.Yes {
				got = step.Count
			}
		}
		missesBest := a.ID == "fewest-longest" && want >= 0 && (got > want || got < 0)
		if got != want && !missesBest {
			t.Fatalf("%s on %v counts %d jumps, want %d", a.ID, nums, got, want)
		}
	}
}

func TestEverySmallArray(t *testing.T) {
	for nums := range gen.All(6) {
		checkAll(t, nums)
	}
}

func TestRandomArrays(t *testing.T) {
	rng := gen.NewRand(1)
	for range 4000 {
		nums := make([]int, rng.IntN(110))
		zeros, top := 2+rng.IntN(60), 1+rng.IntN(12)
		for i := range nums {
			if rng.IntN(zeros) > 0 {
				nums[i] = 1 + rng.IntN(top)
			}
			if rng.IntN(200) == 0 {
				nums[i] = math.MaxInt - rng.IntN(3)
			}
		}
		checkAll(t, nums)
	}
}

func TestKnownAnswers(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name      string
		Nums      []int
		Reachable bool
		Jumps     int
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		if got := fewestJumps(c.Nums); got != c.Jumps || (got >= 0) != c.Reachable {
			t.Errorf("%s: the oracle says %d jumps", c.Name, got)
		}
		checkAll(t, c.Nums)
	}
}

func TestNegativeValues(t *testing.T) {
	for _, v := range []int{-1, math.MinInt} {
		for at := range 99 {
			nums := gen.Recipe{Shape: gen.Ones, N: 100}.Make()
			nums[at] = v
			if solver.CanJump(nums) || solver.FewestJumps(nums) != -1 {
				t.Errorf("%v can be crossed", nums)
			}
		}
		if !solver.CanJump([]int{2, v, v}) {
			t.Errorf("%d cannot be jumped over", v)
		}
	}
	if _, err := solver.Solve([]int{1, 1, -4}); err == nil || !strings.Contains(err.Error(), "index 2") {
		t.Errorf("Solve's error is %v", err)
	}
}

func TestReadsMatchClosedForms(t *testing.T) {
	for n := 2; n <= 60; n++ {
		triangle := n * (n - 1) / 2
		for shape, wants := range map[gen.Shape]map[string]int{
			gen.Ones: {"longest": n - 1, "table": triangle, "search": n - 1, "ranges": n - 1,
				"coverage": n, "goal": n - 1},
			gen.ZeroOnes: {"longest": 1, "table": triangle, "search": triangle, "ranges": 1,
				"coverage": 1, "goal": n - 1},
		} {
			for _, a := range solver.Approaches() {
				if _, got := a.Run(gen.Recipe{Shape: shape, N: n}.Make()); got != wants[a.ID] {
					t.Errorf("%s on %d %s reads %d cells, want %d", a.ID, n, shape, got, wants[a.ID])
				}
			}
		}
	}
}

func TestOnlyAllApproachesHasTheRecursions(t *testing.T) {
	ids := func(approaches []solver.Approach) (s string) {
		for _, a := range approaches {
			s += a.ID + " "
		}
		return s
	}
	six, all := ids(solver.Approaches()), ids(solver.AllApproaches())
	if six != "longest table search ranges coverage goal " ||
		all != "longest recursion memo table search ranges coverage goal " {
		t.Errorf("the approaches are %q, and all are %q", six, all)
	}
}

func TestTheMemoTamesTheRecursion(t *testing.T) {
	for n := 4; n <= 16; n++ {
		for id, want := range map[string]int{"recursion": 3<<(n-3) - 1, "memo": (n-2)*(n-3)/2 + n} {
			a, _ := solver.ByID(id)
			if _, got := a.Run(gen.Recipe{Shape: gen.Descending, N: n}.Make()); got != want {
				t.Errorf("%s on %d descending reads %d cells, want %d", id, n, got, want)
			}
		}
	}
}

func TestStepsStopsEarlyAndPassesPanicsOn(t *testing.T) {
	a, _ := solver.ByID("table")
	for range a.Steps([]int{1, 1, 1}) {
		break
	}
	defer func() {
		if r := recover(); r != "mine" {
			t.Errorf("recovered %v", r)
		}
	}()
	for range a.Steps([]int{1, 1, 1}) {
		panic("mine")
	}
}

func BenchmarkCanJump(b *testing.B) {
	for _, shape := range gen.Shapes() {
		nums := gen.Recipe{Shape: shape, N: 1_000_000}.Make()
		b.Run(string(shape), func(b *testing.B) {
			for b.Loop() {
				solver.CanJump(nums)
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, shape := range []gen.Shape{gen.Ones, gen.Random} {
		nums := gen.Recipe{Shape: shape, N: 1_000_000}.Make()
		b.Run(string(shape), func(b *testing.B) {
			for b.Loop() {
				if _, err := solver.Solve(nums); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestALongPathWhoseJumpsGetShorter(t *testing.T) {
	nums := slices.Concat(slices.Repeat([]int{100}, 5000), slices.Repeat([]int{1}, 5001))
	s, err := solver.Solve(nums)
	if err != nil || len(s.Path) != 1+51+4901 || s.Path[0] != 0 || s.Path[len(s.Path)-1] != len(nums)-1 {
		t.Fatalf("%d cells on the path, %v", len(s.Path), err)
	}
	for k, from := range s.Path[:len(s.Path)-1] {
		if jump := s.Path[k+1] - from; jump < 1 || jump > nums[from] {
			t.Fatalf("a jump of %d from index %d", jump, from)
		}
	}
	nums[7777] = -1
	if _, err := solver.Solve(nums); err == nil || !strings.Contains(err.Error(), "7777") {
		t.Errorf("the error is %v", err)
	}
}
