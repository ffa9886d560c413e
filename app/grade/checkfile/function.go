package checkfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
	"github.com/jumpgame/jumpgame/app/problem"
)

// A Function is a function of the code that could be the solution.
type Function = judge.Function

// Functions returns every function that could be the solution, the likeliest first.
// It returns none for a language that has no check file, and for code that lacks a closing
// brace, which the compiler would blame on the checker.
func Functions(language *lang.Language, code string) (functions []Function) {
	if writers[language] == nil {
		return nil
	}
	s := parse(language, code)
	if s.unbalanced {
		return nil
	}
	for _, c := range s.candidates() {
		functions = append(functions, c.Function)
	}
	return functions
}

// A candidate is a function that takes the array, perhaps with its length, and returns an answer.
type candidate struct {
	Function
	*definition
	array, arity int // the place of the array among the arguments, and their number
	rank         int // of its name
	callers      int // among the other candidates
}

// candidates puts known names first, then functions that no other calls, and then later ones.
func (s *solution) candidates() (listed []*candidate) {
	var all []*candidate
	for _, d := range slices.Backward(s.definitions) {
		c, ok := s.candidate(d)
		if ok {
			all = append(all, c)
		}
	}
	for _, c := range all {
		isHelper := false
		for _, other := range all {
			if other.definition != c.definition && other.calls(c.Name) {
				c.callers++
				isHelper = isHelper || other.arity < c.arity
			}
		}
		if !isHelper {
			listed = append(listed, c)
		}
	}
	slices.SortStableFunc(listed, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), a.callers-b.callers)
	})
	return listed
}

func (s *solution) candidate(d *definition) (c *candidate, ok bool) {
	named, rank := problem.Named(d.name.Text)
	parameters := d.requiredParameters()
	c = &candidate{definition: d, arity: len(parameters), rank: rank}
	c.array = slices.IndexFunc(parameters, func(p pieces) bool { return isArray(p) || named != nil && isAlias(p) })
	if c.array < 0 || c.arity > 2 || c.arity == 2 && !isLength(parameters[1-c.array]) {
		return c, false
	}
	c.Function = Function{Name: d.name.Text, Owner: d.owner(), Line: d.name.Line}
	if c.Owner == "" && d.parent != nil {
		c.Owner = d.parent.name.Text
	}
	// C often answers yes or no with an int. "int canJump" does so too, unless it plainly counts.
	isBoolean := slices.Contains(booleanTypes, d.result)
	counts := !isBoolean && !d.returnsOnlyBooleans() && (named == nil || named.Counts || s.returnsACounter(d))
	c.Problem = named
	if named == nil || named.Counts != counts {
		first := slices.IndexFunc(problem.All, func(p *problem.Problem) bool { return p.Counts == counts })
		c.Problem = problem.All[first]
	}
	return c, isBoolean || slices.Contains(integerTypes, d.result)
}

// These are the types that a solution may return.
var (
	booleanTypes = []string{"bool", "boolean", "Boolean"}
	integerTypes = strings.Fields("int long short unsigned size_t ll auto Integer Long int64_t uint")
)

// isArray reports whether a parameter is a sequence of integers in one dimension.
func isArray(parameter pieces) bool {
	dimensions := parameter.count(token.OpenBracket, token.Times, token.Ellipsis)
	for _, p := range parameter {
		switch p.Text {
		case "vector", "span", "List", "ArrayList":
			dimensions++
		}
	}
	return dimensions == 1 && parameter.mentions("int", "long", "Integer")
}

// isAlias reports whether a parameter has a type, such as "vi", that may stand for an array.
func isAlias(parameter pieces) bool {
	return !parameter.mentions("int", "size_t", "char", "string", "String")
}

// isLength reports whether a parameter is named like a length, and not like a position.
func isLength(parameter pieces) bool {
	return !isArray(parameter) && slices.ContainsFunc(parameter, func(p *piece) bool {
		return p.Text != "size_t" && judge.IsLength(p.Text)
	})
}

// returnsOnlyBooleans reports whether a function returns nothing but 1, 0 and comparisons.
func (d *definition) returnsOnlyBooleans() bool {
	for i, p := range d.all {
		if p.Kind != token.Return {
			continue
		}
		rest := d.all[i+1:]
		end := slices.IndexFunc(rest, func(p *piece) bool { return p.Kind.Is(token.Semicolon, token.CloseBrace) })
		if end < 0 || !isCondition(rest[:end]) {
			return false
		}
	}
	return d.all.has(token.Return)
}

// returnsACounter reports whether a function returns a variable that it counts up, and does not index with.
func (s *solution) returnsACounter(d *definition) bool {
	returned, counted, indices := []string{}, map[string]bool{}, map[string]bool{}
	for _, n := range syntax.Parse(s.language, d.all.String()).Nodes {
		switch {
		case n.Before == token.Return && n.After.Is(token.Semicolon, token.CloseBrace):
			returned = append(returned, n.Text)
		case n.Op.Is(token.Increment, token.AddAssign) && n.Counter() != nil:
			counted[n.Counter().Text] = true
		case n.Subscript() != nil:
			indices[n.Subscript().Text] = true
		}
	}
	return slices.ContainsFunc(returned, func(name string) bool { return counted[name] && !indices[name] })
}

// isCondition reports whether the value of an expression can only be 1 or 0.
func isCondition(expression pieces) bool {
	if expression.at(0).Kind == token.OpenParen && expression.closing(0) == len(expression)-1 {
		return isCondition(expression[1:max(len(expression)-1, 1)])
	}
	outside := "" // the text outside all parentheses
	for i := 0; i < len(expression); i = expression.closing(i) + 1 {
		outside += expression[i].Text
	}
	_, branches, isChoice := strings.Cut(outside, "?")
	if isChoice {
		return branches == "1:0" || branches == "0:1"
	}
	// "this->n", "a << 1" and "static_cast<int>" compare nothing.
	outside = strings.NewReplacer("->", "", "<<", "", ">>", "", "<int>", "", "&&", "=", "||", "=").Replace(outside)
	return slices.Contains([]string{"0", "1", "true", "false"}, outside) || strings.ContainsAny(outside, "<>=!")
}

// arguments returns the arguments of a call, given the expressions for the array and its length.
func (c *candidate) arguments(array, length string) string {
	arguments := slices.Repeat([]string{length}, c.arity)
	arguments[c.array] = array
	return "(" + strings.Join(arguments, ", ") + ")"
}
