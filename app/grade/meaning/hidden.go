package meaning

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// hiddenVariable finds a line such as "far := max(far, i+x)", whose new value is lost at the end of its block.
func (s *source) hiddenVariable(r *run) *Finding {
	if r.bias == 0 && r.Fault == nil {
		return nil
	}
	for i := 1; i < len(r.moments); i++ {
		m := r.moments[i]
		for _, inner := range m.Set {
			outer := r.moments[i-1].variable(inner.Name)
			if inner.Assigned && outer.Name != "" && s.redeclares(m.Line, inner.Name) && s.staysAt(r, outer, i) {
				return r.at(i, HiddenVariable{Term{inner.Name, inner.Text}, outer.Text})
			}
		}
	}
	return nil
}

// redeclares reports whether a line declares a variable from an earlier one of the same name.
func (s *source) redeclares(line int, name string) bool {
	statement := s.statementOn(line)
	if statement == nil || len(statement.Body) > 0 {
		return false
	}
	at := slices.IndexFunc(s.Tokens[statement.First:statement.Last], func(t token.Token) bool { return t.Text == ":=" })
	return at > 0 && s.Mentions(syntax.Span{First: statement.First, Last: statement.First + at}, name) &&
		s.Mentions(syntax.Span{First: statement.First + at, Last: statement.Last}, name)
}

// staysAt reports whether a variable that an event hides has been set only once, by a statement, and comes back after
// that event. A parameter or the variable of a loop is often hidden on purpose, as in "at := at + step".
func (s *source) staysAt(r *run, outer runner.Var, event int) bool {
	hiding, sets, comesBack := r.moments[event], 0, false
	for i, m := range r.moments {
		if m.Line != hiding.Line && m.assigns(outer.Name) {
			sets++
			if i > event || s.loopOn(m.Line) != nil {
				return false
			}
		}
		comesBack = comesBack || i > event && m.Depth == hiding.Depth && m.variable(outer.Name).Text == outer.Text
	}
	return sets == 1 && comesBack
}
