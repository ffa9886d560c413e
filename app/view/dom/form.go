package dom

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Control disables e in the prerendered page, where it could do nothing.
func Control(e *Node) *Node {
	if app.IsServer {
		return e.Attr("disabled", "true")
	}
	return e
}

// Input returns an input element of a type, with its accessible name.
func Input(kind, label string) *Node {
	return Control(El("input", "")).Attr("type", kind).Label(label).Attr("autocomplete", "off")
}

// ValueOf returns the value of the form control that e came from.
func ValueOf(e app.Event) string { return e.Get("target").Get("value").String() }

// NumberOf is ValueOf for a control whose value is always a whole number.
func NumberOf(e app.Event) int {
	n, _ := strconv.Atoi(ValueOf(e))
	return n
}

// TakeValue returns the text of the field with this ID, and clears it.
func TakeValue(id string) string {
	field := ByID(id)
	defer field.Set("value", "")
	return field.Get("value").String()
}

// SelectText selects all the text of the field that e came from.
func SelectText(_ app.Context, e app.Event) { e.Get("target").Call("select") }

// Button returns a button without a handler.
func Button(class string, children ...*Node) *Node {
	return Control(El("button", class, children...).Attr("type", "button"))
}

// Progress returns a progress bar.
func Progress(done, total int) *Node {
	return El("progress", "").Number("max", total).Number("value", done)
}

// Select returns a select element, which go-app never rebuilds as it changes.
func Select(label string, names []string, chosen int, change app.EventHandler) *Node {
	return Control(El("select", "btn", Each(names, func(i int, name string) *Node {
		option := Words("option", "", name).Number("value", i)
		if app.IsServer && i != chosen {
			return option
		}
		return option.Is("selected", i == chosen)
	})...)).Label(label).On("change", change)
}
