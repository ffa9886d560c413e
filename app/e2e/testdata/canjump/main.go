//go:build js

// Canjump lets a page time solver.CanJump in wasm.
package main

import (
	"syscall/js"

	"github.com/jumpgame/jumpgame/solver"
	"github.com/jumpgame/jumpgame/solver/gen"
)

func main() {
	var nums []int
	js.Global().Set("generate", js.FuncOf(func(_ js.Value, args []js.Value) any {
		nums = gen.Recipe{Shape: gen.Shape(args[0].String()), N: args[1].Int(), Seed: 1}.Make()
		return nil
	}))
	js.Global().Set("canJump", js.FuncOf(func(js.Value, []js.Value) any { return solver.CanJump(nums) }))
	js.Global().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
	select {}
}
