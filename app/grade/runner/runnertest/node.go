package runnertest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/testenv"
)

// A Node is the real runner of a language, in Node.js in place of a browser.
type Node struct {
	t        testing.TB
	commands io.Writer
	replies  *bufio.Reader
}

// StartNode starts the runner of a language for the length of a test. It skips the test if
// Node.js or the packages under web/code are not installed.
func StartNode(t testing.TB, l *lang.Language) *Node {
	t.Helper()
	_, thisFile, _, _ := runtime.Caller(0)
	code := filepath.Join(filepath.Dir(thisFile), "../../../../web/code")
	node := testenv.Program(t, "node")
	if _, err := os.Stat(filepath.Join(code, "node_modules")); err != nil {
		testenv.Skip(t, "the packages under web/code are not installed; make test installs them with npm")
	}
	cmd := exec.Command(node, filepath.Join(code, "test/pipe.js"), l.Runner)
	cmd.Stderr = os.Stderr
	commands, err := cmd.StdinPipe()
	must(t, err)
	replies, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		must(t, commands.Close())
		must(t, cmd.Wait())
	})
	return &Node{t, commands, bufio.NewReader(replies)}
}

func (n *Node) Start() {}
func (n *Node) Stop()  {}

func (n *Node) Send(c runner.Command) {
	_, err := fmt.Fprintln(n.commands, c.JSON())
	must(n.t, err)
}

// Run runs a script to its end.
func (n *Node) Run(script func(*runner.Session)) {
	for s := runner.Start(n, script); !s.Done(); {
		s.Receive(n.Reply())
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Reply waits for the next reply.
func (n *Node) Reply() runner.Reply {
	line, err := n.replies.ReadString('\n')
	must(n.t, err)
	return runner.ParseReply(line)
}
