package compare

import (
	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// ShowMistakes shows the mistakes, or else the race and the chart.
type ShowMistakes bool

func (s ShowMistakes) apply(c *Compare) {
	c.ShowMistakes = bool(s)
	c.Out.Send(message.Pause{})
}

// OpenMistake shows the mistakes, with this one open unless it is nil.
type OpenMistake struct{ Mistake *mistake.Mistake }

func (o OpenMistake) apply(c *Compare) {
	ShowMistakes(true).apply(c)
	c.Mistake = o.Mistake
	c.Out.Send(message.ScrollToResult{})
}

// ToggleMistake opens the mistake with this index, or closes it.
type ToggleMistake int

func (i ToggleMistake) apply(c *Compare) {
	switch {
	case int(i) >= len(c.Problem.Mistakes):
	case c.Problem.Mistakes[i] == c.Mistake:
		c.Mistake = nil
	default:
		OpenMistake{c.Problem.Mistakes[i]}.apply(c)
	}
}

// TraceMistake steps through the open mistake's code in this language, on its smallest counterexample.
type TraceMistake struct{ Language *lang.Language }

func (t TraceMistake) apply(c *Compare) {
	if m, language := c.Mistake, t.Language; m != nil {
		failing := message.Visit{Spec: array.Spec{Nums: c.Problem.Counterexample(m)}, Reason: array.FailingCase}
		c.Out.Send(message.OpenCode{Text: m.Code(language, mistake.Faulty), Language: language, TraceOn: &failing})
	}
}
