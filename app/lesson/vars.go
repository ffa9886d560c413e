package lesson

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// vars are the variables of a Python listing, written as Python prints them.
type vars []trace.Var

func (v *vars) add(name, value string, tone text.Tone) {
	*v = append(*v, trace.Var{Name: name, Value: value, Tone: tone})
}

func (v *vars) number(name string, n int, tone text.Tone) { v.add(name, strconv.Itoa(n), tone) }

func (v *vars) sum(name string, s Sum, tone text.Tone) {
	v.add(name, strconv.FormatUint(uint64(s), 10), tone)
}

// list adds a list of n entries, of which the one at focus is sure to be shown.
func (v *vars) list(name string, n, focus int, entry func(k int) string, tone text.Tone) {
	list := trace.List(name, n, focus, entry)
	list.Tone = tone
	*v = append(*v, list)
}

// flags adds a list of n booleans.
func (v *vars) flags(name string, n, focus int, holds func(k int) bool, tone text.Tone) {
	v.list(name, n, focus, func(k int) string { return lang.Python.Bool(holds(k)) }, tone)
}

// dead adds the list that says which cells are known dead ends.
func (v *vars) dead(f Frame) {
	v.flags("dead", len(f.Nums), f.At, func(k int) bool { return f.MarkOn(k).Kind == solver.Dead }, text.Wall)
}

// in returns the variables as they are just after a row of a listing in any language.
func (v vars) in(code trace.Code, row int) (found []trace.Var) {
	if code.Language == lang.Python {
		return v
	}
	spelling := strings.NewReplacer(lang.Python.True, code.Language.True, lang.Python.False, code.Language.False)
	for _, variable := range v {
		if listing.InScope(code, row, variable.Name) {
			variable.Value = spelling.Replace(variable.Value)
			found = append(found, variable)
		}
	}
	return found
}
