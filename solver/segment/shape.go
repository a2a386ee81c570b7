// Package segment counts the floors that a seven-segment display can be made to
// show by flipping a few of its segments.
//
// Segments are a (top), b and c (right, downwards), d (bottom), e and f (left,
// upwards) and g (middle).
package segment

import "math/bits"

// Names spells the segments: segment i is Names[i].
const Names = "abcdefg"

// A Shape is a set of lit segments: bit i stands for segment i.
type Shape uint8

var shapes = func() (all [10]Shape) {
	for digit, lit := range [...]string{"abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"} {
		for _, name := range lit {
			all[digit] |= 1 << (name - 'a')
		}
	}
	return all
}()

// Of returns the shape of a digit from 0 to 9, and a dark shape for any other.
func Of(digit int) Shape {
	if digit < 0 || digit > 9 {
		return 0
	}
	return shapes[digit]
}

// digit returns the digit that s shows, or -1.
func (s Shape) digit() int {
	for digit, shape := range shapes {
		if shape == s {
			return digit
		}
	}
	return -1
}

// Has reports whether segment i is lit.
func (s Shape) Has(i int) bool { return s>>uint(i)&1 != 0 }

// Len returns the number of lit segments.
func (s Shape) Len() int { return bits.OnesCount8(uint8(s)) }

// String spells the lit segments, as in "bc".
func (s Shape) String() string {
	var lit []byte
	for i := range len(Names) {
		if s.Has(i) {
			lit = append(lit, Names[i])
		}
	}
	return string(lit)
}

// Cost returns the number of flips that turn one digit into another.
func Cost(from, to int) int { return (Of(from) ^ Of(to)).Len() }

var costs = func() (all [10][10]int) {
	for from := range all {
		for to := range all[from] {
			all[from][to] = Cost(from, to)
		}
	}
	return all
}()

// A Display is a row of shapes, from the left.
type Display []Shape

// Show returns the display of a string of decimal digits.
func Show(digits string) Display {
	d := make(Display, len(digits))
	for i := range d {
		d[i] = Of(int(digits[i]) - '0')
	}
	return d
}

// Flip returns d with the segments of flips switched, place by place.
func (d Display) Flip(flips Display) Display {
	flipped := append(Display(nil), d...)
	for i := range min(len(d), len(flips)) {
		flipped[i] ^= flips[i]
	}
	return flipped
}
