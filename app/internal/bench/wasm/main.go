//go:build js

// The solver's side of the benchmark, built as the worker is.
package main

import (
	"fmt"
	"math/big"
	"syscall/js"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/solver/segment"
	"github.com/digitwalk/digitwalk/solver/walk"
)

func main() {
	js.Global().Set("prepare", js.FuncOf(prepare))
	js.Global().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
	select {}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// prepare takes a problem and a link, and returns a Job as peers.js describes it.
func prepare(_ js.Value, args []js.Value) any {
	in := problem.Name(args[0].String()).Read(must(problem.ParseLink(args[1].String())))
	job := map[string]any{}
	for _, key := range append(in.Problem.Required(), "mod", "rank") {
		if v := in.Number(key); v != nil {
			job[key] = js.Global().Call("BigInt", v.String())
		}
	}
	if in.Problem == problem.Elevator {
		n, k, p, x := in.Number("n"), len(in.Lift.Top()), in.Lift.Budget(), in.Number("x")
		job["cached"] = loop(func() *big.Int { return must(segment.New(n, k, p, x)).Count() })
		job["uncached"] = job["cached"]
		return job
	}

	counter := must(walk.NewCounter(in.Rule, nil))
	fresh := func() *walk.Counter { return must(walk.NewCounter(in.Rule, nil)) }
	switch rank := in.Number("rank"); {
	case rank != nil:
		job["cached"] = loop(func() string { return must(must(walk.NewList(in.Rule, int(in.N), nil)).At(rank, nil)) })
		job["uncached"] = job["cached"]
	case in.Mod == 0:
		job["cached"] = loop(func() string { return must(counter.Exact(in.N, nil)).String() })
		job["uncached"] = loop(func() string { return must(fresh().Exact(in.N, nil)).String() })
	default:
		job["cached"] = loop(func() uint64 { return must(counter.Mod(in.N, in.Mod)) })
		job["uncached"] = loop(func() uint64 { return must(fresh().Mod(in.N, in.Mod)) })
	}

	var next, coef, head []any
	for _, k := range in.Rule.Keys.Keys() {
		next = append(next, keys(in.Rule.Next[k]))
	}
	c, from, _ := counter.Recurrence()
	for _, v := range c {
		coef = append(coef, js.Global().Call("BigInt", v))
	}
	for n := 1; n < from; n++ {
		head = append(head, js.Global().Call("BigInt", must(counter.Exact(uint64(n), nil)).String()))
	}
	job["next"], job["first"], job["coef"], job["head"] = next, keys(in.Rule.First), coef, head
	return job
}

func keys(s walk.Set) (list []any) {
	for _, k := range s.Keys() {
		list = append(list, k)
	}
	return list
}

// loop returns a function that repeats the work inside wasm, so that the cost of
// calling in is paid once.
func loop[T any](work func() T) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		var answer T
		for range args[0].Int() {
			answer = work()
		}
		return fmt.Sprint(answer)
	})
}
