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

func failure(at int, cause string) reading { return reading{fault: faultAt(at, cause)} }

// noted adds sentences to the result, or to each of the choices.
func (r reading) noted(sentences ...string) reading {
	r.Notes = append(r.Notes, sentences...)
	for i := 0; r.fault != nil && i < len(r.fault.choices); i++ {
		notes := &r.fault.choices[i].Result.Notes
		*notes = append(*notes, sentences...)
	}
	return r
}

// A menu collects rival readings, up to the limits on choices.
type menu struct {
	choices []Choice
	cells   int
	broken  *fault // of the first reading that failed
	partial bool   // whether a reading was left out for lack of room
}

// room reports whether another choice fits. If not, the menu is partial.
func (m *menu) room() bool {
	full := len(m.choices) == maxChoices || m.cells > maxChoiceCells-MaxCells
	m.partial = m.partial || full
	return !full
}

// offer adds a reading under a name, or else the choices that it leaves open.
func (m *menu) offer(name string, read func() reading) {
	const preview = 6
	if !m.room() {
		return
	}
	r := read()
	if r.fault != nil {
		if m.broken == nil {
			m.broken = r.fault
		}
		for _, c := range r.fault.choices {
			m.add(c)
		}
		return
	}
	label := Format(r.Nums[:min(len(r.Nums), preview)])
	if len(r.Nums) > preview {
		label = label[:len(label)-1] + ", …], " + count(len(r.Nums), "cell")
	}
	m.add(Choice{name + ": " + label, r.Result})
}

// add appends c, unless an earlier choice is the same array.
func (m *menu) add(c Choice) {
	same := func(old Choice) bool { return slices.Equal(old.Result.Nums, c.Result.Nums) }
	if !slices.ContainsFunc(m.choices, same) && m.room() {
		m.choices, m.cells = append(m.choices, c), m.cells+len(c.Result.Nums)
	}
}

// settle returns the only reading, or else a fault that offers the choices:
// that of a broken rival, or one with the given place and cause.
func (m *menu) settle(at int, cause string) reading {
	switch {
	case m.broken != nil:
		at, cause = m.broken.at, m.broken.cause
	case len(m.choices) == 1 && !m.partial:
		return reading{Result: m.choices[0].Result}
	case m.partial:
		cause += " Only the first are offered."
	}
	return reading{fault: &fault{at, cause, m.choices}}
}
