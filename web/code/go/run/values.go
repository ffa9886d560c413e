package run

import (
	"cmp"
	"container/list"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/goplus/reflectx"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

// The limits of the contract.
const (
	resultWidth  = 40
	textWidth    = 60
	operandWidth = 20
	itemWidth    = 12
	maxEntries   = 256
)

// showResult returns what a function has returned. A string has quotes, so that "true" is not taken for true.
func showResult(result reflect.Value) string {
	switch result.Kind() {
	case reflect.Invalid:
		return "nothing"
	case reflect.String:
		return cut(fmt.Sprintf("%q", result), resultWidth)
	}
	return show(result, resultWidth)
}

// show returns a value as fmt prints it, cut to a width. It looks at no more of a long list than fits,
// and shows a list.List as a slice, where fmt would print addresses.
func show(v reflect.Value, width int) string {
	entries, _ := entriesOf(v)
	switch {
	case !v.IsValid():
		return "<nil>"
	case v.Kind() == reflect.Map && v.Len() > maxEntries:
		return cut(fmt.Sprintf("map[… %d entries]", v.Len()), width)
	case entries == nil || v.Type().Implements(reflect.TypeFor[fmt.Stringer]()):
		return cut(fmt.Sprint(v), width)
	}
	var items []string
	room := width
	for entry := range entries {
		if room <= 0 {
			break
		}
		item := show(entry, room)
		items, room = append(items, item), room-len(item)-1
	}
	return cut("["+strings.Join(items, " ")+"]", width)
}

func cut(text string, width int) string {
	if characters := []rune(text[:min(len(text), 4*width+1)]); len(characters) > width {
		return string(characters[:width-1]) + "…"
	}
	return text
}

// entriesOf returns the entries of a slice, an array or a list.List, or of what a pointer
// to one leads to. For any other value they are nil.
func entriesOf(v reflect.Value) (entries iter.Seq[reflect.Value], length int) {
	switch v = reflect.Indirect(v); {
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		return func(yield func(reflect.Value) bool) {
			for i := 0; i < v.Len() && yield(v.Index(i)); {
				i++
			}
		}, v.Len()
	case v.IsValid() && v.Type() == reflect.TypeFor[list.List]() && v.CanInterface():
		linked, _ := reflect.TypeAssert[list.List](v)
		return func(yield func(reflect.Value) bool) {
			for e := linked.Front(); e != nil && yield(reflect.ValueOf(e.Value)); {
				e = e.Next()
			}
		}, linked.Len()
	}
	return nil, 0
}

// fieldsOf returns the fields of a struct by name. They can be looked into although they are not exported.
func fieldsOf(object reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for i := 0; i < object.NumField() && yield(object.Type().Field(i).Name, reflectx.FieldX(object, i)); {
			i++
		}
	}
}

// describe returns a variable with the entries that the stage can draw.
func describe(name string, v reflect.Value) runner.Var {
	described := runner.Var{Name: name, Text: show(v, textWidth)}
	entries, length := entriesOf(v)
	switch {
	case entries != nil:
		described.Kind = runner.List
		if length <= maxEntries {
			described.Items = items(slices.Collect(entries))
		}
	case v.Kind() == reflect.Map:
		describeMap(&described, v)
	}
	return described
}

func describeMap(described *runner.Var, v reflect.Value) {
	described.Kind = runner.Map
	if v.Type().Elem().Size() == 0 {
		described.Kind = runner.Set // as map[int]struct{} is
	}
	if v.Len() > maxEntries || !reflect.Zero(v.Type().Key()).CanInt() {
		return
	}
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.Int(), b.Int()) })
	var values []reflect.Value
	for _, key := range keys {
		described.Keys, values = append(described.Keys, int(key.Int())), append(values, v.MapIndex(key))
	}
	if described.Kind == runner.Map {
		described.Items = items(values)
	}
}

func items(values []reflect.Value) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = show(value, itemWidth)
	}
	return strings.Join(texts, "\t")
}
