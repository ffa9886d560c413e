package meaning

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// FaultOf returns the values behind a verdict whose trace has not returned, or nil.
func FaultOf(s *judge.Subject, cause judge.Cause, t runner.CallTrace) *Finding {
	if len(t.Events) == 0 || t.Fault == nil {
		return nil
	}
	code, r := newSource(syntax.Parse(s.Language, s.Code), s.ArrayName()), newRun(t, s.Problem)
	fault, failed := cause.(judge.CodeFault)
	_, neverReturns := cause.(judge.NeverReturns)
	_, isWrong := cause.(judge.WrongAnswer)
	switch {
	case isWrong: // the run is too long to record whole
		return silentFault(r)
	case failed && fault.Kind == runner.Exception && t.Fault.Kind == runner.Exception:
		return code.exception(r, s.UnknownName(*t.Fault))
	case failed && fault.Kind == runner.Overflow:
		return code.endlessCalls(r, fault.Line)
	case neverReturns, failed && fault.Kind == runner.Memory && t.Fault.Kind == runner.OverLimit:
		return cmp.Or(silentFault(r), code.hiddenVariable(r), code.endlessLoop(r))
	}
	return nil
}

// exception returns the finding for a run that ends with one. The name is the one that it says is unknown, or "".
func (s *source) exception(r *run, name string) *Finding {
	f := &Finding{Line: cmp.Or(r.Fault.Line, r.moments[r.end()].Line), Event: len(r.Events)}
	message := r.Fault.Message
	terms := s.termsOn(r, f.Line)
	aboutNull := slices.ContainsFunc([]string{"NoneType", "NullPointer", "null", "undefined"},
		func(word string) bool { return strings.Contains(message, word) })
	returned := s.nullResult(r, f.Line)
	incident := slices.IndexFunc(r.Incidents, func(i runner.Incident) bool {
		return i.Kind == runner.BadIndex && i.Event == f.Event && i.Line == f.Line
	})
	switch null := slices.IndexFunc(terms, s.isNull); {
	case name != "":
		f.Flaw = UnknownName{name}
	case incident >= 0 && (aboutNull || strings.Contains(strings.ToLower(message), "index")):
		f.Flaw = BadIndex{r.Incidents[incident], aboutNull}
	case aboutNull && returned != nil:
		f.Flaw = NullValue{returned.Term, r.moments[returned.to].Kind == runner.FallOff}
	case aboutNull && null >= 0:
		f.Flaw = NullValue{Term: terms[null]}
	default:
		f.Flaw = Exception{message, terms}
	}
	return f
}

// nullResult returns a call that the failing line of a run has made, and that has given null; or nil.
func (s *source) nullResult(r *run, line int) *call {
	for _, c := range slices.Backward(r.calls) {
		if c.caller == nil || c.caller.to > 0 || !s.isNull(c.Term) {
			continue
		}
		// The caller has had no event since, so it is still on the same line.
		callerDepth := r.moments[c.caller.from].Depth
		isLatest := r.lastEvent(r.end(), func(m *moment) bool { return m.Depth <= callerDepth }) < c.from
		isMade := slices.ContainsFunc(s.nodes[line], func(n *syntax.Node) bool { return n.Word == c.function })
		if isLatest && isMade {
			return c
		}
	}
	return nil
}

func (s *source) isNull(t Term) bool { return t.Value == s.Language.Null || t.Value == "undefined" }

// termsOn returns the variables and the entries that a failing line uses, with their values just before it.
// It has none for a line that changes them as it goes, such as the head of a loop.
func (s *source) termsOn(r *run, line int) (terms []Term) {
	m := r.moments[r.end()]
	if m.Kind == runner.Return || m.Kind == runner.FallOff || s.loopOn(line) != nil {
		return nil
	}
	// The j of "min(best[j] for j in landings)" may have a value from an earlier loop.
	var own []string
	for _, n := range s.nodes[line] {
		isBound := n.Before.Is(token.For, token.Lambda) || n.After.Is(token.Arrow, token.In)
		if isBound || n.Op.Is(token.Increment, token.Decrement) {
			own = append(own, s.namesIn(n)...)
		}
	}
	for _, n := range s.nodes[line] {
		term := Term{n.Text, s.valueOf(r, n)}
		usesOwn := slices.ContainsFunc(s.namesIn(n), func(name string) bool { return slices.Contains(own, name) })
		if term.Value != "" && !n.IsTarget() && !usesOwn && !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	return terms
}

// valueOf returns the value of a variable or an entry at the end of a run, or "".
func (s *source) valueOf(r *run, n *syntax.Node) string {
	m := r.moments[r.end()]
	isIndexed := n.Parent.Is(syntax.Index) && n.Parent.Base == n
	if n.Kind == syntax.Name && !isIndexed {
		return m.variable(n.Text).Text
	}
	index, ok := m.evaluate(n.Subscript())
	switch {
	case !ok || strings.Contains(n.Text, ":"):
		return ""
	case n.Base.Text == s.array && !r.modified && m.variable(s.array).Name == "" && r.has(index):
		return strconv.Itoa(r.Nums[index])
	}
	return m.variable(n.Base.Text).Entries()[index]
}
