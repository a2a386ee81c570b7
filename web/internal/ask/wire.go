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

// A Handler answers the messages of one type of question.
type Handler struct {
	kind  string
	serve func(message []byte, progress walk.Progress) ([]byte, error)
}

// Handle returns the Handler for questions of type Q.
func Handle[Q, A any](answer func(Q, walk.Progress) A) Handler {
	return Handler{fmt.Sprintf("%T", *new(Q)), func(message []byte, progress walk.Progress) ([]byte, error) {
		var q Q
		if err := decode(message, &q); err != nil {
			return nil, err
		}
		return encode(nil, answer(q, progress)), nil
	}}
}

// Answer is the worker's side of Get: a question's message in, its answer's out.
// The handlers given are those of the questions for GetLong.
func Answer(message []byte, progress walk.Progress, long ...Handler) ([]byte, error) {
	kind, message, _ := bytes.Cut(message, []byte("\n"))
	for _, h := range append(long,
		Handle(Count.answer), Handle(Split.answer), Handle(Tally.answer), Handle(Floors.answer),
		Handle(Browse.answer), Handle(Trend.answer), Handle(Solve.answer),
	) {
		if h.kind == string(kind) {
			return h.serve(message, progress)
		}
	}
	return nil, fmt.Errorf("ask: unknown question %q", kind)
}
