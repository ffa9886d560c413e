package parse

import "slices"

// A Choice is one way to read an ambiguous text.
type Choice struct {
	Label  string // where the array comes from, and how it begins
	Result Result
}

const (
	maxChoices     = 12
	maxChoiceCells = 4 * MaxCells // in all the choices of one error
)

// A reading is the outcome of one way to read a text: a result or a fault.
type reading struct {
	Result
	fault *fault
}

//go:noinline
func failure(at int, cause string) reading {
	return reading{fault: faultAt(at, cause)}
}

// note adds a sentence to the result, or to each of the choices.
//
//go:noinline
func (r *reading) note(sentence string) {
	if r.fault == nil {
		r.Result.note(sentence)
		return
	}
	for i := range r.fault.choices {
		r.fault.choices[i].Result.note(sentence)
	}
}

//go:noinline
func (r *Result) note(sentence string) { r.Notes = append(r.Notes, sentence) }

// A menu collects rival readings, up to the limits on choices.
type menu struct {
	choices []Choice
	cells   int
	broken  *fault // of the first reading that failed
	partial bool   // whether a reading was left out for lack of room
}

// open reports whether there is room for another reading. If not, the menu is partial.
//
//go:noinline
func (m *menu) open() bool {
	full := len(m.choices) == maxChoices || m.cells > maxChoiceCells-MaxCells
	m.partial = m.partial || full
	return !full
}

// offer adds a reading under a name, unless an earlier one gave the same array.
func (m *menu) offer(name string, r reading) {
	const preview = 6
	if r.fault != nil {
		if m.broken == nil {
			m.broken = r.fault
		}
		return
	}
	for i := range m.choices {
		if slices.Equal(m.choices[i].Result.Nums, r.Nums) {
			return
		}
	}
	label := Format(r.Nums[:min(len(r.Nums), preview)])
	if len(r.Nums) > preview {
		label = label[:len(label)-1] + ", …], " + count(len(r.Nums), "cell")
	}
	m.cells += len(r.Nums)
	m.choices = append(m.choices, Choice{name + ": " + label, r.Result})
}

// settle returns the only reading, or else a fault that offers the choices:
// that of a broken rival, or one with the given place and cause.
func (m *menu) settle(at int, cause string) reading {
	switch {
	case m.broken != nil && len(m.choices) == 0:
		return reading{fault: m.broken}
	case m.broken != nil:
		at, cause = m.broken.at, m.broken.cause
	case len(m.choices) == 1 && !m.partial:
		return reading{Result: m.choices[0].Result}
	case m.partial:
		cause += " Only the first are offered."
	}
	f := faultAt(at, cause)
	f.choices = m.choices
	return reading{fault: f}
}
