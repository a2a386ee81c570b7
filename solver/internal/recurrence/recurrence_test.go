package recurrence

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func extend(head, coef []int64, count int) []*big.Int {
	var a []*big.Int
	for i := range count {
		next := new(big.Int)
		if i < len(head) {
			next.SetInt64(head[i])
		} else {
			for j, c := range coef {
				next.Add(next, new(big.Int).Mul(big.NewInt(c), a[i-1-j]))
			}
		}
		a = append(a, next)
	}
	return a
}

func TestEveryMethodAgreesWithIteration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		head := rapid.SliceOfN(rapid.Int64Range(-50, 50), 0, MaxOrder).Draw(t, "head")
		coef := rapid.SliceOfN(rapid.Int64Range(-9, 9), 0, len(head)).Draw(t, "coef")
		m := rapid.OneOf(rapid.Uint64Range(1, 1<<63-1), rapid.Uint64Range(smallModulus-9, smallModulus+9)).Draw(t, "m")
		a := extend(head, coef, 150)
		r, err := Find(a[:2*len(head)])
		if err != nil || len(r.Coef) > len(coef) {
			t.Fatalf("Find = %v, %v", r, err)
		}
		for n, want := range a {
			rest := new(big.Int).Mod(want, new(big.Int).SetUint64(m)).Uint64()
			if got := r.Exact(n, nil); got.Cmp(want) != 0 {
				t.Fatalf("Exact(%d) = %v, want %v", n, got, want)
			}
			if got, wide := r.Mod(uint64(n), m), r.modWide(uint64(n), m); got != rest || wide != rest {
				t.Fatalf("at %d: Mod = %d, modWide = %d, want %d", n, got, wide, rest)
			}
		}
		if n := rapid.Uint64().Draw(t, "n"); r.Mod(n, m) != r.modWide(n, m) {
			t.Fatalf("the two paths differ at %d", n)
		}
	})
}

func TestAnUnluckyPrimeIsNoticed(t *testing.T) {
	r, err := Find(extend([]int64{int64(primes[0])}, []int64{3}, 4))
	if err != nil || !slices.Equal(r.Coef, []int64{3}) {
		t.Errorf("Find = %v, %v; want the coefficient 3", r, err)
	}
}

func TestFactorialsHaveNone(t *testing.T) {
	var a []*big.Int
	for n := range int64(40) {
		a = append(a, new(big.Int).MulRange(1, n))
	}
	if _, err := Find(a); !errors.Is(err, ErrNone) {
		t.Errorf("Find = %v, want ErrNone", err)
	}
}
