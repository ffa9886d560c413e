// Wasm is the program that runs in the browser, as app.wasm.
package main

import (
	"runtime"
	"runtime/debug"

	"github.com/jumpgame/jumpgame/app/view"
)

func main() {
	// Wasm memory never shrinks, so it is better to collect garbage sooner than
	// to let the heap double. The limit is soft: a large input may pass it.
	debug.SetMemoryLimit(64 << 20)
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
