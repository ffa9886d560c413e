package runner_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
)

// listMethods is Java that prints a call of each public method of the classes that the runner knows.
const listMethods = `class Solution {
	int f(int[] nums) {
		for (Class<?> c : List.of(Object.class, Objects.class, Math.class, System.class, Arrays.class,
				Collections.class, Integer.class, Long.class, Double.class, Boolean.class, Character.class,
				String.class, StringBuilder.class, Iterator.class, Collection.class, List.class, ArrayList.class,
				LinkedList.class, Stack.class, Queue.class, Deque.class, ArrayDeque.class, PriorityQueue.class,
				Set.class, HashSet.class, LinkedHashSet.class, TreeSet.class, Map.class, HashMap.class,
				LinkedHashMap.class, TreeMap.class, Comparator.class, OptionalInt.class, java.io.PrintStream.class)) {
			for (var method : c.getMethods()) {
				if (method.isBridge()) continue;
				StringJoiner parameters = new StringJoiner(", "), arguments = new StringJoiner(", ");
				for (var p : method.getParameters()) {
					parameters.add(p.getType().getSimpleName() + " " + p.getName());
					arguments.add(p.getName());
				}
				String receiver = c.getSimpleName();
				if (c == java.io.PrintStream.class) {
					receiver = "System.out";
				} else if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
					parameters.add(receiver + " own");
					receiver = "own";
				}
				System.out.printf("void g(%s) { %s.%s(%s); }%n", parameters, receiver, method.getName(), arguments);
			}
		}
		return 0;
	}
}`

// What the runner's library lacks must be refused, and never be said not to compile.
func TestNoCallOfTheJDKIsRejected(t *testing.T) {
	job := runnertest.JavaJob{Code: listMethods, Method: "f", Arrays: [][]int{{0}}}
	outcome := runnertest.RunJDK(t, []runnertest.JavaJob{job})[0]
	if outcome.Error != "" || strings.Count(outcome.Calls[0].Output, "\n") < 1000 {
		t.Fatalf("the list of methods is %+v", outcome)
	}
	runnertest.StartNode(t, lang.Java).Run(func(s *runner.Session) {
		for method := range strings.Lines(outcome.Calls[0].Output) {
			code := fmt.Sprintf("class Solution { %s }", method)
			fault := s.Do(runner.Command{Op: runner.Load, Code: code, Language: lang.Java.ID}).Fault
			if fault != nil && fault.Kind != runner.Unsupported {
				t.Errorf("%s: %s", strings.TrimSpace(method), fault.Message)
			}
		}
	})
}
