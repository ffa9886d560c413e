package parse

import "strings"

var (
	sizeNames  = []string{"n", "size", "len", "length", "numsSize"}
	reorderers = []string{"sort", "revers", "flip", "shuffle"}
)

// sizes follows the tokens of a text for the lengths that it declares.
type sizes struct {
	named token // the last number after a name such as "n ="
	bound token // the number in a[10], [i32; 10] or array<int, 10>, until its statement ends
}

// see takes the next token and the two before it, nearest first.
func (z *sizes) see(text string, t token, before [2]token) {
	c, second := text[t.at], text[before[1].at]
	switch {
	case t.kind == number:
		sign := text[before[0].at]
		if (sign == '=' || sign == ':') && oneOf(text[before[1].at:before[1].end], sizeNames) {
			z.named = t
		}
	case before[0].kind == number && (c == ']' && (second == '[' || second == ';') || c == '>' && second == ','):
		z.bound = before[0]
	case t.kind == separator, t.kind == closing, t.kind == newline && text[before[0].at] != '=':
		z.bound = token{}
	}
}

// declared returns the bound that holds for a list which opens at t. Before
// square brackets, a[1] is a subscript.
func (z *sizes) declared(text string, t token) token {
	if c := text[t.at]; c == '{' || c == '[' && byteAt(text, z.bound.at-1) != '[' {
		return z.bound
	}
	return token{}
}

// checkSize notes a declared size that is not the number of values.
func checkSize(r reading, size string) reading {
	if n, f := value(size); r.fault == nil && f == sound && n != len(r.Nums) {
		return r.noted("The text gives the size as " + decimal(n) + " but lists " + count(len(r.Nums), "value") +
			". Took the values as listed.")
	}
	return r
}

// operation returns the subscript, slice or method at text[i:], or "". A
// conversion such as .toList() changes no value, so the search goes on after it.
func operation(text string, i int) string {
	const reach = 80
	for s := text[i:min(len(text), i+reach)]; ; {
		rest := strings.TrimLeft(s, " \n")
		touches := len(rest) == len(s)
		if byteAt(rest, 0) == '[' {
			code := rest[:strings.IndexByte(rest, ']')+1]
			if strings.Contains(code, ",") || !touches && !strings.Contains(code, ":") {
				return "" // another list, or a footnote
			}
			return code
		}
		if byteAt(rest, 0) != '.' || byteAt(rest, 1)-'a' >= 26 {
			return ""
		}
		end := 1
		for isAlnum(byteAt(rest, end)) {
			end++
		}
		name := rest[:end]
		if !strings.HasPrefix(name, ".to") || mentions(name, reorderers) || name == ".toSpliced" {
			return name
		}
		s = strings.TrimPrefix(rest[end:], "()")
	}
}

// applied returns the code that a list is passed to and that may change it,
// as in sorted([4, 0]) or array([4, 0])[::-1], or "". The list is text[at:end].
func applied(text string, at, end int) string {
	if byteAt(text, at-1) == '(' {
		start := at - 1
		for isAlnum(byteAt(text, start-1)) {
			start--
		}
		if mentions(text[start:at-1], reorderers) {
			return text[start:at] + "…)"
		}
	}
	return operation(text, len(text)-len(strings.TrimLeft(text[end:], ")]")))
}

// notRun returns the cause for code that would have to be run to give the values.
func notRun(code string) string {
	if strings.TrimSpace(code) == "" {
		return "The array is not finished."
	}
	return short(code) + " is code, which is not run. Paste the values."
}

// buildsList reports whether the n arguments of a call are the values of a
// list, as in listOf(4, 0), rather than a recipe, as in range(1, 5) or Array(5).
func buildsList(callee string, n int) bool {
	return n > 3 || callee == "c" || callee == "Seq" || callee == "array" || mentions(callee, []string{"of", "list"}) ||
		n > 1 && mentions(callee, []string{"array", "vector", "tuple", "print", "jump"})
}

// isCast reports whether name(4) is a way to write 4.
func (s *scanner) isCast(name string) bool {
	if name != s.cast && mentions(name, []string{"int", "long", "float", "double", "number"}) &&
		!mentions(name, []string{"array", "list", "stream", "print"}) {
		s.cast = name
	}
	return name != "" && name == s.cast
}
