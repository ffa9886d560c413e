package parse

// A byteSet holds 1 for each of its members.
type byteSet [256]uint8

func setOf(members string) *byteSet {
	var set byteSet
	for _, c := range []byte(members) {
		set[c] = 1
	}
	return &set
}

// find returns the offset of the first member in text from i on, or else len(text).
// It takes eight bytes to a branch, because branches are slow in WebAssembly.
func (set *byteSet) find(text string, i int) int {
	for ; i+8 <= len(text); i += 8 {
		s := text[i : i+8]
		if set[s[0]]|set[s[1]]|set[s[2]]|set[s[3]]|set[s[4]]|set[s[5]]|set[s[6]]|set[s[7]] != 0 {
			break
		}
	}
	for i < len(text) && set[text[i]] == 0 {
		i++
	}
	return min(i, len(text))
}
