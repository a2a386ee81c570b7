package page

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/text"
)

var ids = regexp.MustCompile(` id="[^"]*"`)

// flaw renders a page, and returns what is wrong with it.
func flaw(p problem.Name, lang text.Lang, link string) string {
	markup := dom.HTML(New(p, lang, link))
	for _, sign := range []string{"⟦", "<img", "NaN", "Inf"} {
		if at := strings.Index(markup, sign); at >= 0 && (sign == "<img" || !strings.Contains(link, sign)) {
			return markup[max(0, at-60):min(len(markup), at+60)]
		}
	}
	seen := map[string]bool{}
	for _, id := range ids.FindAllString(markup, -1) {
		if seen[id] {
			return "two elements have" + id
		}
		seen[id] = true
	}
	return ""
}

func TestAnyLinkRenders(t *testing.T) {
	sound := map[string]string{
		"n": "1 2 3 9 60 1001 10001", "k": "2 5 10 30", "p": "0 1 3 50 1e99999", "x": "1 2", "mod": "1 7 none",
		"pad": "0 1-0 12-.0 0123-4567-89ab-cdef", "moves": "king knight", "stay": "1", "base": "2 3 16", "diff": "0 1 -3,2 15",
		"keys": "0 1 01", "first": "0 1", "last": "0 1", "add": "00,10", "ban": "01,10", "every": "0 0 0 1",
		"seq": "0 1 10 11 101010101010101010101010101010", "flip": "1a 1a,2g", "flips": "1 3 1e30",
		"panel": "play explore steps steps steps check", "rank": "1 9 1e50", "find": "1 10 101", "draw": "5", "page": "1 -1 1e40 -1e40",
		"method": "table memo search", "step": "1 7 23 57 110 1e30", "cell": "1-0 2-1 99-99", "code": "java cpp", "embed": "1",
		"input": "3 1.5", "got": "7", "seen": "3:7 :",
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, p := range problem.Names() {
			var link string
			for _, key := range p.Keys() {
				switch values, roll := strings.Fields(sound[key]), rapid.IntRange(0, 99).Draw(t, "roll")*37%100; {
				case roll == 50:
					link += "&" + key + "=" + rapid.SampledFrom([]string{"", "-1", `"><img>`, "%"}).Draw(t, key)
				case len(values) > 0 && (roll > 65 || key == "panel" || key == "step"):
					link += "&" + key + "=" + rapid.SampledFrom(values).Draw(t, key)
				}
			}
			if found := flaw(p, rapid.SampledFrom([]text.Lang{text.English, text.Korean}).Draw(t, "lang"), link); found != "" {
				t.Fatalf("%s#%s: %s", p, link, found)
			}
		}
	})
}

func FuzzPage(f *testing.F) {
	f.Add("n=3&panel=steps&step=14&cell=2-3&seq=12")
	f.Add("n=9&k=1&p=2&x=5&flip=1a&panel=check&got=1&seen=1+1+1+1:0")
	f.Add("n=5&panel=explore&rank=3&page=-1&diff=1")
	f.Fuzz(func(t *testing.T, link string) {
		for _, p := range problem.Names() {
			if found := flaw(p, text.Korean, link); found != "" && !strings.Contains(link, "%") {
				t.Errorf("%s#%s: %s", p, link, found)
			}
		}
	})
}
