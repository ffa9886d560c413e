package lesson

// Sizes returns the lengths of array at which work is charted.
func Sizes() []int { return []int{10, 30, 100, 300, 1000, 3000, 10_000} }

// A Work is the count of one run.
type Work struct {
	N, Reads int
	Capped   bool // the run was stopped, so Reads is only a lower bound
}

// String writes the reads, and marks a lower bound as one.
func (w Work) String() string {
	if w.Capped {
		return "> " + Number(w.Reads)
	}
	return Number(w.Reads)
}

// A Curve is the work of one approach at growing sizes.
type Curve struct {
	Name   string
	Points []Work
}
