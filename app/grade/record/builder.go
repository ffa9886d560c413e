package record

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// A Step is one step of a run. Its sentence is left for app/report to fill in.
type Step struct {
	trace.Event
	Raw     runner.Event
	Actions []Action

	event   int           // the index of its event in the trace
	printed int           // the bytes of output so far
	shift   int           // what to add to an index of the code's array to get the cell
	hidden  bool          // its indices no longer say which cell is meant
	route   []picture.Arc // the jumps that positions have made so far
}

// A builder turns a runner's events, which hold only changes, into whole steps.
type builder struct {
	code      *syntax.Code
	array     string // the name under which the function gets the array
	nums      []int
	rows      []string // the variables that are drawn as rows
	indices   []string // the variables that are indices of lists
	positions []string // those, and the goals and limits

	raw     []runner.Var
	vars    []trace.Var // the same variables, to be shown
	stack   []trace.Call
	reads   int
	last    Step
	changed bool // the code has changed the array
}

func (b *builder) add(e runner.Event) Step {
	step := Step{Raw: e, route: b.last.route}
	cells := b.cellsRead(e)
	for _, v := range e.Set {
		if arc, ok := b.jumpOf(e, v, cells); ok {
			step.route = append(slices.Clip(step.route), arc)
		}
	}
	b.reads += len(e.Reads)
	step.Actions = b.setVars(e)
	if e.Kind == "" && e.Print == "" && len(step.Actions) == 0 {
		step.Actions = b.withoutChange(e.Line, cells)
	}
	step.Event = trace.Event{Line: lineName(e.Line), Reads: b.reads, Vars: slices.Clone(b.vars)}
	step.shift, step.hidden = b.alignment()
	for _, cell := range cells[:min(len(cells), maxReads)] {
		step.Marks = append(step.Marks, trace.Mark{Cell: cell})
	}
	if e.Kind == runner.Call {
		call := trace.Call{Text: text.Printable(e.Text), Cell: firstArgument(e)}
		b.stack = append(b.stack[:min(max(e.Depth-1, 0), len(b.stack))], call)
	}
	b.stack = b.stack[:min(max(e.Depth, 0), len(b.stack))]
	step.Stack = slices.Clone(b.stack[max(len(b.stack)-maxCalls, 0):])
	b.last = step
	return step
}

// cellsRead returns the cells that an event's line read, as far as that is known. A line that
// makes the array shorter moves its values, which is no reading of them.
func (b *builder) cellsRead(e runner.Event) (cells []int) {
	shortens := slices.ContainsFunc(e.Set, func(v runner.Var) bool {
		return v.Input && len(v.Entries()) != len(b.nums) && len(e.Reads) > 1
	})
	for _, index := range e.Reads {
		if cell := index + b.last.shift; cell < len(b.nums) && !b.last.hidden && !shortens {
			cells = append(cells, cell)
		}
	}
	return cells
}

// alignment compares the array as the code has it now with the one on the stage. If cells have
// been taken from its front, an index is off by their number. After any other change of its
// length it is not known which cell an index means.
func (b *builder) alignment() (shift int, hidden bool) {
	i := slices.IndexFunc(b.raw, func(v runner.Var) bool { return v.Input || v.Name == b.array })
	if i < 0 || b.raw[i].Kind != runner.List {
		return 0, false
	}
	now, n := b.raw[i], len(b.nums)
	length := len(now.Entries())
	if length >= n || length == 0 { // a long list comes without its entries
		return 0, length == 0
	}
	isEnd, isStart := listOf(b.nums[n-length:]).Items == now.Items, listOf(b.nums[:length]).Items == now.Items
	if isEnd && !isStart {
		return n - length, false
	}
	return 0, isEnd || !isStart
}

// jumpOf returns the jump by which an event's line has moved a position, if it has: to where a
// cell lands that the line read or stood on, or from its old cell to one in reach of that.
func (b *builder) jumpOf(e runner.Event, v runner.Var, cells []int) (arc picture.Arc, ok bool) {
	to, err := strconv.Atoi(v.Text)
	if err != nil || !v.Assigned || !slices.Contains(b.positions, v.Name) || b.last.hidden || b.last.shift > 0 {
		return arc, false
	}
	assigns := func(n *syntax.Node) bool { return n.Kind == syntax.Assign && n.Counter() == nil }
	counts := func(n *syntax.Node) bool { return n.Counter() != nil && n.Counter().Text == v.Name }
	if nodes := b.code.OnLine(e.Line); !slices.ContainsFunc(nodes, assigns) || slices.ContainsFunc(nodes, counts) {
		return arc, false
	}
	arc = picture.Arc{To: to, Tone: text.Current, Weight: picture.Strong}
	for _, cell := range cells {
		if to > cell && to == solver.Landing(cell, b.nums[cell]) {
			arc.From = cell
			return arc, true
		}
	}
	from, err := strconv.Atoi(b.value(v.Name))
	arc.From = from
	return arc, err == nil && slices.Contains(b.indices, v.Name) && from >= 0 && from < min(to, len(b.nums)) &&
		to-from <= b.nums[from]
}

// find returns the index of a variable, or -1.
func (b *builder) find(name string) int {
	return slices.IndexFunc(b.raw, func(v runner.Var) bool { return v.Name == name })
}

// value returns that of a variable, or "".
func (b *builder) value(name string) string {
	if i := b.find(name); i >= 0 {
		return b.raw[i].Text
	}
	return ""
}

// setVars applies an event's changes, and says what its line did to each variable.
func (b *builder) setVars(e runner.Event) (changes []Action) {
	for _, name := range e.Unset {
		if i := b.find(name); i >= 0 {
			b.raw, b.vars = slices.Delete(b.raw, i, i+1), slices.Delete(b.vars, i, i+1)
		}
	}
	for _, v := range e.Set {
		i := b.find(v.Name)
		if i < 0 {
			i, b.raw, b.vars = len(b.raw), append(b.raw, runner.Var{}), append(b.vars, trace.Var{})
		}
		if v.Input && !b.changed {
			b.raw[i], b.changed = listOf(b.nums), true
		}
		if v.Assigned {
			changes = append(changes, change(b.raw[i], v))
		}
		b.raw[i], b.vars[i] = v, variable(b.raw[i], v)
		if slices.Contains(b.rows, v.Name) && (v.Name != b.array || len(v.Entries()) == len(b.nums)) {
			b.vars[i].Entries = rowEntries(v, len(b.nums))
		}
	}
	return changes
}

// firstArgument returns that of a call such as "reach(3)", or -1.
func firstArgument(call runner.Event) int {
	_, args := call.Callee()
	if n, err := strconv.Atoi(args[0]); err == nil {
		return n
	}
	return -1
}
