package checkfile

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A definition is a function, a class or a namespace with its body.
type definition struct {
	name      *piece
	head, all pieces // head ends before the body
	parent    *definition

	// Only a function has these parts.
	parameters pieces // with their parentheses
	qualifier  pieces // "T::" in "bool T::f()"
	result     string // the last word or sign of the type that it returns
}

// readHead finds the parts of the head. It leaves the name nil for "int a[] = {", a destructor and an operator.
//
//	head = tokens ( "class" | "namespace" | "record" ) name tokens | prefix name parameters suffix
func (d *definition) readHead() {
	for i := 0; i < len(d.head); i++ {
		switch p, before := d.head[i], d.head.at(i-1); {
		case p.Kind == token.Assign || p.Text == "~" || p.Text == "operator":
			d.name = nil
			return
		case p.Kind == token.OpenParen:
			end := d.head.closing(i)
			// The parentheses of "@Timeout(1)" hold no parameters.
			if before.Kind == token.Name && d.head.at(i-2).Kind != token.At {
				d.name, d.parameters = before, d.head[i:end+1]
				d.readTypes(d.head[:i-1], d.head[end+1:])
				return
			}
			i = end
		case p.Text == "record" && d.head.at(i+1).IsWord():
			d.name = d.head[i+1]
			return
		case p.Kind.Is(token.Class, token.Namespace) && d.head.at(i+1).IsWord():
			d.name = d.head[i+1]
		}
	}
}

// readTypes finds the qualifier and the result, in what comes before a function's name and after its parameters.
func (d *definition) readTypes(prefix, suffix pieces) {
	if n := len(prefix) - 2; n >= 0 && prefix.last().Kind == token.Scope {
		prefix, d.qualifier = prefix[:n], prefix[n:]
	}
	d.result = prefix.last().Text
	// The result comes last in "auto f() -> int". A list or a pair is no answer.
	if suffix.has(token.Arrow) && !suffix.has(token.OpenBracket, token.Comma) {
		d.result = suffix.last().Text
	}
}

// owner returns the type that the head of a method names, or "".
func (d *definition) owner() string { return d.qualifier.at(0).Text }

// signature is the same for two definitions that cannot share a scope.
func (d *definition) signature() string {
	signature := d.owner() + "." + d.name.Text
	// "const std::vector<int>& a" clashes with "vector<int> nums", so only the types' own words count.
	for i, p := range d.parameters {
		isName := p.IsWord() && d.parameters.at(i+1).Kind.Is(token.Comma, token.CloseParen, token.OpenBracket) &&
			!d.parameters.at(i-1).Kind.Is(token.OpenParen, token.Comma, token.Less, token.Const)
		if !isName && !p.Kind.Is(token.Const, token.Bitwise, token.And, token.Scope) && p.Text != "std" {
			signature += " " + p.Text
		}
	}
	return signature
}

// scope returns the names around d, from the outside in, each with a separator after it.
func (d *definition) scope(separator string) string {
	if d.parent == nil {
		return ""
	}
	return d.parent.scope(separator) + d.parent.name.Text + separator
}

// isDriver reports whether a function is a main or a unit test, which often needs more than was pasted.
func (d *definition) isDriver() bool {
	return slices.Contains([]string{"main", "TEST", "TEST_F", "TEST_CASE"}, d.name.Text) ||
		d.head.has(token.At) && d.head.mentions("Test")
}

// requiredParameters returns the parameters that have no default value.
func (d *definition) requiredParameters() (required []pieces) {
	start := 1
	for i, p := range d.parameters {
		if p.Kind.Is(token.Comma, token.CloseParen) {
			if parameter := d.parameters[start:i]; len(parameter) > 0 && !parameter.has(token.Assign) {
				required = append(required, parameter)
			}
			start = i + 1
		}
	}
	return required
}

// calls reports whether the body of a function has a call of this name.
func (d *definition) calls(name string) bool {
	for i := len(d.head); i < len(d.all); i++ {
		if d.all[i].Text == name && d.all.at(i+1).Kind == token.OpenParen {
			return true
		}
	}
	return false
}
