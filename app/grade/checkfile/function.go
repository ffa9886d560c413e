package checkfile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/judge"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/trace"
)

// A Function is a function of the code that could be the solution.
type Function = judge.Function

// Functions returns every function that could be the solution, the likeliest first.
// It returns none for a language that has no check file, and for code that lacks a closing
// brace, which the compiler would blame on the checker.
func Functions(language trace.Language, code string) (functions []Function) {
	ts := scan(language, code)
	if ts.count("{") > ts.count("}") {
		return nil
	}
	for _, c := range parse(language, code).candidates() {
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
func (s *solution) candidates() (listed []candidate) {
	var all []candidate
	for _, d := range slices.Backward(s.definitions) {
		c, ok := s.candidate(d)
		if ok && formats[s.language].write != nil {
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
	slices.SortStableFunc(listed, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), a.callers-b.callers)
	})
	return listed
}

func (s *solution) candidate(d *definition) (c candidate, ok bool) {
	named, rank := problem.Named(d.name.text)
	if named == nil {
		rank = math.MaxInt
	}
	parameters := d.requiredParameters()
	c = candidate{definition: d, arity: len(parameters), rank: rank}
	c.array = slices.IndexFunc(parameters, func(p tokens) bool { return isArray(p) || named != nil && isAlias(p) })
	if c.array < 0 || c.arity > 2 || c.arity == 2 && !isLength(parameters[1-c.array]) {
		return c, false
	}
	c.Function = Function{Name: d.name.text, Owner: d.qualifier(), Line: d.name.line, Problem: problem.Fewest}
	if c.Owner == "" && d.parent != nil {
		c.Owner = d.parent.name.text
	}
	result := d.resultType()
	isBoolean := syntax.Among(result, "bool boolean Boolean")
	if isBoolean || s.returnsOnlyBooleans(d) || named == problem.Reach && !returnsACounter(d) {
		c.Problem = problem.Reach
	}
	const integers = "int long short unsigned size_t ll auto Integer Long int32 int64 int64_t uint"
	return c, isBoolean || syntax.Among(result, integers)
}

// isArray reports whether a parameter is a sequence of integers in one dimension.
func isArray(parameter tokens) bool {
	dimensions := parameter.count("[ * vector span List ArrayList") + strings.Count(parameter.String(), "...")
	return dimensions == 1 && parameter.count("int long Integer") > 0
}

// isAlias reports whether a parameter has a type, such as "vi", that may stand for an array.
func isAlias(parameter tokens) bool { return parameter.count("int size_t char string String") == 0 }

// isLength reports whether a parameter is named like a length, and not like a position.
func isLength(parameter tokens) bool {
	return !isArray(parameter) && slices.ContainsFunc(parameter, func(t *token) bool {
		return t.text != "size_t" && judge.IsLength(t.text)
	})
}

// returnsOnlyBooleans reports whether a function returns nothing but 1, 0 and comparisons.
func (s *solution) returnsOnlyBooleans(d *definition) bool {
	for i, t := range d.all {
		if t.text != "return" {
			continue
		}
		rest := d.all[i+1:]
		end := slices.IndexFunc(rest, func(t *token) bool {
			return syntax.Among(t.text, "; }") || s.language == trace.Go && t.startsLine()
		})
		if end < 0 || !isCondition(rest[:end]) {
			return false
		}
	}
	return d.all.has("return")
}

// returnsACounter reports whether a function returns a variable that it counts up, and does not index with.
func returnsACounter(d *definition) bool {
	body := " "
	for _, t := range d.all {
		body += t.text + " "
	}
	body = strings.NewReplacer("+ +", "++", "+ =", "+=").Replace(body)
	has := func(parts ...string) bool { return strings.Contains(body, " "+strings.Join(parts, " ")+" ") }
	return slices.ContainsFunc(d.all, func(t *token) bool {
		name := t.text
		isReturned := has("return", name, ";") || has("return", name, "}")
		return isReturned && (has(name, "++") || has("++", name) || has(name, "+=", "1")) && !has("[", name, "]")
	})
}

// isCondition reports whether the value of an expression can only be 1 or 0.
func isCondition(expression tokens) bool {
	if expression.at(0) == "(" && expression.closing(0) == len(expression)-1 {
		return isCondition(expression[1:max(len(expression)-1, 1)])
	}
	outside := "" // of all parentheses
	for i := 0; i < len(expression); i = expression.closing(i) + 1 {
		outside += expression.at(i)
	}
	_, branches, isChoice := strings.Cut(outside, "?")
	if isChoice {
		return syntax.Among(branches, "1:0 0:1")
	}
	outside = strings.NewReplacer("->", "", "<<", "", ">>", "", "<int>", "", "&&", "=", "||", "=").Replace(outside)
	return syntax.Among(outside, "0 1 true false") || strings.ContainsAny(outside, "<>=!")
}

// arguments returns the arguments of a call, given the expressions for the array and its length.
func (c candidate) arguments(array, length string) string {
	arguments := slices.Repeat([]string{length}, c.arity)
	arguments[c.array] = array
	return "(" + strings.Join(arguments, ", ") + ")"
}
