package parse

import "strings"

// A list reads values from tokens.
type list struct {
	scanner
	nums   []int
	n      int
	dry    bool // whether the values are only counted
	nested bool // whether inner brackets are passed over

	// The evidence on separators of thousands.
	group  token // the first pair of values that looks like one number
	padded bool  // such a pair has a group like 000, which is no way to write a value
	tight  bool  // some comma between two digits cannot separate thousands
	loose  bool  // some values are separated by more than a comma

	dotted string // what precedes the point in the first value like 1.000
	whole  bool   // some value has no point

	applied string // code around the list that is not run
}

// readBare reads text[at:end] as one list without brackets.
func readBare(text string, at, end int) reading {
	return readList(text[:end], at, func(l *list) *fault { return l.values(0) })
}

// readList returns the values that fill reads from text[at:]. If 1,000 may be
// one number or two, it offers both readings.
func readList(text string, at int, fill func(*list) *fault) reading {
	var l list
	read := func(thousands bool) reading {
		l = list{scanner: scanner{text: text, at: at, thousands: thousands}, nums: []int{}}
		if f := fill(&l); f != nil {
			return reading{fault: f}
		}
		return l.reading()
	}
	apart, group := read(false), l.group
	if apart.fault != nil || group.end == 0 || !l.padded && (!l.loose || l.tight) {
		return apart
	}
	var m menu
	m.offer("One number", func() reading { return read(true) })
	m.offer("Two numbers", func() reading { return apart })
	return reading{fault: &fault{group.at, l.of(group) + " may be one number or two.", m.choices}}
}

// reading returns the stored values.
func (l *list) reading() reading {
	r := reading{Result: Result{Nums: l.nums}}
	if l.dotted != "" && l.whole {
		r = r.noted("Read " + l.dotted + ".000 as " + l.dotted + ". For thousands, leave out the point.")
	}
	if l.applied != "" {
		r = r.noted("Took the list as written: " + short(l.applied) + " is code, which is not run.")
	}
	return r
}

// add appends the value of c.
func (l *list) add(c cell) *fault {
	v, f := value(c.text)
	switch {
	case f != sound:
		return faultAt(c.at, f.explain(c.text, l.n))
	case l.n == MaxCells:
		return faultAt(nowhere, tooManyCells)
	}
	l.n++
	if !l.dry {
		l.nums = append(l.nums, v)
	}
	if lead, ok := strings.CutSuffix(c.text, ".000"); !ok {
		l.whole = true
	} else if l.dotted == "" && leadsGroups(lead) {
		l.dotted = lead
	}
	return nil
}

// weigh records what the gap between two values says about thousands.
func (l *list) weigh(a, b token) {
	gap := l.text[a.end:b.at]
	group := (gap == "," || gap == " ") && isGroup(l.text, a.end)
	if group && leadsGroups(l.of(a)) {
		padded := l.text[b.at] == '0'
		if padded && !l.padded || gap == "," && l.group.end == 0 {
			l.group = token{number, a.at, a.end + 4}
		}
		l.padded = l.padded || padded
	}
	if gap == "," {
		l.tight = l.tight || !group
	} else if gap != ",\n" {
		l.loose = true
	}
}

// plainRun reads all the values at once if they are a long plain list, and reports whether it did.
func (l *list) plainRun(closer byte) bool {
	const long = 1000 // bytes
	s, end := l.text[l.at:], len(l.text)
	if closer == ']' {
		end = l.at + strings.IndexByte(s, ']') + 1
		s = l.text[l.at-1 : end]
	}
	if len(s) < long || l.n > 0 || closer != ']' && (closer != 0 || strings.Contains(s, "[")) {
		return false
	}
	r, ok := plain(s)
	if ok {
		l.nums, l.n, l.at = r.Nums, len(r.Nums), end
	}
	return ok
}

// values reads values and separators up to the bracket closer or, if that is
// 0, to the end of the text.
func (l *list) values(closer byte) *fault {
	if l.plainRun(closer) {
		return nil
	}
	var last, missing token
	expected := true // no value has come since the start or the last separator
	semicolon, row, wide := nowhere, 0, false
	for {
		t := l.next()
		if t.kind == word && byteAt(l.text, t.end) == '(' && l.isCast(l.of(t)) {
			l.at++
			inner := l.next()
			if inner.kind == number && l.is(l.next(), ')') {
				t = inner
			} else {
				l.at = t.end
			}
		}
		switch {
		case t.kind == newline, l.is(t, '.') && closer == 0 && l.peek().kind == endOfText,
			l.nested && (t.kind == opening || t.kind == closing):
		case t.kind == separator:
			if expected && missing.end == 0 {
				missing = t
			}
			expected = true
			if l.is(t, ';') {
				semicolon, row = t.at, 0
			}
		case missing.end > 0 && t.kind != endOfText:
			return faultAt(missing.at, notNumber.explain("", l.n))
		case t.kind == endOfText && closer != 0:
			return faultAt(t.at, noClosing)
		case t.kind == endOfText, l.is(t, closer):
			if wide && semicolon != nowhere && semicolon < last.at {
				return faultAt(semicolon, severalRows)
			}
			return nil
		case t.kind == closing:
			return faultAt(t.at, l.of(t)+" has no opening bracket to match.")
		case t.kind == ellipsis:
			return faultAt(t.at, "Values were left out at index "+decimal(l.n)+". Paste the whole array.")
		default:
			// A symbol belongs to what it touches, as in 100% or 1/2.
			for t.end < len(l.text) && strings.IndexByte(", \n\t;|\\`\"'[({])}.", l.text[t.end]) < 0 &&
				!strings.HasPrefix(l.text[t.end:], "…") {
				t.end++
			}
			l.at = max(l.at, t.end)
			if f := l.add(cell{l.of(t), t.at}); f != nil {
				return f
			}
			row++
			if last.end > 0 {
				l.weigh(last, t)
			}
			last, expected, wide = t, false, wide || row > 1
		}
	}
}
