package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// capMemory fails the test, and kills the tab, if code that escapes its limit takes 3 GB.
func capMemory(t *testing.T) {
	const maxKilobytes = 3 << 20
	done := make(chan struct{})
	t.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		for t.Context().Err() == nil {
			time.Sleep(100 * time.Millisecond)
			for _, pid := range largeDescendants(maxKilobytes) {
				process, err := os.FindProcess(pid)
				if err == nil {
					err = process.Kill()
				}
				t.Errorf("process %d took more than 3 GB; killing it gave %v", pid, err)
			}
		}
	}()
}

// largeDescendants returns the processes that this one has led to and that have more resident memory than a limit.
// It finds none on a system without ps.
func largeDescendants(kilobytes int) (pids []int) {
	table, _ := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=").Output()
	parents := map[int]int{}
	var large []int
	for line := range strings.Lines(string(table)) {
		var pid, parent, resident int
		_, _ = fmt.Sscan(line, &pid, &parent, &resident)
		parents[pid] = parent
		if resident > kilobytes {
			large = append(large, pid)
		}
	}
	for _, pid := range large {
		for ancestor := parents[pid]; ancestor > 1; ancestor = parents[ancestor] {
			if ancestor == os.Getpid() {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

func TestEndlessAllocationIsOutOfMemory(t *testing.T) {
	capMemory(t)
	p := open(t, "view=check")
	for _, name := range []string{
		"javascript/error-endless-typed-arrays", "java/error-list-that-doubles", "python/error-string-that-doubles",
	} {
		p.check(solution(t, name), "error", "Line 4: The code used up the memory")
		p.waitText("code-result", "Out of memory")
	}
}

func TestOneCheckLeavesTheNextAlone(t *testing.T) {
	const python = `import queue
def canJump(nums):
    cells, far = queue.Queue(), Counter([0]).most_common()[0][0]
    for i, step in enumerate(nums):
        if i > far: return False
        far = max(far, i + step)
    return cells.empty()`
	const javaScript = "function canJump(a) {" + coverageJS + "}"
	const meddling = "import queue\ndef canJump(nums):\n    Counter.most_common = queue.Queue = None\n    return True"
	p := open(t, "view=check")
	p.check(meddling, "wrong", "")
	p.check(python, "pass", "")
	p.check("function canJump(a) { Math.max = () => 0; return true }", "wrong", "")
	p.check(javaScript, "pass", "")
}
