package picture

import "slices"

// A Gap is a stretch of cells that a picture leaves out.
type Gap struct{ First, Len int }

// Holds reports whether the cell at index i is left out.
func (g Gap) Holds(i int) bool { return g.First <= i && i < g.First+g.Len }

// Join makes one picture of two that show the same thing, in two stretches of the array
// with a gap between them. It has the rows of neither.
func Join(start, end Picture) Picture {
	p := end
	p.First, p.Cells, p.Rows = start.First, slices.Concat(start.Cells, end.Cells), nil
	p.Gap.First = start.First + len(start.Cells)
	p.Gap.Len = end.First - p.Gap.First
	p.Arcs = union(start.Arcs, end.Arcs)
	p.Bands = union(start.Bands, end.Bands)
	p.Walls = union(start.Walls, end.Walls)
	p.Ball.Way = union(start.Ball.Way, end.Ball.Way)
	return p
}

// union returns a, and then the elements of b that are not in a.
func union[T comparable](a, b []T) []T {
	all := slices.Clone(a)
	for _, element := range b {
		if !slices.Contains(a, element) {
			all = append(all, element)
		}
	}
	return all
}
