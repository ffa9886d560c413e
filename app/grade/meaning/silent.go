package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// The faults in this file throw nothing: the code goes on, and gives a wrong answer.

// silentFault finds an overflow, or a missing entry that JavaScript goes on to compute with.
func silentFault(r *run) *Finding {
	if r.bias == 0 && r.Fault == nil {
		return nil
	}
	for _, incident := range r.Incidents {
		f := &Finding{Line: incident.Line, Event: min(incident.Event, r.end())}
		// A memo that lacks an entry is usual, but "nums.lenght" is not.
		_, err := strconv.Atoi(incident.Values)
		isProperty := err != nil && strings.HasSuffix(incident.Expression, "."+incident.Values)
		switch {
		case incident.Kind == runner.Wrap:
			f.Flaw = Overflow(incident)
		case isProperty || r.spoils(f.Event):
			f.Flaw = BadIndex{incident, true}
		default:
			continue
		}
		return f
	}
	return nil
}

// spoils reports whether an event or the next makes a NaN, or the event returns undefined.
func (r *run) spoils(event int) bool {
	isNaN := func(v runner.Var) bool { return v.Assigned && strings.Contains(v.Text, "NaN") }
	for _, e := range r.Events[event:min(event+2, len(r.Events))] {
		if e.Text == "NaN" || slices.ContainsFunc(e.Set, isNaN) {
			return true
		}
	}
	return event == r.end() && r.Events[event].Kind == runner.Return && r.Value == "undefined"
}

// callbackReturn finds a return of an answer from within a forEach, which does nothing with it.
func (s *source) callbackReturn(r *run) *Finding {
	for i, m := range r.moments {
		_, isAnswer := r.problem.Read(m.Text)
		if r.bias != 0 && m.Kind == runner.CallbackReturn && isAnswer && m.Text != r.Value && s.isInForEach(m.Line) {
			return r.at(i, CallbackReturn{m.Text})
		}
	}
	return nil
}

// assignsInTest finds a test such as "if (goal = 0)".
func (s *source) assignsInTest(r *run) *Finding {
	for i, m := range r.moments {
		choice := s.headOn(m.Line, token.If)
		if r.bias == 0 || choice == nil || m.Kind != runner.Test || choice.Value == nil {
			continue
		}
		if n := choice.Value; n.Op == token.Assign && n.Right.Kind == syntax.Number && m.Condition == n.Text {
			return r.at(i, AssignsInTest{m.test()})
		}
	}
	return nil
}

// loopResets finds a line that moves the index of a loop such as "for i in range(n)", which takes no notice.
func (s *source) loopResets(r *run) *Finding {
	for i, m := range r.moments {
		loop := s.loopAround(m.Line)
		if r.bias == 0 || loop == nil || loop.Kind != token.For || s.Line(loop.Span) == m.Line {
			continue
		}
		name, head := loop.Loop.Var, s.Line(loop.Span)
		isMoved := m.assigns(name) && s.assignsOn(m.Line, name)
		if loop.Loop.Over == nil || !isMoved || !slices.Contains(s.indices, name) {
			continue
		}
		turn := slices.IndexFunc(r.moments[i:], func(later *moment) bool { return later.Line == head })
		if turn < 0 || r.moments[i+turn].Kind != "" || r.moments[i+turn].Depth != m.Depth {
			continue
		}
		set, _ := m.number(name)
		if next, ok := r.moments[i+turn].number(name); ok && next < set {
			return r.at(i, LoopResets{Term{name, strconv.Itoa(set)}, head, strconv.Itoa(next)})
		}
	}
	return nil
}
