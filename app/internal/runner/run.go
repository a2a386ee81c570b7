// Package runner runs a learner's program against the test cases.
package runner

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/digitwalk/digitwalk/solver/mistake"
)

// The limits on one run's output. Past either, the program is stopped.
const (
	MaxOutput = 1 << 20  // bytes of standard output
	MaxStderr = 64 << 20 // bytes of standard error
)

// keptStderr is how much of the end of standard error is kept.
const keptStderr = 2 << 10

// The verdicts that depend on more than the output.
const (
	Crash   mistake.Verdict = "crash"
	Timeout mistake.Verdict = "timeout"
)

// A Program is a command, which is started directly and not by a shell.
type Program struct {
	Command []string
	Timeout time.Duration // for each case
}

// A Result is what became of one case.
type Result struct {
	Case     mistake.Case
	Verdict  mistake.Verdict
	Expected string
	Got      string
	Flooded  bool   // whether it was stopped for printing too much
	Exit     string // for a crash, as in "exit status 1"
	Stderr   string // its end
}

// A StartError reports a command that could not be started.
type StartError struct{ Err error }

func (e *StartError) Error() string { return e.Err.Error() }
func (e *StartError) Unwrap() error { return e.Err }

var (
	errTimeout = errors.New("timed out")
	errFlood   = errors.New("printed too much")
)

// Run runs the program once. When it returns, no process of that run is left.
// Only one Run may be under way at a time, since on Linux every child of this
// process is taken to belong to it.
func (p Program) Run(ctx context.Context, c mistake.Case) (Result, error) {
	run, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(p.Timeout, func() { stop(errTimeout) }).Stop()

	// The pipes are our own, so that waiting ends with the program, and not with
	// the last child that inherited them.
	var ours, theirs [3]*os.File
	var errs [3]error
	theirs[0], ours[0], errs[0] = os.Pipe()
	ours[1], theirs[1], errs[1] = os.Pipe()
	ours[2], theirs[2], errs[2] = os.Pipe()
	defer closeAll(ours)
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	var processes tree
	err := errors.Join(errs[:]...)
	if err == nil {
		processes, err = startTree(cmd)
	}
	if closeAll(theirs); err != nil {
		return Result{}, &StartError{err}
	}

	var got, stderr []byte
	var pipes sync.WaitGroup
	pipes.Go(func() {
		_, _ = io.WriteString(ours[0], c.Input()) // a program need not read it all
		_ = ours[0].Close()
	})
	pipes.Go(func() { got = drain(ours[1], MaxOutput, MaxOutput, func() { stop(errFlood) }) })
	pipes.Go(func() { stderr = drain(ours[2], MaxStderr, keptStderr, func() { stop(errFlood) }) })

	spare := context.AfterFunc(run, processes.kill)
	r := Result{Case: c, Expected: c.Output()}
	exit := cmd.Wait()
	ended := spare()
	processes.kill()
	processes.release()
	// Should anything have escaped with a pipe, it is not waited for.
	defer time.AfterFunc(time.Second, func() { closeAll(ours) }).Stop()
	pipes.Wait()

	r.Got, r.Stderr, r.Flooded = string(got), string(stderr), errors.Is(context.Cause(run), errFlood)
	switch {
	case ctx.Err() != nil:
		return r, ctx.Err()
	case r.Flooded:
		r.Verdict = mistake.ExtraOutput
	case !ended:
		r.Verdict = Timeout
	case exit != nil:
		r.Verdict, r.Exit = Crash, exit.Error()
	default:
		r.Verdict = mistake.Judge(r.Expected, r.Got)
	}
	return r, nil
}

func closeAll(files [3]*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

// drain reads r to its end, or calls flood once it has given more than limit
// bytes. It returns the last keep bytes within the limit.
func drain(r io.Reader, limit, keep int, flood func()) (kept []byte) {
	buffer := make([]byte, 4096)
	for {
		n, err := r.Read(buffer)
		kept = append(kept, buffer[:min(n, limit)]...)
		kept = kept[max(0, len(kept)-keep):]
		if limit -= n; limit < 0 {
			flood()
			return kept
		} else if err != nil {
			return kept
		}
	}
}
