package runner

import (
	"errors"
	"os/exec"

	"golang.org/x/sys/windows"
)

// A tree is a program and all that it starts: a job object.
type tree struct{ job windows.Handle }

func startTree(cmd *exec.Cmd) (tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return tree{}, err
	}
	t := tree{job}
	if err := cmd.Start(); err != nil {
		t.release()
		return tree{}, err
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(process uintptr) { joinErr = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	// A program that has already ended cannot join, and has no need to.
	if err != nil || joinErr != nil && !errors.Is(joinErr, windows.ERROR_ACCESS_DENIED) {
		t.release()
		return tree{}, errors.Join(err, joinErr, cmd.Process.Kill(), cmd.Wait())
	}
	return t, nil
}

func (t tree) kill() { _ = windows.TerminateJobObject(t.job, 1) }

func (t tree) release() { _ = windows.CloseHandle(t.job) }
