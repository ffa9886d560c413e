package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// SaveCases downloads the tricky cases.
type SaveCases struct{}

func (SaveCases) apply(c *Check) {
	c.Out.Send(message.Download{Name: "jump-game-cases.json", MIME: "application/json", Data: []byte(casesJSON())})
}

// casesJSON returns the counterexamples to the known mistakes, the small examples
// and the tricky cases, with their answers. None is empty, and every value fits 32 bits.
func casesJSON() string {
	p := problem.Reach
	var cases []problem.Case
	for _, m := range p.Mistakes {
		cases = append(cases, problem.Case{Name: "Against " + strings.ToLower(m.Title), Nums: p.Counterexample(m)})
	}
	for _, e := range lesson.Examples() {
		if e.Recipe.Shape == "" {
			cases = append(cases, problem.Case{Name: e.Teaches, Nums: e.Nums})
		}
	}
	var lines []string
	cases = append(cases, p.Tricky...)
	for i, c := range cases {
		if slices.IndexFunc(cases, func(other problem.Case) bool { return slices.Equal(other.Nums, c.Nums) }) == i {
			lines = append(lines, `  {"name": `+strconv.Quote(c.Name)+`, "nums": `+parse.Format(c.Nums)+
				`, "reachable": `+p.Answer(c.Nums).String()+"}")
		}
	}
	return "{\"version\": 1, \"cases\": [\n" + strings.Join(lines, ",\n") + "\n]}\n"
}
