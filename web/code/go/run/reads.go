package run

import (
	"reflect"
	"slices"
)

// A watchedArray is the array that the solution has got, with the cells that it has read.
type watchedArray struct {
	cells  reflect.Value // invalid until the solution is called
	isRead []bool        // nil until a cell is read
}

// A cursor is the place of a range loop in its slice.
type cursor struct {
	list        reflect.Value
	index, step int
}

func (w *watchedArray) watch(cells reflect.Value) { w.cells = cells }

// cellOf returns the cell that an entry of a list is, as entry 0 of nums[2:] is cell 2, or else -1.
func (w *watchedArray) cellOf(list reflect.Value, i int) int {
	if list.Kind() != reflect.Slice || !w.cells.IsValid() {
		return -1
	}
	offset, size := int(list.Pointer())-int(w.cells.Pointer()), int(w.cells.Type().Elem().Size())
	if cell := offset/size + i; offset >= 0 && cell < w.cells.Len() {
		return cell
	}
	return -1
}

// is reports whether a value is the whole array.
func (w *watchedArray) is(v reflect.Value) bool {
	return w.cellOf(v, 0) == 0 && v.Len() == w.cells.Len()
}

// differsFrom reports whether the code has changed a cell.
func (w *watchedArray) differsFrom(nums []int) bool {
	for i, n := range nums {
		if !w.cells.Index(i).Equal(reflect.ValueOf(n).Convert(w.cells.Type().Elem())) {
			return true
		}
	}
	return false
}

// reads returns the cells that have been read, in ascending order.
func (w *watchedArray) reads() []int {
	cells := []int{}
	for cell, isRead := range w.isRead {
		if isRead {
			cells = append(cells, cell)
		}
	}
	return cells
}

// read notes that a function has read an entry of a list.
func (f *frame) read(list reflect.Value, i int) {
	array := &f.call.array
	cell := array.cellOf(list, i)
	if cell < 0 {
		return
	}
	if array.isRead == nil {
		array.isRead = make([]bool, array.cells.Len())
	}
	array.isRead[cell] = true
	if f.call.recorder != nil && !slices.Contains(f.state().reads, cell) {
		f.state().reads = append(f.state().reads, cell)
	}
}
