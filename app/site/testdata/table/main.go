// Table uses each part of Go's function table that the app needs, and prints where it is.
package main

import "runtime"

// descend grows the stack, collects garbage with pointers in each frame, and panics at the bottom.
func descend(depth int, sum *int) {
	if depth == 0 {
		runtime.GC()
		panic("bottom")
	}
	own := new(depth)
	defer func() { *sum += *own }()
	descend(depth-1, sum)
}

func main() {
	sum := 0
	defer func() {
		cause, _ := recover().(string)
		pc, _, line, _ := runtime.Caller(0)
		println(cause, sum, runtime.FuncForPC(pc).Name(), line > 0)
	}()
	descend(1000, &sum)
}
