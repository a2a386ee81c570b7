package ask

import (
	"bytes"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/solver/walk"
)

// Solve asks for the contest output of some contest input. The input is held by
// its address, so new text needs a new pointer.
type Solve struct {
	Problem problem.Name
	Input   *[]byte `json:"-"`
}

// Solved answers a Solve.
type Solved struct {
	Output []byte `json:"-"`
	Lines  int
	Err    *problem.Error
}

func (q Solve) slow() bool {
	return len(*q.Input) > 2000 || q.Problem == problem.Elevator && longDisplay(*q.Input)
}

// longDisplay reports whether short elevator input is past the contest's range,
// as "1e99 100 700 1" is.
func longDisplay(input []byte) bool {
	_, err := problem.Elevator.Values(input)
	return err != nil && problem.AsError(err).Cause == problem.PastRange
}

func (q Solve) answer(progress walk.Progress) Solved {
	var out bytes.Buffer
	err := q.Problem.Solve(&out, *q.Input, progress)
	return Solved{out.Bytes(), bytes.Count(out.Bytes(), []byte("\n")), problem.AsError(err)}
}

func (q Solve) bulk() []byte       { return *q.Input }
func (q *Solve) setBulk(b []byte)  { q.Input = &b }
func (a Solved) bulk() []byte      { return a.Output }
func (a *Solved) setBulk(b []byte) { a.Output = b }
