//go:build js

// The worker answers the questions that would keep a page busy. It runs in a Web
// Worker, started by static/worker.js.
package main

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/digitwalk/digitwalk/web/internal/ask"
)

func main() {
	// Wasm never gives memory back, so collect early rather than grow.
	debug.SetMemoryLimit(48 << 20)
	self := js.Global()
	self.Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := make([]byte, args[0].Length())
		js.CopyBytesToGo(message, args[0])
		told := time.Now()
		answer, err := ask.Answer(message, func(done float64) {
			if time.Since(told) > 100*time.Millisecond {
				self.Call("postMessage", done)
				told = time.Now()
			}
		}, ask.Handle(diagnose), ask.Handle(zipTests))
		if err != nil {
			return nil
		}
		data := self.Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(data, answer)
		return data
	}))
	select {}
}
