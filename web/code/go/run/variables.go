package run

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
)

// A variable is what an event shows of one.
type variable struct {
	runner.Var
	pos         token.Pos // of its declaration
	isParameter bool
}

// describeAll describes variables. A receiver stands for its fields, and the array is left out until it has changed.
func (r *recorder) describeAll(declared []rewrite.Variable, values []reflect.Value) (visible []variable) {
	add := func(name string, of rewrite.Variable, value reflect.Value) {
		isInput := r.call.array.is(value)
		r.arrayChanged = r.arrayChanged || isInput && r.call.array.differsFrom(r.call.nums)
		if value.Kind() != reflect.Func && (!isInput || r.arrayChanged) {
			v := variable{describe(name, value), of.Pos, of.IsParameter}
			v.Input = isInput
			visible = append(visible, v)
		}
	}
	for i, v := range declared {
		value := values[i]
		if object := reflect.Indirect(value); v.IsReceiver && object.Kind() == reflect.Struct {
			for field, content := range fieldsOf(object) {
				add(v.Name+"."+field, v, content)
			}
		} else {
			add(v.Name, v, value)
		}
	}
	return visible
}

// changes compares the variables of an event with those that were shown, and with those of its call's latest event.
func changes(shown, visible, earlier []variable, mayAssign func(variable) bool) (set []runner.Var, unset []string) {
	for _, v := range visible {
		isSame := func(other variable) bool { return reflect.DeepEqual(v.Var, other.Var) }
		// An outer variable that an inner one has hidden comes back as it was.
		wasHidden := slices.ContainsFunc(earlier, func(other variable) bool {
			return other.Name == v.Name && other.pos > v.pos
		})
		if !slices.ContainsFunc(shown, isSame) {
			isAssigned := mayAssign(v) && !wasHidden && !slices.ContainsFunc(earlier, isSame)
			set = append(set, v.Var)
			set[len(set)-1].Assigned = isAssigned
		}
	}
	for _, v := range shown {
		if !slices.ContainsFunc(visible, func(other variable) bool { return other.Name == v.Name }) {
			unset = append(unset, v.Name)
		}
	}
	return set, unset
}
