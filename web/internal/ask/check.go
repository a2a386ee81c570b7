package ask

import (
	"strings"

	"github.com/digitwalk/digitwalk/solver/mistake"
	"github.com/digitwalk/digitwalk/solver/problem"
)

// Diagnose asks, by GetLong, what is wrong with a program's outputs.
type Diagnose struct {
	Problem problem.Name
	Pairs   string // as from JoinPairs
}

// JoinPairs makes pairs comparable: a line for each input, and one for its output.
func JoinPairs(pairs []mistake.Pair) (lines string) {
	for _, pair := range pairs {
		lines += strings.ReplaceAll(pair.Case.Input(), "\n", " ") + "\n" + strings.Join(mistake.Words(pair.Got), " ") + "\n"
	}
	return lines
}

// Diagnosed answers a Diagnose.
type Diagnosed struct {
	Right    []string // for each pair
	Verdicts []mistake.Verdict
	Report   mistake.Report
	Smallest []string // the right output for each finding's smallest input
}

// Tests asks, by GetLong, for a problem's test cases as the bytes of a zip archive.
type Tests struct{ Problem problem.Name }
