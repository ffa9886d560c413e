package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A workdir is a directory outside the checkout, in which commands run offline.
type workdir struct {
	t    *testing.T
	path string
}

// freshSource returns a copy of the source with no build output, as a clone has it.
func freshSource(t *testing.T) workdir {
	t.Helper()
	w := workdir{t, t.TempDir()}
	for _, dir := range []string{"app", "solver", "web"} {
		if err := os.CopyFS(filepath.Join(w.path, dir), os.DirFS("../../"+dir)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"Makefile", "go.mod", "go.sum", "server.go"} {
		data, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		w.write(name, string(data))
	}
	w.run("make", "clean")
	return w
}

func (w workdir) write(name, text string) {
	w.t.Helper()
	if err := os.WriteFile(filepath.Join(w.path, name), []byte(text), 0o644); err != nil {
		w.t.Fatal(err)
	}
}

// run returns all that a command prints, and ends the test if it fails.
func (w workdir) run(name string, args ...string) string {
	w.t.Helper()
	cmd := exec.CommandContext(w.t.Context(), name, args...)
	cmd.Dir = w.path
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "MAKEFLAGS=", "DESTDIR=")
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// startServer runs a jumpgame binary in an empty directory with an empty
// environment, and so with no Go, and returns the URL that it prints.
func startServer(t *testing.T, binary string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, "-addr", "127.0.0.1:0")
	cmd.Dir, cmd.Env, cmd.Stderr = t.TempDir(), []string{}, t.Output()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	line, _ := bufio.NewReader(out).ReadString('\n')
	url := regexp.MustCompile(`http://\S+/`).FindString(line)
	if url == "" {
		t.Fatalf("the server printed %q, which has no address", line)
	}
	return url
}

// solveBothWays types an unreachable and a reachable array, and runs each to its answer.
func (p *page) solveBothWays() {
	p.t.Helper()
	p.openApproach("coverage")
	for _, c := range []struct{ nums, answer string }{{"[3,2,1,0,4]", "false"}, {"[3,2,2,0,4]", "true"}} {
		p.fill("array-input", c.nums)
		p.waitAttr("verdict", "data-reachable", c.answer)
		p.click("end")
		p.waitAttr("narration", "data-answer", c.answer)
	}
}

func TestInstallFromSource(t *testing.T) {
	sharedBrowser(t)
	src, prefix := freshSource(t), filepath.Join(t.TempDir(), "with space")
	fresh := src.run("go", "run", ".", "-version")
	stages := regexp.MustCompile(`(?s)site builder.*WebAssembly.*the runners.*compressing.*the server`)
	if got := src.run("make", "install", "PREFIX="+prefix); !stages.MatchString(got) {
		t.Errorf("the build printed %q, want each of its stages", got)
	}
	src.run("make", "--question", "build")
	binary := filepath.Join(prefix, "bin", "jumpgame")
	version := src.run(binary, "-version")
	if !strings.Contains(fresh, "holds no app") || !strings.HasSuffix(fresh, version) {
		t.Errorf("go run in a fresh clone printed %q, want a notice and %q", fresh, version)
	}
	if got := src.run("go", "run", ".", "-version"); got != version {
		t.Errorf("go run after a build printed %q, want only %q", got, version)
	}
	src.write("web/static/new.txt", "an edit")
	got := src.run("go", "run", ".", "-version")
	if !strings.Contains(got, "older than the source") || strings.HasSuffix(got, version) {
		t.Errorf("go run after an edit printed %q, want a notice and a new version", got)
	}

	if err := os.RemoveAll(src.path); err != nil {
		t.Fatal(err)
	}
	p := newPage(t)
	p.url = startServer(t, binary)
	p.visit("")
	p.solveBothWays()
}

func TestAnotherModuleImportsSolver(t *testing.T) {
	const module = "github.com/jumpgame/jumpgame"
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	// There is no go.sum, so this fails if solver needs any other module.
	w := workdir{t, t.TempDir()}
	w.write("go.mod", "module example\ngo 1.26\nrequire "+module+" v0.0.0\nreplace "+module+" => "+quote(root)+"\n")
	w.write("main.go", `package main

import (
	"fmt"

	"`+module+`/solver"
)

func main() {
	s, err := solver.Solve([]int{3, 2, 1, 0, 4})
	fmt.Print(solver.CanJump([]int{2, 3, 1, 1, 4}), s.Reachable, s.Walls, err)
}
`)
	if got, want := w.run("go", "run", "."), "true false [3] <nil>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
