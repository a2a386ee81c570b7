package problem

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/digitwalk/digitwalk/solver/segment"
	"github.com/digitwalk/digitwalk/solver/walk"
)

// Keys maps the names of keys, in lower case, to their values as typed.
type Keys map[string]string

// A role says what a key decides.
type role int

const (
	size role = iota // always written in a link, and required by Require
	modulus
	rule
	view // what the page shows, and not the answer
)

// A key is one row of the table that links, forms and commands all go by.
type key struct {
	name     string
	pages    string // the problems that have it, by initial
	role     role
	fallback func(*Input) string // the default; nil if there is none
	read     reader
}

// A reader stores a key's meaning in an Input, and returns its plain form.
type reader func(in *Input, name, text string) (string, *Error)

// keys is in the order of reading: a key may depend on those above it.
var keys = []key{
	{"mod", "ks", modulus, func(in *Input) string { return strconv.FormatUint(in.Problem.Contest().Mod, 10) }, readModulus},
	{"pad", "k", rule, fixed("123-456-789-0"), readPad},
	{"moves", "k", rule, fixed("side"), choice("side", "king", "knight")},
	{"stay", "k", rule, fixed("0"), choice("0", "1")},
	{"base", "s", rule, fixed("10"), readBase},
	{"diff", "s", rule, fixed("-1,1"), readDiff},
	{"keys", "ks", rule, allKeys, readSet},
	{"first", "ks", rule, firstKeys, readSet},
	{"last", "ks", rule, allKeys, readSet},
	{"add", "ks", rule, nil, readMoves},
	{"ban", "ks", rule, nil, readMoves},
	{"every", "ks", rule, fixed("0"), readEvery},
	{"n", "k", size, fixed("4"), readLength},
	{"n", "s", size, fixed("5"), readLength},
	{"k", "e", size, fixed("2"), readDigitCount},
	{"n", "e", size, fixed("60"), readTop},
	{"p", "e", size, fixed("3"), atLeast(0)},
	{"x", "e", size, fixed("17"), readShown},

	{"seq", "ks", view, nil, readString},
	{"flip", "e", view, nil, readFlip},
	{"flips", "e", view, nil, atLeast(1)},
	{"panel", "kse", view, fixed("play"), choice("play", "explore", "steps", "check")},
	{"rank", "ks", view, nil, atLeast(1)},
	{"find", "ks", view, nil, readString},
	{"draw", "ks", view, nil, atLeast(0)},
	{"page", "kse", view, fixed("0"), readPage},
	{"method", "ks", view, fixed("table"), choice("table", "memo")},
	{"method", "e", view, fixed("costs"), choice("costs", "search", "table")},
	{"step", "kse", view, fixed("0"), atLeast(0)},
	{"cell", "kse", view, nil, readCell},
	{"speed", "kse", view, fixed("1"), choice("0.5", "1", "2", "8")},
	{"code", "kse", view, fixed("py"), choice("py", "java", "cpp")},
	{"input", "kse", view, nil, readFree},
	{"got", "kse", view, nil, readFree},
	{"seen", "kse", view, nil, readFree},
	{"embed", "kse", view, fixed("0"), choice("0", "1")},
	{"theme", "kse", view, nil, choice("light", "dark")},
}

func (k *key) on(p Name) bool { return p != "" && strings.IndexByte(k.pages, p[0]) >= 0 }

func (p Name) key(name string) *key {
	for i := range keys {
		if k := &keys[i]; k.name == name && k.on(p) {
			return k
		}
	}
	return nil
}

// Required returns the keys that a link always holds, in contest order.
func (p Name) Required() []string {
	if p == Elevator {
		return []string{"n", "k", "p", "x"}
	}
	return []string{"n"}
}

// Keys returns the names of all the problem's keys, the required ones first.
func (p Name) Keys() []string {
	return append(p.Required(), p.named(modulus, rule, view)...)
}

// RuleKeys returns the keys that change the rule or the modulus.
func (p Name) RuleKeys() []string { return p.named(modulus, rule) }

func (p Name) named(roles ...role) (names []string) {
	for _, k := range keys {
		if k.on(p) && slices.Contains(roles, k.role) {
			names = append(names, k.name)
		}
	}
	return names
}

