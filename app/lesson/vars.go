package lesson

import (
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver"
)

// listLimit is the number of entries after which a list is cut short.
const listLimit = 8

// vars are the variables of a Python listing, written as Python prints them.
type vars []trace.Var

func (v *vars) add(name, value string, tone text.Tone) {
	*v = append(*v, trace.Var{Name: name, Value: value, Tone: tone})
}

func (v *vars) number(name string, n int, tone text.Tone) { v.add(name, strconv.Itoa(n), tone) }

func (v *vars) sum(name string, s Sum, tone text.Tone) {
	v.add(name, strconv.FormatUint(uint64(s), 10), tone)
}

// flags adds a list of n booleans.
func (v *vars) flags(name string, n int, holds func(k int) bool, tone text.Tone) {
	words := make([]string, min(n, listLimit))
	for k := range words {
		if words[k] = "False"; holds(k) {
			words[k] = "True"
		}
	}
	if n > listLimit {
		words = append(words, "…")
	}
	v.add(name, list(words), tone)
}

// dead adds the list that says which cells are known dead ends.
func (v *vars) dead(f Frame) {
	v.flags("dead", len(f.Nums), func(k int) bool { return f.MarkOn(k).Kind == solver.Dead }, text.Wall)
}

func list(words []string) string { return "[" + strings.Join(words, ", ") + "]" }
