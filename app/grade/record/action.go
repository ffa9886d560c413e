package record

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// An Action is one thing that a line did.
type Action struct {
	Kind        ActionKind
	Name, Value string // the variable or its entry, and what it now holds
	Cell        int    // the cell that was read, or the index that was added to a set
}

// An ActionKind is a kind of action.
type ActionKind uint8

// The kinds of action. Those from Kept on are told only of a line that did nothing else.
const (
	Set ActionKind = iota
	Added
	Appended
	Kept // an assignment left a variable as it was
	Broke
	LeftSwitch // by a break, which does not leave the loop around that
	Continued
	Read
)

// change says what became of a variable, or of one entry if only that has changed.
func change(was, now runner.Var) Action {
	if now.Kind != "" && now.Kind == was.Kind {
		before, after := was.Entries(), now.Entries()
		grew := len(after) - len(before)
		maps.DeleteFunc(after, func(key int, item string) bool { return before[key] == item })
		for key, item := range after {
			switch {
			case len(after) > 1 || grew < 0:
			case now.Kind == runner.Set:
				return Action{Kind: Added, Name: now.Name, Cell: key}
			case now.Kind == runner.List && grew > 0:
				return Action{Kind: Appended, Name: now.Name, Value: item}
			default:
				return Action{Kind: Set, Name: now.Name + "[" + strconv.Itoa(key) + "]", Value: item}
			}
		}
	}
	return Action{Kind: Set, Name: now.Name, Value: now.Text}
}

// withoutChange says what a line did that changed no variable, if it did anything that can be told.
func (b *builder) withoutChange(line int, cells []int) []Action {
	has := map[token.Kind]bool{}
	for _, t := range b.code.Tokens {
		if t.Line == line {
			has[t.Kind] = true
		}
	}
	var targets []*syntax.Node
	for _, n := range b.code.OnLine(line) {
		if n.Kind == syntax.Assign {
			targets = append(targets, n.Left)
		}
	}
	switch {
	case has[token.For] || has[token.While]: // the line may have several parts, and it is not known which has run
	case len(targets) == 0 && has[token.Break]:
		return []Action{{Kind: b.breakOn(line)}}
	case len(targets) == 0 && has[token.Continue]:
		return []Action{{Kind: Continued}}
	case len(targets) == 1:
		name := targets[0].Text
		if targets[0].Kind == syntax.Index {
			name = targets[0].Base.Text
		}
		if value := b.value(name); value != "" && !strings.Contains(value, "…") {
			return []Action{{Kind: Kept, Name: name, Value: value}}
		}
	}
	if len(cells) > 0 && !b.changed {
		return []Action{{Kind: Read, Cell: cells[0]}}
	}
	return nil
}

// breakOn returns what the break on a line does.
func (b *builder) breakOn(line int) ActionKind {
	at := slices.IndexFunc(b.code.Tokens, func(t token.Token) bool { return t.Line == line && t.Kind == token.Break })
	hasLabel := b.code.KindAt(at+1) == token.Name && !b.code.Tokens[at+1].StartsLine
	for s := b.code.StatementOf(syntax.Span{First: at, Last: at}); s != nil && !s.IsLoop() && !hasLabel; s = s.Parent {
		if s.Kind == token.Switch {
			return LeftSwitch
		}
	}
	return Broke
}
