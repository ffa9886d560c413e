package parse

import (
	"cmp"
	"strings"
)

// A frame is a pair of brackets and what it holds, apart from inner pairs.
type frame struct {
	open   token
	before [2]token // the tokens before open, nearest first
	name   string   // the word before = or : in its statement
	size   token    // its declared length
	role   role

	numbers, words, lists int
	code                  bool // it, or an inner pair, holds =, : or <
	typed                 bool // an inner list follows its type, as in []int{4, 0}

	keyed           bool // it holds a number under a key
	braces, records int  // inner pairs of braces, and those that are records
}

// A finder walks a text once and enters its lists in brackets.
type finder struct {
	scanner
	*contest
	section section
	sizes   sizes
	stack   []frame // the first frame stands for what is outside all brackets
	rest    []byte  // the text with the lists overwritten

	listed   bool  // some list has several records
	unlisted token // from the first record that is in no list to the last
}

var openings = setOf("[({")

// collectBrackets enters the lists in brackets and the records. It returns the text with each
// turned into one word, so that their values are not found again as lines.
func (c *contest) collectBrackets(text string) string {
	const maxDepth = 100
	if openings.find(text, 0) == len(text) {
		return text
	}
	f := finder{contest: c, stack: make([]frame, 1), rest: []byte(text)}
	f.text = f.eraseIndices(text)
	f.section.see(text[:lineEnd(text, 0)])
	var before [2]token
	name, pairs := "", 0
	for t := f.next(); t.kind != endOfText; before, t = [2]token{t, before[0]}, f.next() {
		f.sizes.see(text, t, before)
		switch top := &f.stack[len(f.stack)-1]; t.kind {
		case newline:
			if len(f.stack) == 1 || top.code || top.words > 0 {
				f.section.see(text[t.end:lineEnd(text, t.end)])
			}
			if !f.is(before[0], '=') {
				name = ""
			}
		case separator:
			name = ""
		case number:
			if before[0].kind == word || f.is(before[0], '-') && before[1].kind == word {
				break // it is part of a name, such as "day 3" or "top-75"
			}
			// The exact number does not affect the rank, so the rest of a long list is passed over.
			top.numbers++
			top.keyed = top.keyed || f.key(before[1], before[0]) != ""
			if top.numbers > maxColumns && top.words == 0 {
				f.at = len(text) - len(strings.TrimLeft(f.text[t.end:], "0123456789, "))
			}
		case word:
			top.words++
		case symbol:
			assigns := f.is(t, '=') || f.is(t, ':')
			top.code = top.code || assigns || f.is(t, '<')
			if assigns && before[0].kind == word &&
				(nameRole(name) == unlabelled || nameRole(f.of(before[0])) != unlabelled) {
				name = f.of(before[0])
			}
		case opening:
			if len(f.stack) > maxDepth {
				c.limit = faultAt(t.at, "The brackets are nested too deeply.")
				return ""
			}
			role := cmp.Or(nameRole(name), top.role)
			if before[0].kind == word && before[0].end == t.at {
				role = cmp.Or(callRole(f.of(before[0])), role)
			}
			size := f.sizes.declared(text, t)
			f.stack = append(f.stack, frame{open: t, before: before, name: name, size: size, role: role})
			if f.is(t, '(') {
				name = ""
			}
		case closing:
			pairs += min(top.numbers, 1)
			if pairs > maxRows {
				c.limit = faultAt(nowhere, tooMuchText)
				return ""
			}
			if len(f.stack) > 1 {
				f.stack = f.stack[:len(f.stack)-1]
				f.close(top, t)
			}
		}
	}
	for _, fr := range f.stack[1:] {
		f.unclosed(&fr, before[0].end)
	}
	f.enterUnlisted()
	return string(f.rest)
}

// eraseIndices returns text without the indices that PHP and R print, as in
// "[0] => 4" and "[1] 4 0". It enters each vector of R, which may span lines.
func (f *finder) eraseIndices(text string) string {
	for at := 0; strings.Contains(text[at:], "=>"); {
		at += strings.Index(text[at:], "=>") + len("=>")
		index, ok := strings.CutSuffix(strings.TrimRight(text[:at-len("=>")], " "), "]")
		if open := strings.TrimRight(index, "0123456789"); ok && open != index && strings.HasSuffix(open, "[") {
			erase(f.rest[len(open)-1 : at])
		}
	}
	var vectors []token
	for at, end := 0, 0; at < len(text); at = end + 1 {
		end = lineEnd(text, at)
		line := strings.TrimLeft(text[at:end], " ")
		n := skipDigits(line, 1)
		if byteAt(line, 0) != '[' || n == 1 || !strings.HasPrefix(line[n:], "] ") {
			continue
		}
		values, last := strings.TrimLeft(line[n+1:], " "), len(vectors)-1
		switch from := end - len(values); {
		case !startsNumber(values, 0):
		case line[:n] == "[1" && last < maxChoices:
			erase(f.rest[at:from])
			vectors = append(vectors, token{at: from, end: end})
		case last >= 0 && at-vectors[last].end <= len("\n\n"):
			erase(f.rest[at:from])
			vectors[last].end = end
		}
	}
	text = string(f.rest)
	for _, v := range vectors {
		f.hide(v.at, v.end)
		read := func() reading { return readBare(text, v.at, v.end) }
		f.enter(candidate{at: v.at, rank: given, several: true, read: read})
	}
	return text
}

// hide turns text[at:end] into one word for the search of lines.
func (f *finder) hide(at, end int) {
	for i := at; i < end; i++ {
		f.rest[i] = '_'
	}
}

