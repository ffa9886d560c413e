package mend

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// The edits in this file mend the traps of one language. All others are spelt for any language.

func (p *proposer) editExpressionByLanguage(n *syntax.Node) {
	switch l := p.Language.Listed(); {
	case l == lang.Python && n.Calls(syntax.Range):
		p.editRange(n)
	case l == lang.Python && n.Calls(syntax.Pop) && len(n.Args) == 0:
		p.add(PopFront, p.after(tokenAt(n.OpAt), "0"))
		p.replace(PopFront, tokenAt(n.Base.Last), "popleft")
	case l == lang.Python && n.Calls(syntax.Max, syntax.Min) && len(n.Args) > 0 && !hasTwoArguments(n):
		p.addDefault(n)
	case l == lang.JavaScript && n.Calls(syntax.NewArray) && n.After != token.Dot:
		for _, value := range []string{l.False, "0", l.Infinity} {
			p.add(FillNewArray, p.after(n.Span, ".fill("+value+")"))
		}
	case l == lang.Go && n.Kind == syntax.Call && n.Word == "make" && len(n.Args) > 1:
		p.add(StartEmpty, p.before(n.Args[len(n.Args)-1].Span, "0, "))
	case l == lang.Go && n.Kind == syntax.Assign && p.Tokens[n.OpAt].Text == ":=":
		// In an inner block, "far := max(far, i)" hides the far that it was meant to set.
		if p.Mentions(syntax.Span{Last: n.First - 1}, n.Left.Text) && !p.StatementOf(n.Span).IsLoop() {
			p.replace(Undeclare, tokenAt(n.OpAt), "=")
		}
	}
}

func (p *proposer) editStatementByLanguage(s *syntax.Statement) {
	switch l := p.Language.Listed(); {
	case l == lang.Python && s.IsFunction() && s.Parent.IsFunction():
		p.shareVariables(s)
	case l == lang.JavaScript && s.IsFunction() && s.Value.Calls(syntax.ForEach):
		p.unwrapCallback(s)
	case l == lang.JavaScript && s.Kind == token.For:
		p.editScriptLoop(s.Loop)
	case l == lang.JavaScript && s.Kind == token.Const && !s.IsFunction():
		p.replace(AllowAssignment, tokenAt(s.First), "let")
	case l == lang.Java && p.makesTable(s):
		p.fillTable(s)
	case l == lang.Go && p.makesTable(s):
		p.fillSlice(s)
	case l == lang.Go && s.Kind == token.For && s.Loop.Over != nil:
		p.editRangeLoop(s.Loop)
	}
}

// editRange changes where a range of Python starts, and which way it goes.
func (p *proposer) editRange(call *syntax.Node) {
	if len(call.Args) == 1 {
		p.add(StartAtOne, p.before(call.Args[0].Span, "1, "))
	}
	if len(call.Args) < 3 {
		p.replace(Reverse, call.Span, "reversed("+call.Text+")")
		return
	}
	// "range(n - 1, -1, -1)" becomes "range(0, n)".
	from, _ := shifted(call.Args[1], 1)
	to, _ := shifted(call.Args[0], 1)
	p.replace(Reverse, call.Span, "range("+from+", "+to+")")
}

// addDefault gives Python's max or min a result for when there is nothing to choose from.
func (p *proposer) addDefault(call *syntax.Node) {
	inside := syntax.Span{First: call.Args[0].First, Last: call.Args[len(call.Args)-1].Last}
	values, empty := p.Source(inside), "0"
	if len(call.Args) > 1 {
		values = "(" + values + ")" // a generator needs its own parentheses beside another argument
	}
	if call.Calls(syntax.Min) {
		empty = p.Language.Infinity
	}
	p.replace(AddDefault, inside, values+", default="+empty)
}

// shareVariables lets an inner function of Python set a variable of the outer one.
func (p *proposer) shareVariables(s *syntax.Statement) {
	outer := syntax.Span{First: s.Parent.First, Last: s.First}
	for _, n := range p.Within(s.Span) {
		if n.Kind == syntax.Name && n.IsTarget() && p.Mentions(outer, n.Text) {
			p.insertFirst(ShareVariable, s, "nonlocal "+n.Text)
		}
	}
}

// editScriptLoop mends a loop of JavaScript whose index is shared by all calls, or is a string.
func (p *proposer) editScriptLoop(loop *syntax.Loop) {
	if loop.Start != nil && loop.Start.First == loop.Header.First {
		p.add(DeclareIndex, p.before(loop.Start.Span, "let "))
	}
	if i := loop.Var; loop.Over != nil {
		p.replace(CountInsteadOfIn, loop.Header, "let "+i+" = 0; "+i+" < "+p.length(loop.Over.Text)+"; "+i+"++")
	}
}

// unwrapCallback turns "list.forEach((value, i) => {...})", which a return does not leave, into a loop.
func (p *proposer) unwrapCallback(s *syntax.Statement) {
	call := s.Value
	var parameters []string
	for _, n := range p.Within(syntax.Span{First: call.OpAt, Last: s.Head.Last}) {
		if n.Kind == syntax.Name {
			parameters = append(parameters, n.Text)
		}
	}
	if len(parameters) == 0 || call.Base.Kind != syntax.Member || !p.Has(s.Span, token.Return) {
		return
	}
	list := call.Base.Base.Text
	head := "for (const " + parameters[0] + " of " + list + ") {"
	if len(parameters) > 1 {
		head = "for (const [" + parameters[1] + ", " + parameters[0] + "] of " + list + ".entries()) {"
	}
	edit := p.add(UnwrapCallback, p.over(s.Head, head), p.over(syntax.Span{First: call.Last, Last: s.Last}, ""))
	edit.Lines = []int{p.Line(s.Span)}
}

// fillTable follows a new array of Java, which is full of zeros, with other values.
func (p *proposer) fillTable(s *syntax.Statement) {
	// Code with imports of its own may lack that of Arrays.
	arrays := "Arrays"
	if p.Count(token.Import) > 0 && !strings.Contains(p.Text, arrays) {
		arrays = "java.util.Arrays"
	}
	for _, value := range []string{"-1", p.Language.Infinity} {
		p.insertAfter(SetFirstEntry, s, arrays+".fill("+s.Name+", "+value+")")
	}
}

// fillSlice follows a new slice of Go, which is full of zeros, with a loop that sets other values.
func (p *proposer) fillSlice(s *syntax.Statement) {
	newLine := "\n" + p.indent(s)
	for _, value := range []string{"-1", p.Language.Infinity} {
		body := p.indentUnit() + s.Name + "[i] = " + value
		p.insertAfter(SetFirstEntry, s, "for i := range "+s.Name+" {"+newLine+body+newLine+"}")
	}
}

// editRangeLoop changes what a range loop of Go gives, and where it ends.
func (p *proposer) editRangeLoop(loop *syntax.Loop) {
	first, over := tokenAt(loop.Header.First), loop.Over
	if loop.Counts {
		p.add(SwapIndexAndValue, p.before(first, "_, "))
		// A range reads its bound only once.
		p.replace(CountInsteadOfIn, loop.Header, loop.Var+" := 0; "+loop.Var+" < "+over.Text+"; "+loop.Var+"++")
	} else if loop.Var == "_" {
		p.replace(SwapIndexAndValue, syntax.Span{First: first.First, Last: first.First + 2}, loop.Vars[1])
	}
	if over.Text == p.array {
		p.add(ShiftBound, p.after(over.Span, "[:"+p.length(over.Text)+"-1]"))
	}
}
