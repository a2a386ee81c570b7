// Package ask puts the page's questions to the solver. It alone decides whether
// a question is answered in place or in the worker. It doesn't import go-app, as
// the worker is built from it.
package ask

import (
	"slices"

	"github.com/digitwalk/digitwalk/solver/walk"
)

// A Question is a comparable value that holds all that its answer depends on.
type Question[A any] interface {
	answer(walk.Progress) A
	// slow reports whether answering may take 50 ms on a phone.
	slow() bool
}

// A Stage says how far a question has got.
type Stage int

// The stages.
const (
	Working Stage = iota
	Ready
	Cancelled
	Failed // the worker could not be started, or died
)

// A Status is a question's stage, and the share of its work that is done.
type Status struct {
	Stage Stage
	Done  float64
}

// A Desk holds the questions of one page, each in a named slot.
//
// Panels ask again on every render, and draw what they are given. So an answer
// is only ever seen beside its own question, and work that no render asks for
// any more is cancelled.
type Desk struct {
	// Post runs a change on the page's own loop, and then renders the page. If
	// it is nil there is no worker, and everything is answered in place.
	Post func(change func())

	jobs    []*job
	running *job
	worker  *worker
}

type job struct {
	slot     string
	question any
	answer   any // a pointer
	status   Status
	asked    bool // since the last Sweep
}

// Get returns the answer to q, which means nothing unless the status is Ready.
// A new question replaces the one in its slot.
func Get[A any](d *Desk, slot string, q Question[A]) (A, Status) {
	j := d.find(slot, q)
	if j.answer == nil {
		answer := new(A)
		if j.answer = answer; d.Post == nil || !q.slow() {
			*answer, j.status.Stage = q.answer(nil), Ready
		}
	}
	answer, _ := j.answer.(*A)
	return *answer, j.status
}

// GetLong is Get for a question that only the worker can answer, which keeps the
// code for it out of the page. Without a worker it is never ready.
func GetLong[A any](d *Desk, slot string, q any) (A, Status) {
	j := d.find(slot, q)
	if j.answer == nil {
		j.answer = new(A)
	}
	answer, _ := j.answer.(*A)
	return *answer, j.status
}

func (d *Desk) find(slot string, q any) *job {
	at := slices.IndexFunc(d.jobs, func(j *job) bool { return j.slot == slot })
	if at < 0 {
		at, d.jobs = len(d.jobs), append(d.jobs, &job{})
	}
	if d.jobs[at].question != q {
		d.jobs[at] = &job{slot: slot, question: q}
	}
	d.jobs[at].asked = true
	return d.jobs[at]
}

// Sweep ends a render. It forgets the questions that were not asked again, stops
// the worker if it is on one of them, and starts the first that is waiting.
func (d *Desk) Sweep() {
	d.jobs = slices.DeleteFunc(d.jobs, func(j *job) bool { return !j.asked })
	if d.running != nil && (d.running.status.Stage != Working || !slices.Contains(d.jobs, d.running)) {
		d.stop()
	}
	for _, j := range d.jobs {
		if j.asked = false; j.status.Stage == Working && d.running == nil {
			d.start(j)
		}
	}
}

// Cancel gives up all the work in hand.
func (d *Desk) Cancel() { d.move(Working, Cancelled) }

// Retry takes up again what was cancelled or failed.
func (d *Desk) Retry() {
	d.move(Cancelled, Working)
	d.move(Failed, Working)
}

func (d *Desk) move(from, to Stage) {
	for _, j := range d.jobs {
		if j.status.Stage == from {
			j.status = Status{Stage: to}
		}
	}
}

// stop ends the worker, which cannot listen while it works.
func (d *Desk) stop() {
	d.worker.stop()
	d.worker, d.running = nil, nil
}

func (d *Desk) start(j *job) {
	if d.worker == nil {
		var w *worker
		w = startWorker(func(r reply) {
			d.Post(func() {
				if d.worker == w && d.running != nil {
					d.receive(r)
				}
			})
		})
		d.worker = w
	}
	d.running = j
	d.worker.send(seal(j.question))
}

// A reply is what the worker sends: progress, an answer, or word of its end.
type reply struct {
	done   float64
	answer *envelope
	failed bool
}

func (d *Desk) receive(r reply) {
	switch j := d.running; {
	case r.failed, r.answer != nil && r.answer.open(j.answer) != nil:
		d.move(Working, Failed)
		d.stop()
	case r.answer != nil:
		j.status.Stage, d.running = Ready, nil
	default:
		j.status.Done = r.done
	}
}
