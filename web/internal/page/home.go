package page

import (
	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/solver/segment"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/figure"
	"github.com/digitwalk/digitwalk/web/text"
)

// Home draws the home page for a file that is root away from the site's top.
func Home(lang text.Lang, root string) dom.Node {
	dir := root + string(lang) + "/"
	var cards []dom.Node
	for _, p := range problem.Names() {
		name := string(p)
		cards = append(cards, dom.E("li", dom.E("a.card", dom.Attrs{"href", dir + name + ".html"},
			dom.E("div.picture", picture(p, figure.Frame{ID: name + "-" + string(lang), Alt: lang.Say(name + ".picture")})),
			dom.E("h2", lang.Say(name+".title")), dom.E("p", lang.Say(name+".teaser")))))
	}
	return dom.E("div.edition", dom.Attrs{"lang", string(lang)},
		header(lang, "", dir, "", root+string(lang.Other())+"/index.html"),
		dom.E("main.home",
			dom.E("div.hero", dom.E("h1", lang.Say("home.title")), dom.E("p", lang.Say("home.lead"))),
			dom.E("ul.cards", cards),
			dom.E("p.more", lang.Say("home.more")+" ", dom.E("a", dom.Attrs{"href", dir + "example.html"}, lang.Say("home.example")))),
		footer(lang, problem.Names()...))
}

func picture(p problem.Name, frame figure.Frame) dom.Node {
	switch p {
	case problem.Keypad:
		pad := figure.Pad{Frame: frame, Rows: p.Read(nil).Pad, Moves: []figure.Move{{From: 1, To: 4, Class: "taken"}, {From: 4, To: 5, Class: "taken"}}}
		pad.Keys[1].Class, pad.Keys[4].Class, pad.Keys[5].Class = "used", "used", "current"
		for _, k := range p.Rule().Next[5].Keys() {
			pad.Keys[k].Class += " next"
			pad.Moves = append(pad.Moves, figure.Move{From: 5, To: k, Class: "open"})
		}
		return pad.Draw()
	case problem.Elevator:
		return figure.Display{Frame: frame, Before: segment.Show("25"), After: segment.Show("35")}.Draw()
	default:
		return figure.Staircase{Frame: frame, Digits: "2345456787", Base: 10, Broken: -1}.Draw()
	}
}
