package grade_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A sample is a solution with what is known about it. testdata/README.md has the format.
type sample struct {
	grade.Request
	problem  *problem.Problem
	name     string
	fault    string   // slip, idea, state or several
	mistakes []string // that it may be said to answer like
	lines    []int    // on which a person would mend it
}

// corpus returns the wrong solutions of a language.
func corpus(t testing.TB, l *lang.Language) []sample { return samplesIn(t, "wrong", l) }

// samplesIn returns the samples of a language in a folder of testdata.
func samplesIn(t testing.TB, folder string, l *lang.Language) (samples []sample) {
	t.Helper()
	for _, p := range problem.All {
		data, err := os.ReadFile(filepath.Join("testdata", folder, l.ID+"-"+p.ID+".txt"))
		if os.IsNotExist(err) {
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range strings.Split("\n"+string(data), "\n-- ")[1:] {
			samples = append(samples, parseSample(section, l, p))
		}
	}
	return samples
}

func parseSample(section string, l *lang.Language, p *problem.Problem) sample {
	lines := strings.Split(strings.TrimSpace(section), "\n")
	header := strings.Fields(lines[0])
	s := sample{problem: p, name: p.ID + "/" + header[0]}
	if len(header) > 1 {
		s.fault, s.mistakes = header[1], header[2:]
	}
	s.Language = l
	for i, line := range lines[1:] {
		code, marked := strings.CutSuffix(line, " <<<")
		s.Text += code + "\n"
		if marked {
			s.lines = append(s.lines, i+1)
		}
	}
	return s
}
