package grade_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

// slips are the ways to break a line: a pattern, and what replaces one of its matches. They work
// on the text, and share nothing with the edits that are to undo them.
var slips = [][2]string{
	{` <= `, ` < `}, {` < `, ` <= `}, {` >= `, ` > `}, {` >= `, ` == `}, {` < `, ` > `}, {` == `, ` != `},
	{` === `, ` !== `}, {` [+-] 1\b`, ``}, {` - 1\b`, ` - 2`}, {` \+ `, ` - `}, {`\b0\b`, `1`}, {`\b1\b`, `0`},
	{`\b[it] \+ `, ``}, {`\[([it])\]`, `[$1 - 1]`}, {`\bmax\(`, `min(`}, {`= (Math\.)?max\(\w+, (.*)\)`, `= $2`},
	{` and `, ` or `}, {` && `, ` || `}, {` and [^:]*`, ``}, {` && [^)]*`, ``}, {`\bnot |!\b`, ``},
	{`\bTrue\b`, `False`}, {`\bFalse\b`, `True`}, {`\btrue\b`, `false`}, {`\bfalse\b`, `true`},
	{`\bbreak\b`, `continue`}, {`\b(end|far|farthest|goal|coverage|top|to)\b`, `i`}, {`reversed\((.*)\)`, `$1`},
}

// rightSolutions returns the app's listings that are right.
func rightSolutions(l *lang.Language) (samples []sample) {
	add := func(p *problem.Problem, name, code string) {
		s := sample{problem: p, name: p.ID + "/" + name, fault: "slip"}
		s.Text, s.Language = code, l
		samples = append(samples, s)
	}
	for _, a := range lesson.All {
		if a.Group != lesson.Wrong {
			add(a.Problem, a.ID, listing.Text(a.ID, l))
		}
	}
	for _, m := range problem.Fewest.Mistakes {
		if l == lang.Python && (m.ID == "count-longest" || m.ID == "from-last") { // the others repeat these
			add(problem.Fewest, "mended-"+m.ID, m.Code(lang.Python, mistake.Fix))
		}
	}
	return samples
}

// broken returns some copies of a right solution, each with one of the slips. A slip may be harmless.
func broken(right sample, slips [][2]string, count int) (samples []sample) {
	lines := strings.Split(right.Text, "\n")
	for i, line := range lines {
		for _, slipped := range slipsOf(line, slips) {
			s := right
			s.Text = strings.Join(slices.Concat(lines[:i], []string{slipped}, lines[i+1:]), "\n")
			s.name, s.lines = s.name+"-"+strconv.Itoa(len(samples)), []int{i + 1}
			samples = append(samples, s)
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(samples), func(a, b int) {
		samples[a], samples[b] = samples[b], samples[a]
	})
	return samples[:min(count, len(samples))]
}

func slipsOf(line string, slips [][2]string) (slipped []string) {
	for _, slip := range slips {
		pattern := regexp.MustCompile(slip[0])
		for _, match := range pattern.FindAllStringSubmatchIndex(line, -1) {
			replacement := pattern.ExpandString(nil, slip[1], line, match)
			slipped = append(slipped, line[:match[0]]+string(replacement)+line[match[1]:])
		}
	}
	return slipped
}
