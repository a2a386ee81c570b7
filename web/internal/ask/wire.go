package ask

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/digitwalk/digitwalk/solver/walk"
)

// A message is a line of JSON and then any bulk. A question has its type's name
// on a line before that.

// bulky is for the values that hold megabytes, which would keep the page busy if
// they went through JSON.
type bulky interface{ bulk() []byte }

type bulkTaker interface{ setBulk([]byte) }

func encode(before []byte, v any) []byte {
	line, _ := json.Marshal(v) // every question and answer is plain data
	message := append(append(before, line...), '\n')
	if b, ok := v.(bulky); ok {
		return append(message, b.bulk()...)
	}
	return message
}

func encodeQuestion(q any) []byte { return encode(fmt.Appendf(nil, "%T\n", q), q) }

func decode(message []byte, into any) error {
	line, bulk, _ := bytes.Cut(message, []byte("\n"))
	if err := json.Unmarshal(line, into); err != nil {
		return err
	}
	if b, ok := into.(bulkTaker); ok {
		b.setBulk(bulk)
	}
	return nil
}

// Answer is the worker's side of Get: a question's message in, its answer's out.
func Answer(message []byte, progress walk.Progress) ([]byte, error) {
	kind, message, _ := bytes.Cut(message, []byte("\n"))
	switch string(kind) {
	case "ask.Count":
		return serve(Count.answer, message, progress)
	case "ask.Split":
		return serve(Split.answer, message, progress)
	case "ask.Tally":
		return serve(Tally.answer, message, progress)
	case "ask.Floors":
		return serve(Floors.answer, message, progress)
	case "ask.Browse":
		return serve(Browse.answer, message, progress)
	case "ask.Trend":
		return serve(Trend.answer, message, progress)
	case "ask.Diagnose":
		return serve(Diagnose.work, message, progress)
	case "ask.Tests":
		return serve(Tests.work, message, progress)
	case "ask.Solve":
		return serve(Solve.answer, message, progress)
	}
	return nil, fmt.Errorf("ask: unknown question %q", kind)
}

func serve[Q, A any](answer func(Q, walk.Progress) A, message []byte, progress walk.Progress) ([]byte, error) {
	var q Q
	if err := decode(message, &q); err != nil {
		return nil, err
	}
	return encode(nil, answer(q, progress)), nil
}
