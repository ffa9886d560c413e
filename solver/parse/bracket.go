package parse

import (
	"strings"
)

// A rank says how surely a pair of brackets holds the array.
type rank uint8

const (
	ignored   rank = iota // nums[0], int[], a block of code
	doubtful              // (3), [a, b]
	mentioned             // in a sentence, in parentheses or after "Output"
	given
)

// A frame is a pair of brackets and what it holds, apart from inner pairs.
type frame struct {
	open       token
	before     [2]token // the tokens before open, nearest first
	name       token    // the last word before an = or : on its line
	size       token    // its declared length
	commentary bool
	numbers    int
	words      int
	lists      int
	code       bool // it, or an inner pair, holds =, : or <
}

// A candidate is a list, or a sum of lists, that starts at an offset.
type candidate struct {
	at    int
	name  token
	size  token
	fault *fault // set if the brackets around it are wrong
}

// A finder walks a text once and keeps the lists of the highest rank.
type finder struct {
	scanner
	sizes sizes
	root  frame // stands for what is outside all brackets
	pairs int   // of brackets with a number in them
	stack []frame
	rank  rank
	best  []candidate // the first few
	found int         // lists of that rank
	long  int         // lists of any rank with several values
	wide  int         // those of them with the highest rank
	grid  token       // the last pair of brackets that holds only lists
	loose int         // numbers outside brackets that are no part of a sentence or a formula
}

// bracketed reads the list in brackets that text holds. It reports false if
// there is none, or if lines of bare numbers are more likely the array.
func bracketed(text string, e *effort) (reading, bool) {
	if find(text, 0, bracket) == len(text) {
		return reading{}, false
	}
	f := finder{scanner: scanner{text: text, effort: e}}
	if fail := f.walk(); fail != nil {
		return reading{fault: fail}, true
	}
	if f.rank <= doubtful {
		if r, ok := records(text, e); ok {
			return r, true
		}
	}
	if f.rank == ignored || f.rank == doubtful && f.loose > 0 || f.rank == mentioned && f.loose > 1 && f.wide*len(text) < f.loose*200 {
		return reading{}, false
	}
	var m menu
	cause := "There are " + count(f.found, "array") + " here. Choose one."
	if f.found > 1 && f.grid.at < f.best[0].at && f.best[len(f.best)-1].at < f.grid.end {
		cause = severalRows
		all := readList(text[:f.grid.end], f.grid.at, e, func(l *list) *fault { l.nested = true; return l.bare() })
		if f.wide == 0 && all.fault == nil && len(all.Nums) == f.found {
			all.note("Read " + count(f.found, "row") + " of one value as one array.")
			return all, true
		}
		if all.fault == nil {
			m.offer("All rows", all)
		}
	}
	for i, c := range f.best {
		name := "Array " + decimal(i+1)
		if c.name.end > 0 {
			name += " (" + short(f.of(c.name)) + ")"
		}
		if !m.open() {
			break
		}
		r := reading{fault: c.fault}
		if c.fault == nil {
			r = readList(text, c.at, e, (*list).sum)
		}
		if c.size.end == 0 && f.found == 1 {
			c.size = f.sizes.named
		}
		r.checkSize(f.of(c.size))
		m.offer(name, r)
	}
	m.partial = m.partial || f.found > len(f.best)
	r := m.settle(f.best[min(1, len(f.best)-1)].at, cause)
	if f.long > f.wide {
		r.note("Skipped " + count(f.long-f.wide, "other list") + " in the text.")
	}
	if f.loose > 0 {
		r.note("Skipped " + count(f.loose, "number") + " outside the brackets.")
	}
	return r, true
}

// walk ranks every pair of brackets. It fails only if they nest too deeply
// or are too many.
func (f *finder) walk() *fault {
	const maxDepth = 100
	var before [2]token
	var name token
	var prose, commentary bool // whether the line so far has a word; one like "Output"
	for {
		t := f.next()
		if t.kind == endOfText {
			f.unclosed(before[0].end)
			return nil
		}
		f.sizes.see(f.text, t, &before)
		top := f.top()
		switch t.kind {
		case newline:
			prose, commentary, name = false, false, token{}
		case number:
			top.numbers++
			if len(f.stack) == 0 && (!prose || before[0].kind == separator && before[0].end == t.at) {
				if next := f.peek().kind; next != symbol && next != word {
					f.loose++
				}
			}
			if len(f.stack) > 0 && top.numbers > 1 {
				if gap := f.text[len(strings.TrimRight(f.text[:t.at], ", \t\n")):t.at]; isPlainGap(gap) {
					n, end := run(f.text, t.end, gap, nil, len(f.text))
					f.effort.spend(tokenEffort, end-t.end)
					top.numbers, f.at = top.numbers+n, end
				}
			}
		case word:
			top.words++
			prose = true
			commentary = isCommentary(f.of(t)) || commentary && !oneOf(f.of(t), inputLabels)
		case symbol:
			if c := f.text[t.at]; c == '=' || c == ':' || c == '<' {
				top.code = true
				if before[0].kind == word && c != '<' {
					name = before[0]
				}
			}
		case opening:
			if len(f.stack) == maxDepth {
				return faultAt(t.at, "The brackets are nested too deeply.")
			}
			f.stack = append(f.stack, frame{open: t, before: before, name: name, size: f.sizes.declared(f.text, f.text[t.at]), commentary: commentary})
		case closing:
			if len(f.stack) > 0 {
				commentary = top.commentary && !f.is(t, '}')
				if top.numbers > 0 {
					if f.pairs++; f.pairs > maxRows {
						return faultAt(nowhere, tooMuchText)
					}
					f.effort.earn(f.pairs-1, f.pairs)
				}
				f.close(t)
			}
		}
		before = [2]token{t, before[0]}
	}
}

