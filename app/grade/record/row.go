package record

import (
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/parse"
)

// maxRows is the number of rows that fit under the cells.
const maxRows = 4

// listOf returns an array as a runner describes a list.
func listOf(nums []int) runner.Var {
	return runner.Var{Kind: runner.List, Items: strings.ReplaceAll(strings.Trim(parse.Format(nums), "[]"), ", ", "\t")}
}

// rowNames returns the variables that have an entry for each of n cells: a list that
// ends up as long as the array or one longer, and a set or a map of indices. The whole
// run decides, so that no row comes and goes.
func rowNames(events []runner.Event, n int) (names []string) {
	isRow := map[string]bool{}
	for _, e := range events {
		for _, v := range e.Set {
			switch length := strings.Count(v.Items, "\t") + 1; {
			case v.Kind == runner.List:
				isRow[v.Name] = v.Items != "" && (length == n || length == n+1)
			case len(v.Keys) > 0:
				isRow[v.Name] = slices.Min(v.Keys) >= 0 && slices.Min(v.Keys) < n
			}
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !isRow[name] })
	return names[:min(len(names), maxRows)]
}

// rowEntries returns the word under each of n cells.
func rowEntries(v runner.Var, n int) []text.Span {
	row := make([]text.Span, n)
	for i, item := range v.Entries() {
		if i >= 0 && i < n {
			row[i] = rowWord(item)
		}
	}
	return row
}

// rowWord shortens a value to fit under a cell.
func rowWord(item string) text.Span {
	const most = 5
	switch letters := []rune(text.Printable(item)); {
	case item == "True", item == "true", item == "in":
		return text.Span{Text: item, Tone: text.Reach}
	case item == "inf", item == "Infinity":
		return text.Span{Text: "∞"}
	case len(letters) > most:
		return text.Span{Text: string(letters[:most-1]) + "…"}
	default:
		return text.Span{Text: string(letters)}
	}
}

// variable returns a variable as it is shown. Of a list that is cut short, that is the part that has changed.
func variable(was, now runner.Var) trace.Var {
	if now.Kind != runner.List || now.Items == "" || !strings.HasSuffix(now.Text, "…") {
		return trace.Var{Name: now.Name, Value: text.Printable(now.Text)}
	}
	old, items := strings.Split(was.Items, "\t"), strings.Split(now.Items, "\t")
	changed := 0
	for changed < min(len(old), len(items)) && old[changed] == items[changed] {
		changed++
	}
	return trace.List(now.Name, len(items), changed, func(k int) string { return text.Printable(items[k]) })
}
