package figure

import (
	"strconv"

	"github.com/digitwalk/digitwalk/solver/walk"
	"github.com/digitwalk/digitwalk/web/internal/dom"
)

// A Staircase draws a number with each digit as a step of that height.
type Staircase struct {
	Frame
	Digits string
	Base   int
	Slots  int      // the steps to leave room for
	Broken int      // the index of the first broken step, or -1
	Next   walk.Set // the steps that could come next
	Faint  bool     // whether Digits is only an example
}

// mostSteps is the most steps drawn. A longer number shows those near its first
// broken step, or its end.
const mostSteps = 20

// Draw returns the picture.
func (s Staircase) Draw() dom.Node {
	const w, h, left, floor = 340.0, 214.0, 26.0, 190.0
	slots := min(max(s.Slots, len(s.Digits), 1), mostSteps)
	focus := len(s.Digits)
	if s.Broken >= 0 {
		focus = min(focus, s.Broken+3)
	}
	skip := max(0, min(focus+1, max(s.Slots, len(s.Digits)))-slots)
	tread, rise := min(64, (w-left-12)/float64(slots)), 160/float64(s.Base)
	start := left + (w-left-12-tread*float64(slots))/2
	top := func(k int) float64 { return floor - rise*float64(k+1) }

	var grid, steps []dom.Node
	for k := range s.Base {
		grid = append(grid, line("grid", path("M", left, top(k))+path("H", w-12)), label("tick", 14, top(k)+3.5, walk.Digits[k:k+1]))
	}
	for slot := range slots {
		i, x := skip+slot, start+tread*float64(slot)
		if slots <= 12 && skip == 0 || slot == 0 || slot == slots-1 {
			steps = append(steps, label("tick", x+tread/2, floor+16, strconv.Itoa(i+1)))
		}
		if i < len(s.Digits) {
			y := top(walk.Key(s.Digits[i]))
			class := "step" + dom.If(i == s.Broken, " broken") + dom.If(s.Faint || s.Broken >= 0 && i > s.Broken, " faint")
			steps = append(steps, dom.E("g", dom.Attrs{"class", class},
				rect("riser", x+0.5, y, tread-1, floor-y, 0), rect("tread", x+0.5, y-2, tread-1, 4, 2),
				label("name", x+tread/2, y-7, s.Digits[i:i+1]+dom.If(i == s.Broken, "✕"))))
		} else if i == len(s.Digits) {
			for _, k := range s.Next.Keys() {
				steps = append(steps, line("could", path("M", x+2, top(k))+path("h", tread-4)))
			}
		}
	}
	return s.svg("staircase", w, h, 1.6, rect("device", 0, 0, w, h, 14), dom.E("g.keys", grid),
		line("axis", path("M", left, floor)+path("H", w-12)), dom.E("g.result", steps))
}

// A Ladder draws the digits of a base as one flight of stairs, to mark some.
type Ladder struct {
	Frame
	Base int
	Keys [walk.MaxKeys]Key
}

// Draw returns the picture.
func (l Ladder) Draw() dom.Node {
	const tread, floor = 26.0, 136.0
	rise := 90 / float64(l.Base)
	var steps []dom.Node
	for k := range l.Base {
		x, y := 10+tread*float64(k), floor-rise*float64(k+1)
		steps = append(steps, dom.E("g.key", dom.Attrs{"class", l.Keys[k].Class},
			rect("riser", x, y, tread-1, floor-y, 2), circle("cap", x+12.5, y-15, 12), label("name", x+12.5, y-10, walk.Digits[k:k+1])))
	}
	w := 20 + tread*float64(l.Base)
	return l.svg("ladder", w, floor+10, 1.2, rect("device", 0, 0, w, floor+10, 14), steps)
}