// top returns the innermost open frame.
func (f *finder) top() *frame {
	if len(f.stack) == 0 {
		return &f.root
	}
	return &f.stack[len(f.stack)-1]
}

// unclosed adds a fault for a list that is still open at the end of the text.
func (f *finder) unclosed(end int) {
	for _, fr := range f.stack {
		ahead := scanner{text: f.text, at: fr.open.end, effort: f.effort}
		first := ahead.next()
		for first.kind == newline {
			first = ahead.next()
		}
		r := doubtful
		if _, flaw := value(f.of(first)); flaw != notNumber || first.kind == opening {
			if r = mentioned; !f.is(fr.open, '(') {
				r = given
			}
		}
		f.keep(r, candidate{at: fr.open.at, fault: faultAt(end, noClosing)})
	}
}

// close ends the innermost frame at t, and keeps it if it is a list.
func (f *finder) close(t token) {
	fr := f.top()
	f.stack = f.stack[:len(f.stack)-1]
	parent := f.top()
	f.effort.spend(bracketEffort, 0)
	round := f.is(fr.open, '(')
	callee := ""
	if round && fr.before[0].kind == word && fr.before[0].end == fr.open.at {
		callee = f.of(fr.before[0])
	}
	parent.code = parent.code || fr.code
	c := candidate{at: fr.open.at, name: fr.name, size: fr.size}
	switch {
	case fr.lists > 0:
		parent.lists++
		if fr.words > 0 || fr.code {
			return
		}
		if fr.numbers > 0 && !round {
			f.rank, f.best, f.found = given, nil, 0
			c.fault = faultAt(c.at, "This list mixes values and inner lists.")
			f.keep(given, c)
		} else if fr.lists > 1 {
			f.grid = token{opening, c.at, t.end}
		}
		return
	case len(f.stack) > 0 && fr.numbers == 1 && fr.words == 0 && f.isCast(callee):
		parent.words--
		parent.numbers++
		return
	}
	f.effort.spend(nameEffort*min(len(callee), 1), 0)
	r := f.judge(fr, t, callee)
	if r == ignored {
		return
	}
	operand := fr.before[1].kind == number || fr.before[1].kind == closing || fr.before[1].kind == word
	switch {
	case callee != "" && !buildsList(callee, fr.numbers):
		if r = doubtful; f.wants(r) {
			c.fault = notRun(fr.before[0].at, callee+"(…)")
		}
	case operand && f.is(fr.before[0], '+'):
		if f.wants(r) {
			c.fault = notRun(fr.before[0].at, "What precedes +")
		}
	case operand && f.is(fr.before[0], '*') && (fr.before[1].kind != word || byteAt(f.text, t.end) != '*'):
		c.at = fr.before[1].at
		parent.numbers--
	}
	if r > doubtful {
		parent.lists++
		// Pass over the rest of a sum, so that its terms are no rivals.
		if next := f.peek(); f.is(next, '+') || f.is(next, '*') {
			l := list{scanner: scanner{text: f.text, at: c.at, effort: f.effort}}
			l.sum()
			f.effort.spend(2*rowCredit, 0) // a sum is code, not a row of data
			f.at = max(f.at, l.at)
		}
	}
	f.keep(r, c)
	if r > doubtful && fr.numbers > 1 {
		if f.long++; r == f.rank {
			f.wide++
		}
	}
}

// judge ranks a frame that holds no list and ends at t.
func (f *finder) judge(fr *frame, t token, callee string) rank {
	square, round := f.is(fr.open, '['), f.is(fr.open, '(')
	prev, next := fr.before[0], f.peek()
	single := fr.numbers <= 1
	attached := prev.end == fr.open.at && (prev.kind == word || prev.kind == closing)
	declares := f.is(next, '=') || f.is(next, ':') || next.at == t.end && next.kind == word && f.text[next.at] < 0x80
	empty := fr.numbers+fr.words == 0
	switch {
	case single && square && (attached || declares),
		!square && (fr.code || fr.numbers == 0 && !empty),
		round && empty && attached && !buildsList(callee, 0):
		return ignored
	case fr.code, fr.words > fr.numbers, fr.words > 0 && fr.words == fr.numbers && !square,
		single && round && callee == "" && !f.is(prev, '=') && byteAt(f.text, t.at-1) != ',':
		return doubtful
	case round, fr.commentary, prev.kind == word && !attached, empty:
		return mentioned
	}
	return given
}

// wants reports whether a candidate of rank r would be among the best.
func (f *finder) wants(r rank) bool { return r > f.rank || r == f.rank && len(f.best) < maxChoices }

// keep adds c to the best candidates, unless they rank higher.
//
//go:noinline
func (f *finder) keep(r rank, c candidate) {
	if r > f.rank {
		f.rank, f.best, f.found, f.wide = r, nil, 0, 0
	}
	if r == f.rank {
		if f.found++; len(f.best) < maxChoices {
			f.best = append(f.best, c)
		}
	}
}

var listMakers = []string{"of", "list"}

var listTakers = []string{"array", "vector", "tuple", "print", "jump"}

// buildsList reports whether the n arguments of a call are the values of a
// list, as in listOf(4, 0), rather than a recipe, as in range(1, 5) or Array(5).
func buildsList(callee string, n int) bool {
	return n > 3 || callee == "c" || mentions(callee, listMakers) ||
		n > 1 && mentions(callee, listTakers) || callee == "Seq" || callee == "array"
}
