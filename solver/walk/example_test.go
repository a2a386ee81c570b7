package walk_test

import (
	"fmt"
	"math/big"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/solver/walk"
)

func ExampleCounter() {
	// Binary strings with no 11.
	rule := walk.Rule{Keys: 0b11, First: 0b11, Last: 0b11, Next: [walk.MaxKeys]walk.Set{0b11, 0b01}}
	counter, _ := walk.NewCounter(rule, nil)
	fmt.Println(counter.Exact(10, nil))
	fmt.Println(counter.Mod(10, 100))
	// Output:
	// 144 <nil>
	// 44 <nil>
}

func ExampleCounter_Recurrence() {
	for _, rule := range []walk.Rule{problem.Stairs.Rule(), problem.Keypad.Rule()} {
		counter, _ := walk.NewCounter(rule, nil)
		coef, from, _ := counter.Recurrence()
		fmt.Printf("%v from N = %d, growing by %.6f\n", coef, from, rule.Growth())
	}
	// Output:
	// [1 4 -3 -3 1] from N = 6, growing by 1.918986
	// [0 11 0 -24 0 6] from N = 8, growing by 2.853639
}

func ExampleList() {
	list, _ := walk.NewList(problem.Stairs.Rule(), 3, nil)
	fifth, _ := list.At(big.NewInt(5), nil)
	rank, _ := list.Rank("989", nil)
	fmt.Println(list.Len(), fifth, rank)
	// Output: 32 212 32
}

func ExampleTable_Step() {
	table, _ := walk.NewTable(problem.Keypad.Rule(), 3, 0)
	step := table.Step(table.Filled(walk.Cell{Length: 3, Key: 4}))
	fmt.Println(step.Sources, step.Value)
	// Output: [{2 1} {2 5} {2 7}] 9
}
