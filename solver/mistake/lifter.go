package mistake

import (
	"strconv"

	"github.com/digitwalk/digitwalk/solver/segment"
)

// A lifter is the textbook program for the elevator, with each thing that can go
// wrong in it made a setting.
type lifter struct {
	shapes [10]segment.Shape
	cost   func(from, to segment.Shape) int
	dark   bool           // leading zeros are taken to be unlit
	brief  bool           // the floor's leading zeros are never compared
	misuse func(q *query) // if not nil, changes the bounds
}

// A query is the bounds that a lifter works to.
type query struct {
	low, high   int // floors
	least, most int // flips
	digits      int
	shown       int
	offset      int // added to the count
}

func correctLifter() lifter {
	l := lifter{cost: func(from, to segment.Shape) int { return (from ^ to).Len() }}
	for d := range l.shapes {
		l.shapes[d] = segment.Of(d)
	}
	return l
}

func (l *lifter) query(values []int) query {
	q := query{low: 1, high: values[0], digits: values[1], least: 1, most: values[2], shown: values[3]}
	if l.misuse != nil {
		l.misuse(&q)
	}
	return q
}

// shape returns what the program takes a number's last digit to look like.
func (l *lifter) shape(rest int, units bool) segment.Shape {
	if l.dark && rest == 0 && !units {
		return 0
	}
	return l.shapes[rest%10]
}

// counts reports whether the program counts a floor.
func (l *lifter) counts(q query, floor int) bool {
	flips := 0
	for i, x, y := 0, q.shown, floor; i < q.digits && (y > 0 || !l.brief); i, x, y = i+1, x/10, y/10 {
		flips += l.cost(l.shape(x, i == 0), l.shape(y, i == 0))
	}
	return q.low <= floor && floor <= q.high && q.least <= flips && flips <= q.most
}

// run returns what the program prints for N, K, P and X.
func (l *lifter) run(values []int) string {
	q := l.query(values)
	if q.high >= 100 {
		return strconv.Itoa(l.upTo(q, q.high) - l.upTo(q, q.low-1) + q.offset)
	}
	return strconv.Itoa(l.tryFloors(q) + q.offset)
}

func (l *lifter) tryFloors(q query) (count int) {
	for floor := q.low; floor <= q.high; floor++ {
		if l.counts(q, floor) {
			count++
		}
	}
	return count
}

// upTo is tryFloors for the floors from 0 to high, by digit DP, as a diagnosis
// cannot afford a million floors for each variant.
func (l *lifter) upTo(q query, high int) int {
	if high < 0 {
		return 0
	}
	var memo [len(units)][64]int // 1 + the count, where neither flag is set
	var count func(place, flips int, tight, leading bool) int
	count = func(place, flips int, tight, leading bool) (total int) {
		switch {
		case flips > q.most || place < 0 && flips < q.least:
			return 0
		case place < 0:
			return 1
		case !tight && !leading && memo[place][flips] > 0:
			return memo[place][flips] - 1
		}
		limit, from := high/units[place]%10, l.shape(q.shown/units[place], place == 0)
		for d := 0; d <= 9 && (!tight || d <= limit); d++ {
			spent, prefix := flips, d
			if !leading {
				prefix += 10 // any number that ends in d and is not 0
			}
			if place < q.digits && (prefix > 0 || !l.brief) {
				spent += l.cost(from, l.shape(prefix, place == 0))
			}
			total += count(place-1, spent, tight && d == limit, prefix == 0)
		}
		if !tight && !leading {
			memo[place][flips] = total + 1
		}
		return total
	}
	return count(len(units)-1, 0, true, true)
}

// units has a place to spare, for the program that counts up to N + 1.
var units = [...]int{1, 10, 100, 1000, 10_000, 100_000, 1_000_000}
