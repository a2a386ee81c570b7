package figure

import (
	"math"
	"slices"

	"github.com/digitwalk/digitwalk/solver/walk"
	"github.com/digitwalk/digitwalk/web/internal/dom"
)

// A Key is how one key of a Pad looks.
type Key struct {
	Class string // any of: next, current, used, source, off, wrong
	Badge string
	Label string // for a screen reader
}

// A Move is an arrow between two keys.
type Move struct {
	From, To int
	Class    string // one of: taken, open
}

// A Pad is a door lock's keypad.
type Pad struct {
	Frame
	Rows   []string // with '.' for a gap
	Keys   [walk.MaxKeys]Key
	Moves  []Move
	Screen string // if not empty, shown above the keys
	// Gap, if not nil, makes the gaps pickable as "row-column", and names them.
	Gap func(row, column int) string
}

// Rows lays out keys that have no pad, as the stairs' digits have none. The rows
// wind to and fro, which keeps consecutive keys side by side.
func Rows(keys walk.Set) (rows []string) {
	across := 5
	if keys.Len()%5 != 0 && keys.Len() > 5 {
		across = 4
	}
	for s := keys.String(); s != ""; s = s[min(across, len(s)):] {
		row := []byte((s + "....")[:min(across, keys.Len())])
		if len(rows)%2 == 1 {
			slices.Reverse(row)
		}
		rows = append(rows, string(row))
	}
	return rows
}

const keyRadius = 26

// Draw returns the picture.
func (p Pad) Draw() dom.Node {
	const pitchX, pitchY, margin = 84, 74, 12
	columns, top := 0, float64(margin)
	for _, row := range p.Rows {
		columns = max(columns, len(row))
	}
	w := float64(2*margin + pitchX*columns)
	var screen dom.Node
	if p.Screen != "" {
		w, top = max(w, 2*margin+3*pitchX), 62
		screen = dom.E("g", rect("screen", 20, 16, w-40, 40, 10), label("screen-text result", w/2, 43, p.Screen))
	}
	h := top + float64(pitchY*len(p.Rows)) + margin

	var at [walk.MaxKeys][2]float64
	var keys, moves []dom.Node
	for row, names := range p.Rows {
		for column := range len(names) {
			x, y := w/2+pitchX*(float64(column)-float64(columns-1)/2), top+pitchY*(float64(row)+0.5)
			if k := walk.Key(names[column]); k >= 0 {
				at[k] = [2]float64{x, y}
				keys = append(keys, p.key(k, x, y))
			} else if p.Gap != nil {
				keys = append(keys, dom.E("g.key.off", p.button(num(float64(row))+"-"+num(float64(column)), p.Gap(row, column), true),
					rect("hit", x-40, y-36, 80, 72, 14), circle("cap", x, y, keyRadius)))
			}
		}
	}
	for _, m := range p.Moves {
		moves = append(moves, line("move "+m.Class, arrow(at[m.From], at[m.To])))
	}
	return p.svg("pad", w, h, 1.4, rect("device", 0, 0, w, h, 24), screen, dom.E("g.result", moves), dom.E("g.keys", keys))
}

func (p Pad) key(k int, x, y float64) dom.Node {
	key, name := p.Keys[k], walk.Digits[k:k+1]
	var badge dom.Node
	if key.Badge != "" {
		w := max(22, width(key.Badge, 12.4)+8)
		left := min(x+10, x+41-w)
		badge = dom.E("g.badge.result", rect("", left, y+12, w, 18, 9), label("", left+w/2, y+25, key.Badge))
	}
	return dom.E("g.key", dom.Attrs{"class", key.Class}, p.button(name, key.Label, true),
		rect("hit", x-40, y-36, 80, 72, 14), circle("cap", x, y, keyRadius), label("name", x, y+8, name), dom.If(badge != nil, " "), badge)
}

// arrow runs from rim to rim, kept to its right so that the way back can be seen
// beside it. A long one bows round the keys in between. A key's move to itself
// is a loop.
func arrow(from, to [2]float64) string {
	dx, dy := to[0]-from[0], to[1]-from[1]
	length := math.Hypot(dx, dy)
	if length == 0 {
		x, y := from[0], from[1]
		return path("M", x-27, y-9) + path("A 10 10 0 1 1", x-14, y-25) + path("m -7 -3 l 7 3 l 2 -7")
	}
	dx, dy = dx/length, dy/length
	point := func(along, aside float64) (float64, float64) {
		return from[0] + dx*along - dy*aside, from[1] + dy*along + dx*aside
	}
	bow := 7.0
	if length > 120 && (dx == 0 || dy == 0) {
		bow = 62
	}
	x0, y0 := point(keyRadius+2, 7)
	x1, y1 := point(length/2, bow)
	x2, y2 := point(length-keyRadius-3, 7)
	d := path("M", x0, y0) + path("Q", x1, y1, x2, y2)
	for _, turn := range []float64{-0.6, 0.6} {
		sin, cos := math.Sincos(math.Atan2(y2-y1, x2-x1) + turn)
		d += path("M", x2, y2) + path("L", x2-7*cos, y2-7*sin)
	}
	return d
}
