package main

import (
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/digitwalk/digitwalk/solver/mistake"
	"github.com/digitwalk/digitwalk/solver/problem"
)

// check times the whole command on the C++ listings, beside a loop that only
// starts each once for each case.
func (b *bench) check() {
	table("Problem", "Cases", "`digitwalk check`", "A plain loop", "Ratio", "Target")
	for _, p := range problem.Names() {
		program := filepath.Join(b.scratch, string(p))
		if out, err := exec.Command("g++", "-O2", "-o", program, "web/internal/steps/listings/"+string(p)+"-table/main.cpp").CombinedOutput(); err != nil {
			log.Panicf("%v\n%s", err, out)
		}
		var inputs []string
		for _, c := range mistake.Cases(p) {
			inputs = append(inputs, c.Input())
		}
		var ours, plain []float64
		for range 11 {
			start := time.Now()
			check(exec.Command("bin/digitwalk", "check", string(p), "--", program).Run())
			middle := time.Now()
			for _, input := range inputs {
				cmd := exec.Command(program)
				cmd.Stdin = strings.NewReader(input)
				must(cmd.Output())
			}
			ours, plain = append(ours, middle.Sub(start).Seconds()*1000), append(plain, time.Since(middle).Seconds()*1000)
		}
		ratio := median(ours) / median(plain)
		row(string(p), fmt.Sprint(len(inputs)), duration(median(ours)), duration(median(plain)), fmt.Sprintf("%.2f", ratio), target(ratio <= 1.5, "≤ 1.5"))
	}
}
