// Wasm is the program that runs in the browser, as app.wasm.
package main

import (
	"runtime"

	"github.com/jumpgame/jumpgame/app/view"
)

func main() {
	growStack()
	view.Run()
}

// growStack makes room for the first render now, while there are few frames to move.
// In the middle of that render, the stack would double three times.
//
//go:noinline
func growStack() {
	var room [60_000]byte
	runtime.KeepAlive(&room)
}
