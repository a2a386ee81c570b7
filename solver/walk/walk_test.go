package walk

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// anyRule draws rules that may be one-way, disconnected or dying out.
func anyRule(t *rapid.T, mostKeys int) Rule {
	set := func(label string) Set { return Set(rapid.Uint16().Draw(t, label)) }
	var r Rule
	for _, k := range rapid.SliceOfN(rapid.IntRange(0, MaxKeys-1), 1, mostKeys).Draw(t, "keys") {
		r.Keys |= 1 << k
	}
	r.First, r.Last = ^set("not first"), ^set("not last")
	shape := rapid.IntRange(0, 3).Draw(t, "shape")
	for k := range r.Next {
		mixed := set("next") * 40503
		r.Next[k] = [...]Set{mixed, ^mixed, mixed & (mixed * 25173 >> 1), mixed &^ (1<<(k+1) - 1)}[shape]
	}
	return r
}

func anyModulus(t *rapid.T) uint64 {
	return rapid.OneOf(rapid.Uint64Range(1, 50), rapid.Uint64Range(1, MaxModulus)).Draw(t, "mod")
}

// enumerate tries every string over the rule's keys, using nothing under test.
func enumerate(r Rule, n int) (all []string) {
	var grow func(s string, last int, used Set)
	grow = func(s string, last int, used Set) {
		if len(s) == n {
			if r.Last>>last&1 == 1 && (!r.Every || used == r.Keys) {
				all = append(all, s)
			}
			return
		}
		for k := range MaxKeys {
			if r.Keys>>k&1 == 1 && (s == "" && r.First>>k&1 == 1 || s != "" && r.Next[last]>>k&1 == 1) {
				grow(s+Digits[k:k+1], k, used|1<<k)
			}
		}
	}
	grow("", 0, 0)
	return all
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestCountsMatchEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, m := anyRule(t, 5), anyModulus(t)
		r.Every = rapid.Bool().Draw(t, "every")
		c := must(NewCounter(r, nil))
		for n := uint64(1); n <= 7; n++ {
			want := uint64(len(enumerate(r, int(n))))
			if exact, rest := must(c.Exact(n, nil)), must(c.Mod(n, m)); exact.Uint64() != want || rest != want%m {
				t.Fatalf("N = %d: Exact %v and Mod %d, want %d", n, exact, rest, want)
			}
		}
	})
}

func TestRecurrenceMatchesTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, m, n := anyRule(t, 40), anyModulus(t), rapid.IntRange(1, 300).Draw(t, "n")
		c := must(NewCounter(r, nil))
		if got, want := must(c.Exact(uint64(n), nil)), must(NewTable(r, n, 0)).Step(math.MaxInt).Value; got.Cmp(want) != 0 {
			t.Fatalf("Exact = %v, the table gives %v", got, want)
		}
		if got, want := must(c.Mod(uint64(n), m)), must(NewTable(r, n, m)).Step(math.MaxInt).Value; got != want.Uint64() {
			t.Fatalf("Mod = %v, the table gives %v", got, want)
		}

		coef, from, _ := c.Recurrence()
		holds := func(n int) bool {
			rest := must(c.Exact(uint64(n), nil))
			for j, cj := range coef {
				rest.Sub(rest, new(big.Int).Mul(big.NewInt(cj), must(c.Exact(uint64(n-1-j), nil))))
			}
			return rest.Sign() == 0
		}
		if !holds(from) || !holds(from+n) || from-1 > len(coef) && holds(from-1) {
			t.Fatalf("%v does not start to hold at %d", coef, from)
		}
	})
}

func TestEveryMatchesBitmaskTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, n := anyRule(t, 8), rapid.IntRange(1, 40).Draw(t, "n")
		r.Every = true
		const m = 1_000_000_000
		type state struct {
			key  int
			used Set
		}
		now := map[state]uint64{}
		for _, k := range (r.First & r.Keys).Keys() {
			now[state{k, 1 << k}] = 1
		}
		for range n - 1 {
			next := map[state]uint64{}
			for s, count := range now {
				for _, k := range (r.Next[s.key] & r.Keys).Keys() {
					next[state{k, s.used | 1<<k}] += count % m
				}
			}
			now = next
		}
		var want uint64
		for _, k := range r.Last.Keys() {
			want += now[state{k, r.Keys}]
		}
		if got := must(must(NewCounter(r, nil)).Mod(uint64(n), m)); got != want%m {
			t.Fatalf("Mod = %d, want %d", got, want%m)
		}
	})
}

func TestListMatchesEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, n := anyRule(t, 5), rapid.IntRange(1, 5).Draw(t, "n")
		all, l := enumerate(r, n), must(NewList(r, n, nil))
		if l.Len().Int64() != int64(len(all)) {
			t.Fatalf("Len = %v, want %d", l.Len(), len(all))
		}
		for i, s := range all {
			rank := big.NewInt(int64(i + 1))
			if must(l.At(rank, nil)) != s || must(l.Rank(s, nil)).Cmp(rank) != 0 {
				t.Fatalf("%s is not at rank %v", s, rank)
			}
		}
		from := rapid.StringOfN(rapid.RuneFrom([]rune(r.Keys.String()+"7")), 0, n+1, -1).Draw(t, "from")
		at, listed := slices.BinarySearch(all, from)
		if got := slices.Collect(r.Strings(n, from)); !slices.Equal(got, all[at:]) {
			t.Fatalf("Strings from %q = %v, want %v", from, got, all[at:])
		}
		if flaw, _ := r.Check(from, uint64(n)); (flaw == Sound) != listed {
			t.Fatalf("Check(%q) = %q, but listed is %v", from, flaw, listed)
		}
	})
}

func TestRankUndoesAtOnLongStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := must(NewList(anyRule(t, 40), rapid.IntRange(1, 400).Draw(t, "n"), nil))
		rank := l.Len()
		rank.Mul(rank, big.NewInt(rapid.Int64Range(0, 999).Draw(t, "share"))).Div(rank, big.NewInt(1000)).Add(rank, big.NewInt(1))
		s, err := l.At(rank, nil)
		if l.Len().Sign() == 0 && errors.Is(err, ErrRank) {
			return
		}
		if got := must(l.Rank(s, nil)); got.Cmp(rank) != 0 {
			t.Fatalf("Rank(At(%v)) = %v", rank, got)
		}
	})
}

func TestGrowthMatchesTheCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRule(t, 12)
		c := must(NewCounter(r, nil))
		size := func(n uint64) float64 { // over a stretch, as some lengths may have no string
			most := 0
			for i := range uint64(MaxKeys) {
				most = max(most, must(c.Exact(n+i, nil)).BitLen())
			}
			return float64(most)
		}
		want := 0.0
		if size(1000) > 0 {
			want = math.Exp2((size(2000) - size(1000)) / 1000)
		}
		if got := r.Growth(); math.Abs(got-want) > 0.02*want {
			t.Fatalf("Growth = %v, the counts grow by %v", got, want)
		}
	})
}

func TestOutgrowsMatchesExactTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, limit := anyRule(t, 12), rapid.Uint64Range(0, MaxModulus).Draw(t, "limit")
		const n = 120
		var wantCount, wantCell int
		bound := new(big.Int).SetUint64(limit)
		for length, cells := range r.rows(n) {
			if wantCount == 0 && cells.sum(new(big.Int), r.Last).Cmp(bound) > 0 {
				wantCount = length
			}
			for k := range cells {
				if wantCell == 0 && cells[k].Cmp(bound) > 0 {
					wantCell = length
				}
			}
		}
		agree := func(got, want int) bool { return got == want || want == 0 && got > n }
		if count, cell := r.Outgrows(limit); !agree(count, wantCount) || !agree(cell, wantCell) {
			t.Fatalf("Outgrows = %d, %d; want %d, %d", count, cell, wantCount, wantCell)
		}
	})
}

func TestCheckNamesTheFirstFlaw(t *testing.T) {
	r := Rule{Keys: 0b1110, First: 0b0010, Last: 0b0110, Next: [MaxKeys]Set{1: 0b0100, 2: 0b1010, 3: 0b0100}, Every: true}
	for s, want := range map[string]struct {
		flaw Flaw
		at   int
	}{
		"12321": {Sound, 5}, "12": {TooShort, 2}, "123212": {TooLong, 5}, "10": {BadKey, 1}, "1z": {BadKey, 1},
		"2": {BadFirst, 0}, "1213": {BadMove, 3}, "12323": {BadLast, 4}, "12121": {Unused, 4},
	} {
		if flaw, at := r.Check(s, 5); flaw != want.flaw || at != want.at {
			t.Errorf("Check(%q) = %q at %d, want %v", s, flaw, at, want)
		}
	}
}

func TestLimitsAreRefused(t *testing.T) {
	r := Rule{Keys: 1, First: 1, Last: 1, Next: [MaxKeys]Set{1}}
	every := r
	every.Every = true
	c := must(NewCounter(r, nil))
	second := func(_ any, err error) error { return err }
	for i, test := range []struct{ got, want error }{
		{second(c.Mod(0, 5)), ErrLength},
		{second(c.Mod(MaxLength+1, 5)), ErrLength},
		{second(c.Mod(5, 0)), ErrModulus},
		{second(c.Mod(5, MaxModulus+1)), ErrModulus},
		{second(c.Exact(MaxExact+1, nil)), ErrLength},
		{second(must(NewCounter(every, nil)).Exact(MaxExactEvery+1, nil)), ErrLength},
		{second(NewCounter(Rule{Keys: 1<<13 - 1, Every: true}, nil)), ErrEvery},
		{second(NewList(r, MaxTable+1, nil)), ErrLength},
		{second(NewList(every, 3, nil)), ErrEvery},
		{second(NewTable(r, MaxTrace+1, 0)), ErrLength},
		{second(NewMemo(r, MaxTrace+1, 7)), ErrLength},
		{second(must(NewList(r, MaxTable, nil)).Rank(strings.Repeat("0", MaxTable), nil)), nil},
	} {
		if !errors.Is(test.got, test.want) {
			t.Errorf("case %d: got %v, want %v", i, test.got, test.want)
		}
	}
}
