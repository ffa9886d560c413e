package meaning

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
)

// A table has an answer for each cell, and the function returns that of the first cell or of the last.
type table struct {
	*source
	name  string
	toEnd bool // the answer is that of the first cell, so each entry is about the way to the end
}

// findTable returns the collection from which the answer comes, or nil.
func (rd *Reader) findTable() *table {
	var names []string
	for _, r := range rd.runs {
		for _, v := range r.moments[r.end()].vars {
			if v.Kind != "" && !v.Input && !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	for _, name := range names {
		t := &table{source: rd.source, name: name}
		t.toEnd = t.isAskedForFirst()
		if t.hasAnswers(rd.runs) {
			return t
		}
	}
	return nil
}

// isAskedForFirst reports whether a return statement has "table[0]" or "table.get(0)".
func (t *table) isAskedForFirst() bool {
	return slices.ContainsFunc(t.Nodes, func(n *syntax.Node) bool {
		asks := n.Text == t.name+"[0]" || n.Text == t.name+".get(0)"
		return asks && t.returnsOn(t.Line(n.Span))
	})
}

func (t *table) hasAnswers(runs []*run) bool {
	var same tally
	for _, r := range runs {
		if entries := t.final(r); entries != nil {
			same.add(r.cost(entries[t.answerCell(r)]) == r.cost(r.Value))
		}
	}
	return same.percent() >= certain
}

func (t *table) answerCell(r *run) int {
	if t.toEnd {
		return 0
	}
	return r.last()
}

// final returns the entries at the end of a run whose return mentions the table, or else nil.
func (t *table) final(r *run) map[int]string {
	end := r.moments[r.end()]
	v := end.variable(t.name)
	if v.Kind == "" || len(v.Keys) == 0 && v.Items == "" || !slices.Contains(t.namesOn(end.Line), t.name) {
		return nil
	}
	entries := v.Entries()
	for _, entry := range entries {
		// A table of distances, whose last entry happens to be 0 or 1, does not say true or false.
		if number, _ := strconv.Atoi(entry); number > 1 && !r.problem.Counts {
			return nil
		}
	}
	return entries
}

// check follows a wrong answer back through the wrong entries that it came from, to the first. t may be nil.
func (t *table) check(r *run) *Finding {
	if t == nil {
		return nil
	}
	entries, cell := t.final(r), t.answerCell(r)
	bias := func(cell int) int { return r.compare(entries[cell], r.fact(cell, t.toEnd)) }
	if entries == nil || r.bias == 0 || bias(cell) != r.bias {
		return nil
	}
	for {
		neighbours := r.neighbours(cell, t.toEnd)
		if r.bias < 0 {
			// An entry that is too low has come from a neighbour that is too low, or else from nowhere.
			neighbours = slices.DeleteFunc(neighbours, func(n int) bool {
				return bias(n) >= 0 || r.cost(entries[n])+r.asCost(1) != r.cost(entries[cell])
			})
		} else {
			neighbours = slices.DeleteFunc(neighbours, func(n int) bool { return !r.isBest(cell, n, t.toEnd) })
		}
		right := slices.IndexFunc(neighbours, func(n int) bool { return bias(n) != r.bias })
		switch {
		case right >= 0:
			return t.blame(r, cell, neighbours[right])
		case len(neighbours) == 0:
			return t.blame(r, cell, -1)
		}
		cell = neighbours[0]
	}
}

// blame returns the finding for a wrong entry. The source is a right entry from which it should have come, or -1.
func (t *table) blame(r *run, cell, source int) *Finding {
	flaw := WrongEntry{Term: t.entry(r, cell), Truth: r.fact(cell, t.toEnd)}
	made := slices.IndexFunc(r.moments, func(m *moment) bool { return m.assigns(t.name) })
	changed := t.lastChange(r, cell)
	tried := r.lastEvent(r.end(), func(m *moment) bool { return t.writes(m, cell) })
	// No minimum improves on a 0 or a -1, so a table of counts that starts with those was made wrongly.
	badStart := r.problem.Counts && (flaw.Value == "0" || flaw.Value == "-1") && !t.isTestedFor(flaw.Value) &&
		(tried < 0 || slices.ContainsFunc(t.nodes[r.moments[tried].Line], isMin))
	// The jump that leads to the entry starts on the cell itself, or going forward on the source.
	start := source
	if t.toEnd {
		start = cell
	}
	looked := r.lastEvent(r.end(), func(m *moment) bool { return slices.Contains(m.Reads, start) })
	// With "best[i] = INF" before the inner loop, the flaw is that this loop passes over the source.
	isReset := r.cost(flaw.Value) >= len(r.Nums) && source >= 0 && looked > max(changed, tried) &&
		(tried < 0 || t.loopAround(r.moments[tried].Line) != t.loopAround(r.moments[looked].Line) || changed <= made)
	event := max(made, 0)
	switch {
	case isReset && !badStart:
		flaw.Origin, event = Kept, looked
	case changed > made && source >= 0 && t.lastChange(r, source) > max(changed, tried):
		flaw.Origin, flaw.Source, event = Stale, t.entry(r, source), t.lastChange(r, source)
	case changed > made && !r.problem.Counts && t.guardOf(r.moments[changed].Line) > 0 && r.bias < 0:
		flaw.Origin = Allowed
		return &Finding{Flaw: flaw, Line: t.guardOf(r.moments[changed].Line), Event: changed}
	case changed > made:
		event = changed
	case badStart:
		flaw.Origin = Initial
	case tried > made:
		flaw.Origin, event = Kept, tried
	case source < 0:
		flaw.Origin = Initial
	default:
		flaw.Origin, event = Kept, t.decider(r, r.end())
	}
	return r.at(event, flaw)
}

func isMin(n *syntax.Node) bool { return n.Calls(syntax.Min) }

// isTestedFor reports whether the code knows a value as that of an unset entry, as in "if best[j] == 0".
func (t *table) isTestedFor(value string) bool {
	return slices.ContainsFunc(t.Nodes, func(n *syntax.Node) bool {
		return n.Compares() && n.Left.Is(syntax.Index) && n.Left.Base.Text == t.name && n.Right.Text == value
	})
}

// entry returns what the table holds for a cell at the end of a run.
func (t *table) entry(r *run, cell int) Term {
	value, has := t.final(r)[cell]
	if !has {
		return Term{t.name, Missing}
	}
	return Term{t.name + "[" + strconv.Itoa(cell) + "]", value}
}

// Missing is the value of an entry that a set or a map lacks. Its name is then that of the whole table.
const Missing = "missing"

// lastChange returns the latest event at which the entry of a cell got a new value, or -1.
func (t *table) lastChange(r *run, cell int) int {
	changed, value := -1, ""
	for i, m := range r.moments {
		if !slices.ContainsFunc(m.Set, func(v runner.Var) bool { return v.Name == t.name }) {
			continue
		}
		if now := m.variable(t.name).Entries()[cell]; now != value {
			changed, value = i, now
		}
	}
	return changed
}

// writes reports whether the line of a moment assigns to the entry of a cell, whether or not that changes it.
func (t *table) writes(m *moment, cell int) bool {
	return m.Kind == "" && slices.ContainsFunc(t.nodes[m.Line], func(n *syntax.Node) bool {
		if n.Kind != syntax.Assign || n.Left.Kind != syntax.Index || n.Left.Base.Text != t.name {
			return false
		}
		index, ok := m.evaluate(n.Left.Subscript())
		return ok && index == cell
	})
}
