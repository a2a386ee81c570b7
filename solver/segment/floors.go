package segment

import "math/big"

// A Floor is one that the display can be made to show.
type Floor struct {
	Digits string // padded to K
	Flips  int
}

// Floors returns up to limit of the floors that count, in rising order, after
// skipping the first skip. If flips is not 0, only the floors that take exactly
// that many are listed. It costs O(K·P) additions, and O(K) for each floor,
// however many are skipped.
func (l Lift) Floors(skip *big.Int, limit, flips int) []Floor {
	least, most := 1, l.budget
	if flips != 0 {
		least, most = flips, min(flips, l.budget)
	}
	if least < 1 || least > most || skip.Sign() < 0 {
		return nil
	}
	skip = new(big.Int).Set(skip)
	if zero := l.zeroCost(); least <= zero && zero <= most {
		skip.Add(skip, big.NewInt(1))
	}

	// endings[i][f] counts the ways to finish from place i with f flips spent,
	// ignoring N.
	k := len(l.top)
	endings := make([][]big.Int, k+1)
	endings[k] = make([]big.Int, most+1)
	for f := least; f <= most; f++ {
		endings[k][f].SetInt64(1)
	}
	for i := k - 1; i >= 0; i-- {
		endings[i] = make([]big.Int, min(most, len(Names)*i)+1)
		for f := range endings[i] {
			for _, c := range l.costs(i) {
				if f+c <= most {
					endings[i][f].Add(&endings[i][f], &endings[i+1][f+c])
				}
			}
		}
	}

	var floors []Floor
	digits := make([]byte, k)
	var visit func(i, spent int, tight bool)
	visit = func(i, spent int, tight bool) {
		switch {
		case spent > most || len(floors) >= limit:
		case (!tight || i == k) && endings[i][spent].Cmp(skip) <= 0:
			skip.Sub(skip, &endings[i][spent])
		case i == k:
			floors = append(floors, Floor{string(digits), spent})
		default:
			for d, c := range l.costs(i) {
				if !tight || d <= l.limit(i) {
					digits[i] = byte('0' + d)
					visit(i+1, spent+c, tight && d == l.limit(i))
				}
			}
		}
	}
	visit(0, 0, true)
	return floors
}
