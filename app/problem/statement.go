package problem

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/text"
)

// Statement returns the rule and the task, with the answers spelled as in a language.
func (p *Problem) Statement(l *lang.Language) text.Text {
	const rule = "You start on the first cell of {k nums}. " +
		"From a cell you may jump forward by any distance up to its number. "
	return text.Say(rule + strings.NewReplacer("TRUE", l.True, "FALSE", l.False).Replace(p.Task))
}

// Limits says which arrays a solution gets.
func (p *Problem) Limits() text.Text {
	pattern := "There are 1 to # cells, with numbers from 0 to #."
	if p.OnlyReachable {
		pattern += " The last cell can always be reached."
	}
	return text.Say(pattern, p.MaxCells, p.MaxValue)
}
