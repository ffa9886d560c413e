// Wasm is the program that runs in the browser, as app.wasm.
package main

import (
	"runtime/debug"

	"github.com/jumpgame/jumpgame/app/view"
)

func main() {
	// Wasm memory never shrinks, so it is better to collect garbage sooner than
	// to let the heap double. The limit is soft: a large input may pass it.
	debug.SetMemoryLimit(64 << 20)
	view.Run()
}
