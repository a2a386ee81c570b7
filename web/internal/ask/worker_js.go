package ask

import "syscall/js"

// A worker is the page's handle on the Web Worker, which the loader starts.
type worker struct {
	handle js.Value
	listen js.Func
}

// startWorker starts a worker that sends a number for progress, bytes for an
// answer, and null if it fails.
func startWorker(receive func(reply)) *worker {
	listen := js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch data := args[0]; data.Type() {
		case js.TypeNumber:
			receive(reply{done: data.Float()})
		case js.TypeObject:
			answer := make([]byte, data.Length())
			js.CopyBytesToGo(answer, data)
			receive(reply{answer: answer})
		default:
			receive(reply{failed: true})
		}
		return nil
	})
	return &worker{js.Global().Get("digitwalk").Call("startWorker", listen), listen}
}

func (w *worker) send(message []byte) {
	data := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(data, message)
	w.handle.Call("send", data)
}

func (w *worker) stop() {
	w.handle.Call("stop")
	w.listen.Release()
}
