package parse

import (
	"math"
	"strconv"
	"strings"
)

// A flaw is why a piece of text is not a value.
type flaw uint8

const (
	sound flaw = iota
	notNumber
	negative
	fraction
	tooLarge
)

// explain returns the cause for the flawed text of the value at an index.
func (f flaw) explain(text string, index int) string {
	place := " at index " + decimal(index)
	if text == "" {
		return "A value is missing" + place + "."
	}
	place = short(text) + place
	switch f {
	case negative:
		return place + " is negative. A jump is 0 or more."
	case fraction:
		if i := skipDigits(text, 0); leadsGroups(text[:i]) && len(text) == i+4 && isGroup(text, i) {
			return place + " is not a whole number. For thousands, leave out the point."
		}
		return place + " is not a whole number."
	case tooLarge:
		return place + " is above the largest value allowed, " + strconv.Itoa(math.MaxInt) + "."
	}
	return place + " is not a number."
}

// longestNumber, in bytes, bounds the work on one value.
const longestNumber = 400

// value returns the exact value of one number, such as 4, +4, 4.0, 4L, 4i32,
// 0x4, 1e3, 10**3, 1_000 or 1,000.
func value(s string) (int, flaw) {
	if len(s) == 1 && isDigit(s[0]) {
		return int(s[0] - '0'), sound
	}
	minus := byteAt(s, 0) == '-'
	if minus || byteAt(s, 0) == '+' {
		s = s[1:]
	}
	digits := skipDigits(s, 0)
	switch {
	case digits == 0 && (byteAt(s, 0) != '.' || !isDigit(byteAt(s, 1))), len(s) > longestNumber && digits < len(s):
		return 0, notNumber
	case len(s) > longestNumber:
		return 0, tooLarge
	}
	var v int
	var f flaw
	if digits == len(s) {
		v, f = scale(s, 0)
	} else {
		v, f = spelled(s)
	}
	if minus && f != notNumber && (v != 0 || f != sound) {
		return 0, negative
	}
	return v, f
}

// suffixes give a number its type in some language.
var suffixes = []string{"", "l", "ll", "u", "ul", "ull", "uz", "n", "f", "d",
	"i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64"}

// spelled is [value] for an unsigned number that is more than digits.
func spelled(s string) (int, flaw) {
	i := skipDigits(s, 0)
	if rest := s[i:]; rest[0] == '^' || strings.HasPrefix(rest, "**") {
		return power(s[:i], strings.TrimLeft(rest, "^*"))
	}
	if c := s[1] | ' '; s[0] == '0' && (c == 'x' || c == 'b' || c == 'o') {
		v, err := strconv.ParseInt(strings.TrimRight(s, "uUlLn"), 0, 0)
		switch {
		case err == nil:
			return int(v), sound
		case v > 0:
			return 0, tooLarge
		}
		return 0, notNumber
	}
	i = groupsEnd(s, 0, i)
	for c := byteAt(s, i); (c == '_' || c == '\'') && isDigit(byteAt(s, i+1)); c = byteAt(s, i) {
		i = skipDigits(s, i+1)
	}
	exponent := 0
	if byteAt(s, i) == '.' {
		end := skipDigits(s, i+1)
		exponent, i = i+1-end, end
	}
	mantissa := s[:i]
	if byteAt(s, i)|' ' == 'e' {
		end := skipDigits(s, min(i+2, len(s)))
		e, err := strconv.ParseInt(s[i+1:end], 10, 16)
		if err != nil && e == 0 {
			return 0, notNumber
		}
		exponent, i = exponent+int(e), end
	}
	if !oneOf(strings.TrimPrefix(s[i:], "_"), suffixes) {
		return 0, notNumber
	}
	for ; exponent < 0 && mantissa != ""; mantissa = mantissa[:len(mantissa)-1] {
		if c := mantissa[len(mantissa)-1]; c == '0' {
			exponent++
		} else if isDigit(c) {
			return 0, fraction
		}
	}
	return scale(mantissa, exponent)
}

// scale returns the number written by the digits in s and then some zeros.
func scale(s string, zeros int) (int, flaw) {
	v := 0
	for i := 0; i < len(s) || v > 0 && i < len(s)+zeros; i++ {
		digit := 0
		if i < len(s) {
			digit = int(s[i] - '0')
			if digit > 9 {
				continue
			}
		}
		if v >= math.MaxInt/10 && v > (math.MaxInt-digit)/10 {
			return 0, tooLarge
		}
		v = v*10 + digit
	}
	return v, sound
}

func power(base, exponent string) (int, flaw) {
	if exponent == "" || skipDigits(exponent, 0) < len(exponent) {
		return 0, notNumber
	}
	b, f := scale(base, 0)
	e, g := scale(exponent, 0)
	if f != sound || g != sound {
		return 0, tooLarge
	}
	v := 1
	for range min(e, strconv.IntSize) {
		if b > 0 && v > math.MaxInt/b {
			return 0, tooLarge
		}
		v *= b
	}
	return v, sound
}

// isGroup reports whether text[i] is followed by exactly three digits.
func isGroup(text string, i int) bool {
	return skipDigits(text[:min(i+5, len(text))], i+1) == i+4
}

// leadsGroups reports whether s can be what precedes the first separator of thousands.
func leadsGroups(s string) bool {
	return s != "" && len(s) <= 3 && s[0] != '0' && skipDigits(s, 0) == len(s)
}

// groupsEnd returns the end of the groups, as in 1,000 or 1 000, that follow
// the number text[start:i].
func groupsEnd(text string, start, i int) int {
	if mark := byteAt(text, i); (mark == ',' || mark == ' ') && leadsGroups(text[start:i]) {
		for byteAt(text, i) == mark && isGroup(text, i) {
			i += 4
		}
	}
	return i
}
