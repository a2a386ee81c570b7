package state

import (
	"slices"
	"strings"
	"testing"

	"github.com/digitwalk/digitwalk/solver/problem"
)

func TestFieldsKeepTheirTextAndTheLinkIsPlain(t *testing.T) {
	s := New(problem.Elevator, "#flip=1a&page=2&flips=1")
	s.Set("x", " 1e1", "flips", "")
	if link, _ := s.Link(); link != "n=60&k=2&p=3&x=10" || s.Typed("x") != " 1e1" || s.Typed("n") != "60" {
		t.Errorf("link %s, with X typed as %q", link, s.Typed("x"))
	}
	if s.Set("n", ""); s.Sound() || s.Typed("n") != "" {
		t.Error("an emptied N fell back to its default")
	}
}

func TestALinkStaysWithinItsLimit(t *testing.T) {
	s := New(problem.Stairs, "n=9000&rank=5")
	s.Set("seq", strings.Repeat("12", 4000))
	if link, dropped := s.Link(); link != "n=9000&rank=5" || !slices.Equal(dropped, []string{"seq"}) || len(s.Typed("seq")) != 8000 {
		t.Errorf("link %.40s, without %v", link, dropped)
	}
}
