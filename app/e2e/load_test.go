package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

// These benchmarks count the verdicts that change on a busy machine.

var (
	busyPerCore = flag.Int("busy", 8, "the busy processes for each core in the benchmarks of load")
	loadChecks  = flag.Int("checks", 100, "the checks of linear code under load; a checker file gets a tenth")
)

// solution returns the code of a file in the corpus of package judge.
func solution(t testing.TB, name string) string { return corpusCode(t, "judge", name) }

var expectation = regexp.MustCompile(`(?m)^(// )?(want|array|own): .*\n`)

func corpusCode(t testing.TB, pkg, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../check", pkg, "testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return expectation.ReplaceAllString(string(text), "")
}

// startLoad keeps every core busy until the benchmark ends. Each process has a session of its own,
// or Linux would schedule them all as one, and ends by itself if the benchmark is killed.
func startLoad(b *testing.B) {
	setsid, err := exec.LookPath("setsid")
	if err != nil {
		b.Skip(err)
	}
	for range *busyPerCore * runtime.NumCPU() {
		busy := exec.CommandContext(b.Context(), setsid, "sh", "-c", `while kill -0 "$PPID"; do :; done`)
		err := busy.Start()
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = busy.Wait() }) // the end of the context has killed it
	}
}

// verdictOn checks code, and waits for its status for longer than a test would.
func (p *page) verdictOn(code string) string {
	p.t.Helper()
	const patience = 5 * time.Minute
	status := `(r => r && !r.textContent.includes("before your latest edit") ? r.dataset.status : "")(` +
		element("code-result") + ")"
	p.write(code)
	p.waitFor("!" + status)
	p.click("code-run")
	for start := time.Now(); time.Since(start) < patience; time.Sleep(100 * time.Millisecond) {
		got := eval[string](p, status)
		if got != "" {
			return got
		}
	}
	return "no verdict"
}

// count prints how many of some tries went wrong, of which none may.
func count(b *testing.B, what string, missed, tries int) {
	what = fmt.Sprintf("%s, with %d busy processes a core", what, *busyPerCore)
	row(b, what, fmt.Sprintf("%d of %d", missed, tries), "", "0", missed == 0)
}

func BenchmarkLoadInThePage(b *testing.B) {
	linear := strings.Fields(`javascript/pass-linear-called-slow-under-load python/pass-greedy
		javascript/pass-greedy typescript/pass-jump python/pass-jump-queue javascript/pass-linear-with-hash-tables
		python/pass-mutates-and-prints typescript/pass-fenced-class python/pass-jump-levels
		python/pass-deep-cached-recursion`)
	quadratic := strings.Fields("python/slow-hidden-in-max python/slow-in-list javascript/slow-hidden-in-includes")
	p := open(b, "view=check")
	p.verdictOn(solution(b, "python/pass-greedy")) // starts Python
	startLoad(b)

	misses := func(names []string, checks int, want string) (missed int) {
		for i := range checks {
			name := names[i%len(names)]
			got := p.verdictOn(solution(b, name))
			if got != want {
				missed++
				fmt.Printf("%s: %s\n", name, p.text("#result"))
			}
		}
		return missed
	}
	count(b, "linear solutions that do not pass", misses(linear, *loadChecks, "pass"), *loadChecks)
	checks := max(len(quadratic), *loadChecks/10)
	count(b, "`max(r[:i])`, `x in list` and `includes` not called slow", misses(quadratic, checks, "slow"), checks)
}

func BenchmarkLoadOnCheckerFiles(b *testing.B) {
	for _, c := range []struct{ language, linear, compiler, build, run string }{
		{"cpp", "pointer", "g++", "g++ -std=c++20 *.cpp", "./a.out"},
		{"go", "method", "go", "go build -o a.out *.go", "./a.out"},
		{"java", "main-class", "java", "", "java *.java"},
	} {
		b.Run(c.language, func(b *testing.B) {
			_, err := exec.LookPath(c.compiler)
			if err != nil {
				b.Skip(err)
			}
			p := open(b, "view=check")
			linear := p.saveChecker(c.language+"/"+c.linear, c.build)
			quadratic := p.saveChecker(c.language+"/quadratic", c.build)
			startLoad(b)

			misses := func(dir string, runs int, want string) (missed int) {
				for range runs {
					report, _ := shell(b, dir, c.run) // the report tells more than the status
					if !strings.Contains(report, want) {
						missed++
						fmt.Printf("%s: %.300s\n", c.language, report)
					}
				}
				return missed
			}
			runs := max(*loadChecks/10, 1)
			count(b, "checker files of linear "+c.language+" that do not pass", misses(linear, runs, "Passed"), runs)
			runs = max(runs/3, 1)
			count(b, "those of quadratic "+c.language+" not called slow", misses(quadratic, runs, "too slow"), runs)
		})
	}
}

// saveChecker downloads and builds the checker of a file in the corpus of package checkfile,
// and returns its directory.
func (p *page) saveChecker(name, build string) (dir string) {
	p.t.Helper()
	p.write(corpusCode(p.t, "checkfile", name))
	p.click("code-run")
	p.waitVisible("code-checker")
	file, text := p.download("code-checker")
	dir = p.t.TempDir()
	err := os.WriteFile(filepath.Join(dir, file), text, 0o644)
	if err != nil {
		p.t.Fatal(err)
	}
	output, err := shell(p.t, dir, build)
	if err != nil {
		p.t.Fatal(err, output)
	}
	return dir
}

func shell(t testing.TB, dir, command string) (output string, err error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir = dir
	printed, err := cmd.CombinedOutput()
	return string(printed), err
}
