package parse

import (
	"slices"
	"strings"
)

// sum reads lists in brackets that are joined by + and repeated by *.
func (l *list) sum() *fault {
	for start := l.at; ; {
		times, first := 1, l.n
		if l.peek().kind != opening {
			t := l.next()
			n, f := value(l.of(t))
			if f != sound || !l.is(l.next(), '*') || l.peek().kind != opening {
				return faultAt(t.at, notRun(l.of(t)))
			}
			times = min(n, MaxCells+1)
		}
		open := l.next()
		ahead := l.scanner
		v, semicolon := ahead.next(), ahead.next()
		if byteAt(l.text, open.at-1) == '!' && l.is(semicolon, ';') {
			// Rust: vec![value; count]
			l.scanner = ahead
			n, f := l.factor(']')
			if f == nil {
				f = l.add(cell{l.of(v), v.at})
			}
			times = product(times, n)
			if f != nil {
				return f
			}
		} else if f := l.values("])}"[strings.IndexByte("[({", l.text[open.at])]); f != nil {
			return f
		}
		if code := operation(l.text, l.at); code != "" {
			return faultAt(l.at, notRun(code))
		}
		italic := byteAt(l.text, open.at-1) == '*' && byteAt(l.text, l.at) == '*' && times == 1
		for !italic && l.is(l.peek(), '*') {
			l.next()
			n, f := l.factor(0)
			times = product(times, n)
			if f != nil {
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
		term = product(term, n)
		if f == tooLarge || term == huge {
			return 0, faultAt(t.at, tooManyCells)
		}
		if closer == 0 {
			return term, nil
		}
		t = l.next()
		switch {
		case l.is(t, closer):
			return max(0, total+sign*term), nil
		case l.is(t, '+'):
			total, term, sign = min(total+sign*term, huge), 1, 1
		case l.is(t, '-'):
			total, term, sign = max(total+sign*term, -huge), 1, -1
		case !l.is(t, '*'):
			return 0, faultAt(t.at, notRun(l.of(t)))
		}
	}
}

// huge is where counts saturate, far above MaxCells.
const huge = 1 << 29

func product(a, b int) int { return int(min(int64(min(a, huge))*int64(min(b, huge)), huge)) }

// repeat makes the values from index first on appear a number of times.
func (l *list) repeat(first, times int) *fault {
	l.n = first + product(l.n-first, times)
	if l.n > MaxCells {
		return faultAt(nowhere, tooManyCells)
	}
	if width := len(l.nums) - first; !l.dry {
		l.nums = slices.Grow(l.nums, max(0, l.n-len(l.nums)))[:l.n]
		for i := first + width; i < l.n; i++ {
			l.nums[i] = l.nums[i-width]
		}
	}
	return nil
}
