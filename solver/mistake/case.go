// Package mistake explains wrong answers to the three problems, under their
// original rules and within the contest's ranges.
//
// Each known mistake is a small wrong solver. A diagnosis runs them all on the
// learner's inputs, and keeps those that print what the learner's program did.
package mistake

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/digitwalk/digitwalk/solver/problem"
)

// A Case is one input, as problem.Name.Values reads it.
type Case struct {
	Problem problem.Name
	Values  []int
}

// Read reads contest text as a Case.
func Read(p problem.Name, text string) (Case, error) {
	values, err := p.Values([]byte(text))
	return Case{p, values}, err
}

// Input returns the case as contest text.
func (c Case) Input() string {
	words := make([]string, len(c.Values))
	for i, v := range c.Values {
		words[i] = strconv.Itoa(v)
	}
	if c.Problem == problem.Keypad {
		return fmt.Sprintf("%d\n%s\n", len(words), strings.Join(words, "\n"))
	}
	return strings.Join(words, " ") + "\n"
}

// Output returns the right contest output, or nothing if the case is not valid.
func (c Case) Output() string {
	var out strings.Builder
	_ = c.Problem.Solve(&out, []byte(c.Input()), nil)
	return out.String()
}

// Compare orders cases from the smallest: by their number of values, and then by
// the values in turn.
func (c Case) Compare(other Case) int {
	if len(c.Values) != len(other.Values) {
		return len(c.Values) - len(other.Values)
	}
	return slices.Compare(c.Values, other.Values)
}

// A Verdict is what became of one run.
type Verdict string

// The verdicts that an output alone can earn.
const (
	OK          Verdict = "ok"
	Wrong       Verdict = "wrong"
	ExtraOutput Verdict = "extra-output" // the right values are there, among other things
	NoOutput    Verdict = "no-output"
)

// Words splits an output at white space, which never matters.
func Words(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
}

// Judge compares what a program printed with the right output.
func Judge(right, got string) Verdict {
	want, words := Words(right), Words(got)
	switch {
	case slices.Equal(words, want):
		return OK
	case len(words) == 0:
		return NoOutput
	}
	for _, number := range regexp.MustCompile(`-?\d+([.,]\d{3}\b|\.\d+)*([eE][-+]?\d+)?`).FindAllString(got, -1) {
		if len(want) > 0 && number == want[0] {
			want = want[1:]
		}
	}
	if len(want) == 0 {
		return ExtraOutput
	}
	return Wrong
}
