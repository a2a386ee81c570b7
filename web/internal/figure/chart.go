package figure

import (
	"math"

	"github.com/digitwalk/digitwalk/web/internal/dom"
)

// A Bar is one count of a Chart.
type Bar struct {
	Name   string
	Digits string
	Marked bool
}

// A Chart is a bar chart. A few bars lie down, each with its count. Many stand up.
type Chart struct {
	Frame
	Bars []Bar
	Bare bool // whether to leave out the bars, as for remainders, whose sizes mean nothing
}

// Draw returns the picture.
func (c Chart) Draw() dom.Node {
	most := Bar{Digits: "1"}
	for _, b := range c.Bars {
		if Log10(b.Digits) > Log10(most.Digits) {
			most = b
		}
	}
	share := func(b Bar) float64 { return math.Pow(10, Log10(b.Digits)-Log10(most.Digits)) }
	const w = 340.0
	if len(c.Bars) > 16 {
		return c.upright(w, Compact(most.Digits, 12), share)
	}
	const pitch, left = 22.0, 30.0
	room := w - left - 14 - width(Compact(most.Digits, 12), 12)
	var bars []dom.Node
	for i, b := range c.Bars {
		y, length := pitch*float64(i), room*share(b)
		if c.Bare {
			length = 0
		}
		bars = append(bars, dom.E("g", dom.Attrs{"class", dom.If(b.Marked, "marked")},
			label("name", 14, y+16, dom.If(b.Marked, "▸")+b.Name), rect("bar", left, y+4, length, 15, 3),
			label("value start", left+length+6, y+16, Compact(b.Digits, 12))))
	}
	return c.svg("chart", w, pitch*float64(len(bars))+2, 1.3, dom.E("g.result", bars))
}

func (c Chart) upright(w float64, peak string, share func(Bar) float64) dom.Node {
	const floor, tall, left = 150.0, 128.0, 10.0
	pitch := (w - 2*left) / float64(len(c.Bars))
	var plain, marked []byte
	var ticks []dom.Node
	for i, b := range c.Bars {
		x := left + pitch*float64(i)
		outline := path("M", x, floor) + path("v", -tall*share(b)) + path("h", max(0.5, pitch*0.8)) + path("V", floor) + "z"
		if b.Marked {
			marked = append(marked, outline...)
			ticks = append(ticks, label("name", x+pitch*0.4, floor-tall*share(b)-3, "▾"))
		} else {
			plain = append(plain, outline...)
		}
		if every := 5 * ((len(c.Bars) + 49) / 50); i == 0 || (i+1)%every == 0 {
			ticks = append(ticks, label("tick", x+pitch*0.4, floor+15, b.Name))
		}
	}
	return c.svg("chart", w, floor+20, 1.3, dom.E("g.result",
		line("grid", path("M", left, floor-tall)+path("H", w-left)), label("value start", left, floor-tall-6, peak),
		line("bar", string(plain)), dom.E("g.marked", line("bar", string(marked))), ticks))
}
