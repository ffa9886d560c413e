package parse

import (
	"strings"
)

// A list reads values from tokens. It always counts them, and stores them
// only if nums is not nil, so a text is measured before memory is spent.
type list struct {
	scanner
	nums   []int
	n      int
	peak   int  // the most that n has been; * 0 lowers n
	nested bool // whether inner brackets are passed over

	// The evidence on separators of thousands.
	decided bool  // the reading is fixed, whatever the evidence
	group   token // the first pair of values that looks like one number
	padded  bool  // such a pair has a group like 000, which is no way to write a value
	tight   bool  // some comma between two digits cannot separate thousands
	loose   bool  // some values are separated by more than a comma

	dotted token // the first value like 1.000
	whole  bool  // some value has no point

	applied string // code around the list that is not run
}

// readList measures and then stores the values that fill reads from text[at:].
// If 1,000 may be one number or two, it offers both readings.
func readList(text string, at int, e *effort, fill func(*list) *fault) reading {
	s := scanner{text: text, at: at, effort: e}
	l := &list{scanner: s}
	r := l.read(fill)
	if r.fault != nil || !l.ambiguous() {
		return r
	}
	var m menu
	for i, name := range [...]string{"One number", "Two numbers"} {
		s.thousands = i == 0
		m.offer(name, (&list{scanner: s, decided: true}).read(fill))
	}
	f := faultAt(l.group.at, l.of(l.group)+" may be one number or two.")
	f.choices = m.choices
	return reading{fault: f}
}

// read runs fill to measure and then, unless that fails or is ambiguous, to store.
func (l *list) read(fill func(*list) *fault) reading {
	again := *l
	if f := fill(l); f != nil || l.ambiguous() {
		return reading{fault: f}
	}
	again.nums = make([]int, 0, max(l.n, l.peak))
	fill(&again)
	return again.reading()
}

func (l *list) ambiguous() bool {
	return !l.decided && l.group.end > 0 && (l.padded || l.loose && !l.tight)
}

// reading returns the stored values.
func (l *list) reading() reading {
	r := reading{Result: Result{Nums: l.nums}}
	if s := l.of(l.dotted); s != "" && l.whole {
		r.note("Read " + s + " as " + s[:len(s)-4] + ". For thousands, leave out the point.")
	}
	if l.applied != "" {
		r.note("Took the list as written: " + short(l.applied) + " is code, which is not run.")
	}
	return r
}

