// Package rules is the folded editor that changes the rule of the keypad or the
// stairs. All that it does is write keys, which the fields below it show.
package rules

import (
	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// presets are named links, and nothing more.
var presets = []struct {
	problem    problem.Name
	name, link string
}{
	{problem.Keypad, "original", ""},
	{problem.Keypad, "phone", "pad=123-456-789-.0&stay=1"},
	{problem.Keypad, "knight", "pad=123-456-789-.0&moves=knight&mod=1e9+7"},
	{problem.Stairs, "original", ""},
	{problem.Stairs, "rising", "diff=0,1,2,3,4,5,6,7,8,9&first=0123456789&mod=10007"},
	{problem.Stairs, "gentle", "diff=-1,0,1"},
	{problem.Stairs, "binary", "base=2&diff=-1,0,1&ban=11&mod=none"},
	{problem.Stairs, "all", "n=12&every=1"},
}

// An Editor is the rule editor of one page.
type Editor struct {
	*widget.Env

	tool string // what a tap on the pad does; empty for the first of the tools
	held string // the first key of a pair
}

// Render draws the editor.
func (r *Editor) Render() dom.Node {
	var shape dom.Node
	if r.In.Problem == problem.Keypad {
		shape = dom.E("div.stack", r.Field("pad", r.Say("rules.pad")),
			dom.E("div.field", widget.Note(r.Say("rules.moves")), r.KeyChoice("moves", r.Say("rules.moves"), "rules.moves-", "side", "king", "knight"), r.Errors("moves")),
			r.Switch("stay", r.Say("rules.stay")))
	} else {
		shape = dom.E("div.pair", r.Field("base", r.Say("rules.base"), widget.Numeric), r.Field("diff", r.Say("rules.diff")))
	}
	return widget.Fold("rules", []dom.Node{dom.E("span", r.Say("rules.title"))},
		r.presets(), r.tools(), shape, r.Field("keys", r.Say("rules.keys")),
		dom.E("div.pair", r.Field("first", r.Say("rules.first")), r.Field("last", r.Say("rules.last"))),
		dom.E("div.pair", r.Field("add", r.Say("rules.add")), r.Field("ban", r.Say("rules.ban"))),
		r.Switch("every", r.Say("rules.every")), r.Field("mod", r.Say("rules.mod")))
}

func (r *Editor) presets() dom.Node {
	var links []dom.Node
	for _, preset := range presets {
		if preset.problem != r.In.Problem {
			continue
		}
		typed, _ := problem.ParseLink(preset.link)
		in := preset.problem.Read(typed)
		if _, given := typed["n"]; !given {
			typed["n"] = r.Typed("n")
		}
		typed["panel"], typed["theme"] = r.Value("panel"), r.Value("theme")
		if typed["theme"] == "" {
			delete(typed, "theme")
		}
		current := r.In.RuleSound() && in.Rule == r.In.Rule && in.Mod == r.In.Mod
		links = append(links, dom.E("a#preset-"+preset.name+".button",
			dom.Attrs{"href", "#" + preset.problem.Read(typed).Link(), "aria-current", dom.If(current, "true")}, r.Say("rules.preset-"+preset.name)))
	}
	return dom.E("div.row.presets", links)
}