// refuse enters a candidate that fails if it wins.
func (f *finder) refuse(fr *frame, r rank, at int, cause string) {
	read := func() reading { return failure(at, cause) }
	f.enter(candidate{at: fr.open.at, rank: r, role: f.section.roleOf(fr.role), read: read})
}

// unclosed enters a list that is still open at the end of the text.
func (f *finder) unclosed(fr *frame, end int) {
	inside := strings.TrimLeft(f.text[fr.open.end:], " \t\n\"'")
	switch {
	case !startsNumber(inside, 0) && !strings.ContainsAny(inside[:min(1, len(inside))], "[{"):
		f.refuse(fr, doubtful, end, noClosing)
	case f.is(fr.open, '('):
		f.refuse(fr, mentioned, end, noClosing)
	default:
		f.refuse(fr, given, end, noClosing)
		f.hide(fr.open.at, end)
	}
}

// close enters the frame that ends at t, if it is a list.
func (f *finder) close(fr *frame, t token) {
	text, at, parent := f.text, fr.open.at, &f.stack[len(f.stack)-1]
	round, callee := f.is(fr.open, '('), ""
	if round && fr.before[0].kind == word && fr.before[0].end == at {
		callee = f.of(fr.before[0])
	}
	parent.code = parent.code || fr.code
	if len(f.stack) == 1 && !round && fr.code {
		f.hide(at, t.end)
	}
	f.countRecords(fr, parent, t)
	switch {
	case fr.records > 0 && f.is(fr.open, '['):
		parent.lists++
		f.enterRecords(fr, t)
		return
	case fr.lists > 0:
		parent.lists++
		if fr.words > 0 || fr.code || fr.typed {
			return
		}
		if fr.numbers > 0 && !round {
			f.refuse(fr, given, at, "This list mixes values and inner lists.")
		} else if fr.lists > 1 {
			f.grid = &candidate{at: at, read: func() reading {
				return readList(text[:t.end], at, func(l *list) *fault { l.nested = true; return l.values(0) })
			}}
		}
		return
	case len(f.stack) > 1 && fr.numbers == 1 && fr.words == 0 && f.isCast(callee):
		parent.words, parent.numbers = parent.words-1, parent.numbers+1
		return
	}
	r := f.judge(fr, t, callee)
	operand := fr.before[1].kind == number || fr.before[1].kind == closing || fr.before[1].kind == word
	switch {
	case r == ignored, r == doubtful && f.rank > doubtful:
		return
	case callee != "" && !buildsList(callee, fr.numbers):
		f.refuse(fr, doubtful, fr.before[0].at, notRun(callee+"(…)"))
		return
	case operand && f.is(fr.before[0], '+'):
		f.refuse(fr, r, fr.before[0].at, notRun("What precedes +"))
		return
	case operand && f.is(fr.before[0], '*') && (fr.before[1].kind != word || byteAt(text, t.end) != '*'):
		at = fr.before[1].at
		parent.numbers--
	}
	if r > doubtful {
		parent.lists++
		parent.typed = parent.typed || fr.before[0].end == at && fr.before[0].kind == closing
		// Pass over the rest of a sum, so that its terms are no rivals.
		if next := f.peek(); f.is(next, '+') || f.is(next, '*') {
			l := list{scanner: scanner{text: text, at: at}, dry: true}
			l.sum()
			f.at = max(f.at, l.at)
		}
		f.hide(at, f.at)
	}
	size := fr.size
	f.enter(candidate{at: at, name: fr.name, rank: r, role: f.section.roleOf(fr.role),
		headed: f.section.role == theInput, several: fr.numbers > 1,
		read: func() reading {
			if size.end == 0 && f.tied == 1 {
				size = f.sizes.named
			}
			return checkSize(readList(text, at, (*list).sum), text[size.at:size.end])
		}})
}

// judge ranks, by its form and place, a frame that holds no list and ends at t.
func (f *finder) judge(fr *frame, t token, callee string) rank {
	square, round := f.is(fr.open, '['), f.is(fr.open, '(')
	prev, next := fr.before[0], f.peek()
	lone, empty := fr.numbers <= 1, fr.numbers+fr.words == 0
	attached := prev.end == fr.open.at && (prev.kind == word || prev.kind == closing || prev.kind == number)
	declares := f.is(next, '=') || f.is(next, ':') ||
		next.at == t.end && (next.kind == word && f.text[next.at] < 0x80 || next.kind == opening && !f.is(next, '['))
	assigned := f.is(prev, '=') || f.is(prev, ':')
	wordy := fr.words > fr.numbers || fr.words > 0 && fr.words == fr.numbers && !square
	switch {
	case lone && square && (attached || declares),
		!square && (fr.code || fr.numbers == 0 && !empty),
		round && empty && attached && !buildsList(callee, 0):
		return ignored
	case wordy && assigned && fr.numbers > 0 && f.section.roleOf(fr.role) == theInput && f.commentRank < commented:
		return given // the input, however damaged
	case fr.code, wordy, empty && !square && callee == "",
		lone && !assigned && (next.kind == word && prev.kind != word || prev.kind == closing && !attached && square ||
			round && callee == "" && byteAt(f.text, t.at-1) != ','):
		return doubtful
	case empty && f.section.role != theInput,
		lone && f.commentRank >= commented && fr.role != theInput && (assigned || len(f.stack) > 1):
		return inPassing // such as seen = [] or queue = [0] in a solution
	case round && (assigned || callee != "" && !lone || prev.kind <= newline && next.kind <= newline):
		return bare
	case round, lone && prev.kind == word && !attached:
		return inPassing
	case prev.kind == word && !attached:
		return mentioned
	}
	return given
}
