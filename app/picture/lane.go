package picture

// MaxColumns is the most columns that a [Lane] has.
const MaxColumns = 64

// A Lane shows how often an approach has read each cell, and where it is. In an array of more than
// [MaxColumns] cells, several cells share a column.
type Lane struct {
	Nums  []int
	Jumps bool // the approach makes jumps, and does not scan

	// Moments are evenly spaced in time. The last is the present, and any others lead up to it.
	Moments []Moment
}

// A Moment is the state of a lane at one time.
type Moment struct {
	Cell  int   // the cell that the approach is on
	Reads []int // how many reads each column has had
}

// Columns returns the number of columns for an array of n cells.
func Columns(n int) int { return min(n, MaxColumns) }

// ColumnOf returns the column of a cell in an array of n cells.
func ColumnOf(cell, n int) int { return cell * Columns(n) / n }
