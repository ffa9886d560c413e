package problem

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
)

func TestTheStatementHasTheLanguagesWordsAndTheLimits(t *testing.T) {
	for part, got := range map[string]string{
		"Return True if":                  Reach.Statement(lang.Python).String(),
		"and false if":                    Reach.Statement(lang.Java).String(),
		"numbers from 0 to 100,000.":      Reach.Limits().String(),
		"1,000. The last cell can always": Fewest.Limits().String(),
	} {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func TestTheTwoExamplesHaveDifferentAnswers(t *testing.T) {
	for _, p := range All {
		a, b := p.Examples[0], p.Examples[1]
		if !p.Allows(a) || !p.Allows(b) || !Prove(a).Reachable || p.Answer(a) == p.Answer(b) {
			t.Errorf("%s has %v", p.Name, p.Examples)
		}
	}
}
