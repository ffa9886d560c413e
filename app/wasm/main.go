// Wasm is the program that runs in the browser, as app.wasm.
package main

import "github.com/jumpgame/jumpgame/app/view"

func main() { view.Run() }
