package figure

import (
	"math"
	"slices"
	"strconv"

	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/text"
)

// A Point is a length and the logarithm of its count, which is −∞ for none.
type Point struct {
	N   int
	Log float64
}

// A Plot shows counts against N, on a log scale. A count of 0 has no place on
// that scale, and is a ring below it.
type Plot struct {
	Frame
	Points []Point // by rising N, from 1
	Marked int     // the N to point out
}

// Draw returns the picture.
func (p Plot) Draw() dom.Node {
	const w, h, left, right, top, floor = 340.0, 220.0, 50.0, 318.0, 14.0, 176.0
	lastN, peak := p.Points[len(p.Points)-1].N, 1.0
	for _, point := range p.Points {
		peak = max(peak, point.Log)
	}
	rise := roundStep(peak)
	ceiling := rise * int(math.Ceil(peak/float64(rise)))
	x := func(n int) float64 { return left + (right-left)*float64(n-1)/float64(max(1, lastN-1)) }
	y := func(log float64) float64 { return floor - (floor-top)*log/float64(ceiling) }

	var parts []dom.Node
	for power := 0; power <= ceiling; power += rise {
		at := y(float64(power))
		parts = append(parts, line("grid", path("M", left, at)+path("H", right)),
			dom.E("text.tick.end", dom.Attrs{"x", num(left - 7), "y", num(at + 4)}, "10", dom.E("tspan.power", dom.Attrs{"dy", "-5"}, strconv.Itoa(power))))
	}
	for n, run := 0, roundStep(float64(lastN)); n <= lastN; n += run {
		parts = append(parts, label("tick", x(max(1, n)), floor+28, text.Group(strconv.Itoa(max(1, n)))))
	}
	if slices.ContainsFunc(p.Points, func(point Point) bool { return math.IsInf(point.Log, -1) }) {
		parts = append(parts, label("tick end", left-7, floor+16, "0"))
	}
	curve, pen := "", "M"
	var dots []dom.Node
	for _, point := range p.Points {
		class, radius, at := "dot", 2.5, y(point.Log)
		if math.IsInf(point.Log, -1) {
			class, pen, at = "dot none", "M", floor+12
		} else {
			curve, pen = curve+path(pen, x(point.N), y(point.Log)), "L"
		}
		if point.N == p.Marked {
			class, radius = class+" marked", 5
		}
		dots = append(dots, circle(class, x(point.N), at, radius))
	}
	return p.svg("plot", w, h, 1.4, parts, label("tick", (left+right)/2, h-3, "N"), line("curve", curve), dots)
}

// roundStep returns 1, 2 or 5 times a power of ten that cuts span into at most
// five parts.
func roundStep(span float64) int {
	for power := 1; ; power *= 10 {
		for _, lead := range []int{1, 2, 5} {
			if span <= float64(5*lead*power) {
				return lead * power
			}
		}
	}
}