// Read reads the keys as a link does: it ignores those that the problem lacks,
// and gives defaults to those left out. Each wrong key adds one of Errors.
func (p Name) Read(typed Keys) *Input {
	in := &Input{
		Problem: p, All: 1<<walk.MaxKeys - 1, typed: maps.Clone(typed),
		values: map[string]string{}, defaults: map[string]string{}, numbers: map[string]*big.Int{},
	}
	if err := p.check(); err != nil {
		in.Errors = []*Error{err}
		return in
	}
	for _, k := range keys {
		if !k.on(p) {
			continue
		}
		text, given := typed[k.name]
		if k.fallback != nil {
			in.defaults[k.name] = k.fallback(in)
		}
		if !given {
			if text = in.defaults[k.name]; text == "" {
				continue
			}
		}
		plain, err := "", fault(Empty, "", "")
		if strings.TrimFunc(text, blank) != "" {
			plain, err = k.read(in, k.name, text)
		}
		if err != nil {
			err.Key = k.name
			in.Errors = append(in.Errors, err)
			delete(in.numbers, k.name)
			continue
		}
		in.values[k.name] = plain
	}
	if p != Elevator {
		in.Rule = in.buildRule()
	} else if in.Sound() {
		in.Lift = in.buildLift()
	}
	return in
}

// Require reads the keys as a command does: the problem must have them all, the
// required ones must be there, and none may be wrong.
func (p Name) Require(typed Keys) (*Input, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if p.key(name) == nil {
			return nil, fault(Unknown, name, strings.Join(append(p.Required(), p.RuleKeys()...), ", "))
		}
	}
	for _, name := range p.Required() {
		if _, ok := typed[name]; !ok {
			return nil, &Error{Key: name, Cause: Missing, Limit: strings.Join(p.Required(), ", ")}
		}
	}
	in := p.Read(typed)
	if len(in.Errors) > 0 {
		return nil, in.Errors[0]
	}
	return in, nil
}

func fixed(value string) func(*Input) string { return func(*Input) string { return value } }

func choice(choices ...string) reader {
	return func(_ *Input, _, text string) (string, *Error) {
		if !slices.Contains(choices, fold(text)) {
			return "", fault(NotChoice, text, strings.Join(choices, ", "))
		}
		return fold(text), nil
	}
}

// atLeast reads a number with no upper limit.
func atLeast(least int64) reader {
	return func(in *Input, name, text string) (string, *Error) {
		v, err := readNumber(text)
		if err != nil {
			return "", err
		}
		if v.Cmp(big.NewInt(least)) < 0 {
			return "", fault(TooSmall, fold(text), least)
		}
		if in.numbers[name] = v; v.BitLen() > 4*segment.MaxDigits {
			return strings.NewReplacer(",", "", "_", "", " ", "").Replace(fold(text)), nil
		}
		return v.String(), nil
	}
}

// between reads a number that fits a machine word.
func (in *Input) between(name, text string, least, most uint64) (uint64, string, *Error) {
	v, err := readBetween(text, least, most)
	in.numbers[name] = new(big.Int).SetUint64(v)
	return v, strconv.FormatUint(v, 10), err
}

func readModulus(in *Input, name, text string) (plain string, err *Error) {
	if fold(text) == "none" {
		return "none", nil
	}
	in.Mod, plain, err = in.between(name, text, 1, walk.MaxModulus)
	return plain, err
}

func readLength(in *Input, name, text string) (plain string, err *Error) {
	in.N, plain, err = in.between(name, text, 1, walk.MaxLength)
	limit := walk.Rule{Every: in.values["every"] == "1"}.ExactLimit()
	if in.values["mod"] == "none" && (in.N > limit || err != nil && err.Cause == TooLarge) {
		return "", fault(PastExact, fold(text), limit)
	}
	return plain, err
}

// readPage reads a number of pages to turn, which may be negative.
func readPage(in *Input, name, text string) (string, *Error) {
	unsigned, back := strings.CutPrefix(fold(text), "-")
	if !back || unsigned == "" {
		return atLeast(0)(in, name, text)
	}
	plain, err := atLeast(1)(in, name, unsigned)
	if err == nil {
		in.numbers[name].Neg(in.numbers[name])
	}
	return "-" + plain, err
}

// readCell reads a place in a table, as in "3-4".
func readCell(_ *Input, _, text string) (string, *Error) {
	a, b, _ := strings.Cut(fold(text), "-")
	row, rowErr := readBetween(a, 0, walk.MaxTable)
	column, columnErr := readBetween(b, 0, walk.MaxTable)
	if rowErr != nil || columnErr != nil {
		return "", fault(NotCell, text, "")
	}
	return strconv.FormatUint(row, 10) + "-" + strconv.FormatUint(column, 10), nil
}

// readFree reads text that only the panel that shows it gives a meaning to.
func readFree(_ *Input, _, text string) (string, *Error) { return strings.TrimFunc(text, blank), nil }
