//go:build js

// Go is the runner of a learner's Go, as a wasm that worker.ts starts. It gets commands
// and gives replies as the JSON of web/code/host/contract.ts.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/run"
)

func main() {
	// The interpreter allocates for nearly every operation. A memory limit would not do: WebAssembly
	// gives no memory back, so after one large call the collector would run all the time.
	debug.SetGCPercent(400)

	link := js.Global().Get("goRunner")
	r := run.New(func(reply runner.Reply) {
		data, _ := json.Marshal(reply) // it has only strings, numbers and booleans
		link.Call("reply", string(data))
	})
	commands := make(chan string, 1)
	link.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		commands <- args[0].String()
		return nil
	}))
	for data := range commands {
		command, err := runner.ParseCommand(data)
		if err != nil {
			panic(err) // worker.ts reports that the runner has died
		}
		r.Handle(command)
	}
}
