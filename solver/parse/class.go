package parse

import "unicode/utf8"

// A class is a set of roles that a byte can have.
type class uint8

const (
	unfolded  class = 1 << iota // [fold] may have to rewrite it
	remark                      // it may start a comment, a printed index or a string
	bracket                     // it opens one
	passed                      // a scanner passes over it
	alnum                       // an ASCII letter, a digit or _
	delimiter                   // it may end a cell
	letter                      // _ and all that is not ASCII included
	quoting                     // it makes a cell more than its text
)

var classes = func() (table [256]class) {
	for i, members := range [...]string{"", `"[/#%-`, "[({", " \t\\`\"'", "", "\n\t;|, ", "", `"'=:`} {
		for j := range len(members) {
			table[members[j]] |= 1 << i
		}
	}
	for i := range table {
		c := byte(i)
		if c >= utf8.RuneSelf || c < ' ' && c != '\n' && c != '\t' {
			table[i] |= unfolded
		}
		switch {
		case c >= utf8.RuneSelf:
			table[i] |= letter
		case (c|' ')-'a' < 26, c == '_':
			table[i] |= letter | alnum
		case isDigit(c):
			table[i] |= alnum
		}
	}
	return table
}()

// find returns the offset of the first byte from i on that has one of the
// roles, or else len(text). It takes eight bytes to a branch.
func find(text string, i int, roles class) int {
	for t := &classes; i+8 <= len(text); i += 8 {
		s := text[i : i+8]
		if (t[s[0]]|t[s[1]]|t[s[2]]|t[s[3]]|t[s[4]]|t[s[5]]|t[s[6]]|t[s[7]])&roles != 0 {
			break
		}
	}
	for i < len(text) && classes[text[i]]&roles == 0 {
		i++
	}
	return i
}
