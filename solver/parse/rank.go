package parse

// A rank says how surely a candidate is the array. The highest rank wins.
type rank uint8

const (
	ignored   rank = iota // nums[0], a block of code
	doubtful              // (3), [a, b], range(1, 5), "3 tries"
	single                // one number without brackets
	answer                // after "Output" or "want"
	inPassing             // in a sentence, without square brackets or braces
	commented             // on its own, but in a comment
	mentioned             // in a sentence, in square brackets or braces
	bare                  // on its own, without square brackets or braces
	given                 // on its own or assigned, in square brackets or braces
	labelled              // after "Input" or "nums ="
)

// A candidate is a part of the text that may be the array. It is read only if it wins or ties.
type candidate struct {
	at      int
	name    string
	rank    rank // by its form and place alone
	role    role
	headed  bool // it is under the heading "Input"
	several bool // it has more than one value
	read    func() reading

	inComment bool
}

// A contest keeps the candidates of the highest rank, and counts the others.
type contest struct {
	inComment   bool // the candidates now come from comments
	commentRank rank // the highest in the comments

	rank  rank
	best  []candidate // the first few of that rank
	tied  int
	lists [labelled + 1]int // by rank, the candidates that deserve a note if they lose
	loose int               // numbers on lines of their own
	grid  *candidate        // the last list that holds only lists, read as one
	limit *fault            // set if the text is too much to search
}

// collect enters the candidates of a text: lists in brackets, JSON records and blocks of lines.
func (c *contest) collect(text string) {
	rest := c.collectBrackets(text)
	c.collectBlocks(rest, text)
}

// enter ranks a candidate by its form, its label and whether it is in a comment.
// It returns the candidate as it is kept, or nil if it will never be read.
func (c *contest) enter(k candidate) *candidate {
	switch {
	case k.role == theAnswer && k.rank <= single:
		k.rank = doubtful
	case k.role == theInput && k.rank == single:
		k.rank = inPassing
	case k.role == theAnswer:
		k.rank = answer
	case k.role == theInput && k.rank >= bare:
		k.rank = labelled
	}
	k.inComment = c.inComment
	switch {
	case !k.inComment:
	case k.rank == labelled && k.headed:
		k.rank = given
	case k.rank >= bare:
		k.rank = commented
	case k.rank == mentioned:
		k.rank = inPassing
	case k.rank <= single:
		k.rank = doubtful
	}
	if k.several && k.rank > doubtful && (!k.inComment || k.headed) {
		c.lists[k.rank]++
	}
	if k.rank > c.rank {
		c.rank, c.best, c.tied = k.rank, c.best[:0], 0
	}
	if k.rank == c.rank {
		c.tied++
		if len(c.best) < maxChoices {
			c.best = append(c.best, k)
			return &c.best[len(c.best)-1]
		}
	}
	return nil
}

// decide reads the winner, or offers the candidates that tie.
func (c *contest) decide() reading {
	switch {
	case c.limit != nil:
		return reading{fault: c.limit}
	case c.tied == 0:
		return failure(nowhere, noArray)
	}
	m := menu{partial: c.tied > len(c.best)}
	cause := "There are " + count(c.tied, "array") + " here. Choose one."
	if c.grid != nil && c.tied > 1 && c.grid.at < c.best[0].at {
		if all := c.grid.read(); all.fault == nil && c.lists[c.rank] == 0 && len(all.Nums) == c.tied {
			return all.noted("Read " + count(c.tied, "row") + " of one value as one array.")
		} else if all.fault == nil {
			cause = severalRows
			m.offer("All rows", func() reading { return all })
		}
	}
	for i, k := range c.best {
		name := "Array " + decimal(i+1)
		if k.name != "" {
			name += " (" + short(k.name) + ")"
		}
		m.offer(name, k.read)
	}
	r := m.settle(c.best[min(1, len(c.best)-1)].at, cause)
	skipped := 0
	for _, n := range c.lists[:c.rank] {
		skipped += n
	}
	if skipped > 0 {
		r = r.noted("Skipped " + count(skipped, "other list") + " in the text.")
	}
	if c.loose > 0 && (c.rank == given || c.rank == mentioned) {
		r = r.noted("Skipped " + count(c.loose, "number") + " outside the brackets.")
	}
	return r
}