// add appends the value that t spells as s.
func (l *list) add(t token, s string) *fault {
	l.effort.spend(tokenEffort, 0)
	v, f := value(s)
	switch {
	case f != sound:
		return faultAt(t.at, f.explain(l.of(t), l.n))
	case l.n == MaxCells:
		return faultAt(nowhere, tooManyCells)
	}
	if l.n++; l.nums == nil {
		return nil
	}
	l.nums = append(l.nums, v)
	if lead, ok := strings.CutSuffix(l.of(t), ".000"); !ok {
		l.whole = true
	} else if l.dotted.end == 0 && leadsGroups(lead) {
		l.dotted = t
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

// values reads values and separators up to the bracket closer or, if that is
// 0, to the end of the text.
func (l *list) values(closer byte) *fault {
	var last, missing token
	expected := true // no value has come since the start or the last separator
	semicolon, row, wide := nowhere, 0, false
	for {
		t := l.next()
		if t.kind == word && byteAt(l.text, t.end) == '(' && l.isCast(l.of(t)) {
			l.at++
			if inner := l.next(); inner.kind == number && l.is(l.next(), ')') {
				t = inner
			} else {
				l.at = t.end
			}
		}
		switch {
		case t.kind == newline, l.nested && (t.kind == opening || t.kind == closing):
		case t.kind == separator:
			if expected && missing.end == 0 {
				missing = t
			}
			if expected = true; l.is(t, ';') {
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
			for classes[byteAt(l.text, t.end)]&(delimiter|passed|bracket) == 0 && strings.IndexByte("\x00])}.", byteAt(l.text, t.end)) < 0 && !strings.HasPrefix(l.text[t.end:], "…") {
				t.end++
			}
			l.at = max(l.at, t.end)
			if f := l.add(t, l.of(t)); f != nil {
				return f
			}
			row++
			if last.end > 0 {
				l.weigh(last, t)
				// More values after the same gap add no evidence, so they are read at speed.
				if gap := l.text[last.end:t.at]; isPlainGap(gap) && !l.thousands && (gap != "," || l.tight) {
					t = l.more(t, gap)
				}
			}
			last, expected, wide = t, false, wide || row > 1
		}
	}
}

// more appends the plain values that follow t, each after the gap, and returns the last token.
func (l *list) more(t token, gap string) token {
	var room []int
	if l.nums != nil {
		room = l.nums[l.n:cap(l.nums)]
	}
	n, end := run(l.text, t.end, gap, room, MaxCells-l.n)
	l.effort.spend(tokenEffort, end-t.end)
	if n == 0 {
		return t
	}
	if l.n, l.at, l.whole = l.n+n, end, true; l.nums != nil {
		l.nums = l.nums[:l.n]
	}
	t = token{number, end, end}
	for isDigit(l.text[t.at-1]) {
		t.at--
	}
	return t
}

// bare reads values to the end of the text.
func (l *list) bare() *fault { return l.values(0) }

// sum reads lists in brackets that are joined by + and repeated by *.
func (l *list) sum() *fault {
	for start := l.at; ; {
		l.effort.spend(bracketEffort, 0)
		times, first := 1, l.n
		if l.peek().kind != opening {
			t := l.next()
			n, f := value(l.of(t))
			if f != sound || !l.is(l.next(), '*') || l.peek().kind != opening {
				return notRun(t.at, l.of(t))
			}
			times = min(n, MaxCells+1)
		}
		open := l.next()
		ahead := l.scanner
		if v, semicolon := ahead.next(), ahead.next(); byteAt(l.text, open.at-1) == '!' && l.is(semicolon, ';') {
			// Rust: vec![value; count]
			l.scanner = ahead
			n, f := l.factor(']')
			if f == nil {
				f = l.add(v, l.of(v))
			}
			if times = product(times, n); f != nil {
				return f
			}
		} else if f := l.values("])}"[strings.IndexByte("[({", l.text[open.at])]); f != nil {
			return f
		}
		if code := operation(l.text, l.at); code != "" {
			return notRun(l.at, code)
		}
		italic := byteAt(l.text, open.at-1) == '*' && byteAt(l.text, l.at) == '*' && times == 1
		for !italic && l.is(l.peek(), '*') {
			l.next()
			n, f := l.factor(0)
			if times = product(times, n); f != nil {
				return f
			}
		}
		if f := l.repeat(first, times); f != nil || !l.is(l.peek(), '+') {
			l.applied = applied(l.text, start, l.at)
			return f
		}
		for l.next(); l.peek().kind == newline; {
			l.next()
		}
	}
}

// factor reads how often a list repeats: a number or, up to a closing
// bracket, sums and products of numbers.
func (l *list) factor(closer byte) (int, *fault) {
	if closer == 0 && l.is(l.peek(), '(') {
		l.next()
		closer = ')'
	}
	total, term, sign := 0, 1, 1
	for {
		t := l.next()
		n, f := value(l.of(t))
		if f != sound && f != tooLarge {
			return 0, faultAt(t.at, "The number of repeats must be a whole number, as in [0] * 5.")
		}
		if term = product(term, n); f == tooLarge || term == huge {
			return 0, faultAt(t.at, tooManyCells)
		}
		if closer == 0 {
			return term, nil
		}
		switch t = l.next(); {
		case l.is(t, closer):
			return max(0, total+sign*term), nil
		case l.is(t, '+'):
			total, term, sign = min(total+sign*term, huge), 1, 1
		case l.is(t, '-'):
			total, term, sign = max(total+sign*term, -huge), 1, -1
		case !l.is(t, '*'):
			return 0, notRun(t.at, l.of(t))
		}
	}
}

// huge is where counts saturate, far above MaxCells.
const huge = 1 << 29

//go:noinline
func product(a, b int) int { return int(min(int64(min(a, huge))*int64(min(b, huge)), huge)) }

// repeat makes the values from index first on appear a number of times.
func (l *list) repeat(first, times int) *fault {
	width := l.n - first
	l.peak = max(l.peak, l.n)
	if l.n = first + product(width, times); l.n > MaxCells {
		return faultAt(nowhere, tooManyCells)
	}
	if l.nums != nil {
		l.effort.spend(0, max(0, l.n-first))
		l.nums = l.nums[:l.n]
		for i := first + width; i < l.n; {
			i += copy(l.nums[i:], l.nums[first:i])
		}
	}
	return nil
}

//go:noinline
func notRun(at int, code string) *fault {
	if strings.TrimSpace(code) == "" {
		return faultAt(at, "The array is not finished.")
	}
	return faultAt(at, short(code)+" is code, which is not run. Paste the values.")
}

var numberTypes = []string{"int", "long", "float", "double", "number"}

var notCasts = []string{"array", "list", "stream", "print"}

// isCast reports whether name(4) is a way to write 4.
func (s *scanner) isCast(name string) bool {
	if name == "" || name == s.cast {
		return name != ""
	}
	s.effort.spend(nameEffort, 0)
	if !mentions(name, numberTypes) || mentions(name, notCasts) {
		return false
	}
	s.cast = name
	return true
}
