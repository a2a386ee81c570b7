// Package state holds what a reader has set up on a page: the keys as typed,
// what they mean, and the link that brings them back.
package state

import (
	"maps"
	"slices"

	"github.com/digitwalk/digitwalk/solver/problem"
)

// A State is the keys of one page.
type State struct {
	In *problem.Input // the keys, read

	typed  problem.Keys
	unread *problem.Error
}

// New returns the state of a problem's page at the given fragment.
func New(p problem.Name, fragment string) *State {
	s := &State{In: p.Read(nil)}
	s.Open(fragment)
	return s
}

// Open replaces the whole state with that of a fragment.
func (s *State) Open(fragment string) {
	typed, err := problem.ParseLink(fragment)
	s.typed, s.unread = problem.Keys{}, problem.AsError(err)
	maps.Copy(s.typed, typed)
	s.In = s.In.Problem.Read(s.typed)
}

// Unread returns why the last fragment was not read at all, or nil. The keys
// then hold defaults that nobody asked for, and must not be answered.
func (s *State) Unread() *problem.Error { return s.unread }

// Sound reports whether there is an answer to show.
func (s *State) Sound() bool { return s.unread == nil && s.In.Sound() }

// Typed returns what a key's field shows. An optional key that is left out has
// an empty field.
func (s *State) Typed(key string) string {
	text, given := s.typed[key]
	if !given && s.required(key) {
		return s.In.Default(key)
	}
	return text
}

func (s *State) required(key string) bool { return slices.Contains(s.In.Problem.Required(), key) }

// Set changes keys, given as names and values in turn. An empty value leaves an
// optional key out.
func (s *State) Set(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		key, value := pairs[i], pairs[i+1]
		for _, outdated := range s.outdates(key) {
			delete(s.typed, outdated)
		}
		if s.typed[key] = value; value == "" && !s.required(key) {
			delete(s.typed, key)
		}
	}
	s.In, s.unread = s.In.Problem.Read(s.typed), nil
}

// outdates returns the keys that lose their meaning when key changes. None of
// them holds anything typed.
func (s *State) outdates(key string) []string {
	switch {
	case key == "k" || key == "x":
		return []string{"page", "cell", "flip"}
	case key == "method":
		return []string{"step", "cell"}
	case key == "step":
		return []string{"cell"}
	case s.required(key), slices.Contains(s.In.Problem.RuleKeys(), key), slices.Contains([]string{"rank", "find", "draw", "flips"}, key):
		return []string{"page", "cell"}
	}
	return nil
}

// Link returns the fragment for the state, with the given changes as for Set.
// To keep within the limit it leaves out the longest texts that the answer does
// not depend on, and names them.
func (s *State) Link(pairs ...string) (fragment string, dropped []string) {
	copied := &State{In: s.In, typed: maps.Clone(s.typed)}
	if len(pairs) > 0 {
		copied.Set(pairs...)
	}
	for {
		longest := slices.MaxFunc([]string{"seq", "find", "rank", "flip", "input", "got", "seen"}, func(a, b string) int {
			return len(copied.typed[a]) - len(copied.typed[b])
		})
		if len(copied.In.Value(longest)) <= problem.MaxLink { // otherwise there is no need to try
			if fragment = copied.In.Link(); len(fragment) <= problem.MaxLink || copied.typed[longest] == "" {
				return fragment, dropped
			}
		}
		dropped = append(dropped, longest)
		copied.Set(longest, "")
	}
}
