package meaning_test

import (
	"reflect"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/meaning"
	"github.com/jumpgame/jumpgame/app/grade/record"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
)

// read returns what a reader that has watched some Python finds in its run on an array.
func read(t *testing.T, node *runnertest.Node, code string, nums []int) (found *meaning.Finding) {
	t.Helper()
	node.Run(func(session *runner.Session) {
		s, failed := judge.Load(session, judge.Program{Code: code, Language: lang.Python}, judge.Function{})
		if failed != nil {
			t.Errorf("%#v", failed.Cause)
			return
		}
		traces, _ := record.Trace(s, append([][]int{nums}, meaning.Sample(s.Problem)...), 400)
		found = meaning.NewReader(syntax.Parse(s.Language, code), s.Problem, s.ArrayName(), traces).Read(traces[0])
	})
	return found
}

// app/report has a case for each flaw. These are cases in which a simpler rule would say something false.
func TestAReaderBlamesTheRightVariable(t *testing.T) {
	node := runnertest.StartNode(t, lang.Python)
	for name, c := range map[string]struct {
		code string
		nums []int
		line int
		want meaning.Flaw // nil if nothing but a weak finding may be said
	}{
		"a bound that is one past the reach is no false reach": {`def canJump(a):
    limit = 1
    for i in range(len(a)):
        if i > limit: return False
        limit = max(limit, i + a[i] + 1)
    return True`, []int{1, 0, 0}, 4, meaning.PassedWall{
			Wall: 1, Cell: 2, Test: meaning.Test{Condition: "i > limit", Values: "2 > 2", Outcome: "false"},
		}},
		"a loop over a slice is at one cell on each turn": {`def canJump(a):
    far = 0
    for i, x in enumerate(a[:-1]):
        if i > far: return False
        far = i + x
    return far >= len(a) - 1`, []int{2, 0, 0}, 5, meaning.WrongReach{
			Change: meaning.Change{Name: "far", Was: 2, Value: 1}, Cell: 1, Far: 2,
		}},
		"the cell that a search takes from its queue is no reach": {`def jump(a):
    todo, jumps = [0], 0
    while todo[0] < len(a) - 1:
        at = todo.pop(0)
        jumps += 1
        todo += range(max(todo + [at]) + 1, at + a[at] + 1)
    return jumps`, []int{2, 0, 1, 0}, 5, meaning.WrongCount{
			Name: "jumps", Value: 3, Cell: 2, Truth: meaning.Fact{Cell: 2, Path: []int{0, 2}},
		}},
		"a line is judged only after all of its statements": {`def jump(a):
    jumps = end = far = 0
    for i in range(len(a)):
        far = max(far, i + a[i])
        if i == end: jumps += 1; end = far
    return jumps`, []int{1, 1, 0}, 3, meaning.JumpFromEnd{Name: "jumps", Value: 3, Counted: 5}},
		"a wrong entry is followed back to the first": {`def jump(a):
    need = [0] * len(a)
    for i in reversed(range(len(a) - 1)):
        need[i] = 1 + min(need[i + 1:i + a[i] + 1], default=0)
    return need[0]`, []int{1, 2, 0, 1, 1, 0}, 4, meaning.WrongEntry{
			Term: meaning.Term{Name: "need[2]", Value: "1"}, Truth: meaning.Fact{Cell: 2, ToEnd: true},
		}},
		"a test of a variable that is not understood is no certain cause": {`def canJump(a):
    mask = 1
    for i in range(len(a)):
        if not mask >> i: return False
        mask |= 1 << a[i]
    return True`, []int{1, 1, 0}, 0, nil},
	} {
		got := read(t, node, c.code, c.nums)
		if got == nil || got.Weak {
			got = &meaning.Finding{}
		}
		if got.Line != c.line || !reflect.DeepEqual(got.Flaw, c.want) {
			t.Errorf("%s: line %d gets %#v", name, got.Line, got.Flaw)
		}
	}
}
