// Package page is the frame of a problem's page, which holds the panels, and the
// pages that need no wasm.
package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/ask"
	"github.com/digitwalk/digitwalk/web/internal/contest"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/play"
	"github.com/digitwalk/digitwalk/web/internal/state"
	"github.com/digitwalk/digitwalk/web/internal/widget"
	"github.com/digitwalk/digitwalk/web/text"
)

// A Page is the go-app component of one problem in one language. Any event
// renders all of it again from the state, and go-app changes what differs.
type Page struct {
	app.Compo

	env     *widget.Env
	play    *play.Panel
	contest *contest.Box
	live    live
}

// New returns a page at the given fragment.
func New(p problem.Name, lang text.Lang, fragment string) *Page {
	env := &widget.Env{State: state.New(p, fragment), Lang: lang, Desk: &ask.Desk{}}
	return &Page{env: env, play: &play.Panel{Env: env}, contest: &contest.Box{Env: env}}
}

// Render draws the page.
func (p *Page) Render() dom.Node {
	e := p.env
	link, dropped := e.Link()
	var long dom.Node
	if dropped != nil {
		long = dom.E("p.notice", e.Say("page.dropped", strings.Join(dropped, ", "), problem.MaxLink))
	}
	query, panel := p.query(), p.play.Render()
	defer p.rendered(link)

	name, keep := e.In.Problem, dom.If(e.Value("theme") != "", "#theme="+e.Value("theme"))
	return dom.E("div#page",
		header(e.Lang, name, "", keep, "../"+string(e.Other())+"/"+string(name)+".html#"+link),
		dom.E("main.problem",
			dom.E("div.side",
				dom.E("div.intro", dom.E("h1", e.Term("title")), dom.E("p", e.Term("statement"))),
				query, e.OtherErrors(), long),
			dom.E("div.deck", dom.E("div#panel", panel)),
			dom.E("div.extra", p.contest.Render())),
		footer(e.Lang, name))
}
