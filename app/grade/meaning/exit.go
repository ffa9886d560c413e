package meaning

import (
	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// decider returns the event that has decided a return or a break: the test of the if statement around it,
// or the end of the loop before it. For a return of a computed value, as in "return far >= last", it is the return.
func (s *source) decider(r *run, event int) int {
	exit := r.moments[event]
	returns := s.headOn(exit.Line, token.Return)
	if returns != nil && (returns.Value.Compares() || returns.Value.Adds()) {
		return event
	}
	// This passes over a line such as "memo[i] = False", between the end of a loop and the return.
	before := r.lastEvent(event-1, func(m *moment) bool {
		return m.Kind != "" || m.Depth != exit.Depth || s.loopOn(m.Line) != nil
	})
	if before < 0 || r.moments[before].Depth != exit.Depth {
		return event
	}
	m := r.moments[before]
	choice := s.headOn(m.Line, token.If, token.Elif, token.Else)
	breaks := choice != nil && m.Text == "true" && s.Has(choice.Span, token.Break)
	guard := s.guardOf(exit.Line)
	if s.endsLoop(m) || m.Kind == runner.Test && (breaks || guard == m.Line || s.headOn(guard, token.Else) != nil) {
		return before
	}
	return event
}

// origin returns the event at which the variable that a return gives back got its value,
// if that is not before another event; or else the return itself.
func (s *source) origin(r *run, event, since int) int {
	returns := s.headOn(r.moments[event].Line, token.Return)
	if returns == nil || !returns.Value.Is(syntax.Name) {
		return event
	}
	name := returns.Value.Text
	set := r.lastEvent(event, func(m *moment) bool { return m.assigns(name) && s.assignsOn(m.Line, name) })
	if set < since {
		return event
	}
	return set
}

// endsLoop reports whether a loop has no more turns at a moment.
func (s *source) endsLoop(m *moment) bool {
	return m.Kind == runner.LoopEnd || m.Kind == runner.Test && m.Text == "false" && s.loopOn(m.Line) != nil
}
