package page

import (
	"runtime/debug"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/text"
)

// live is what a Page has only in a browser.
type live struct {
	ctx      *app.Context // once mounted
	replayed bool         // whether the loader has handed over what was done while loading
	address  string       // the fragment as this page last read or wrote it
	writes   time.Time    // when the allowance of address changes will be whole again
	waiting  bool         // whether a write of the address is put off
}

// Run takes over the pre-rendered page that the browser shows. It never returns.
func Run() {
	// Each render leaves garbage, and collecting a small heap often costs more than
	// the memory that it saves.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(40 << 20)

	// go-app panics on a stray % in the fragment, and scrolls to an id that
	// matches it. So it is shown the address without one.
	root, fragment := dom.Find("html"), hash()
	replaceHash("")
	app.RouteWithRegexp("", func() app.Composer {
		replaceHash(fragment)
		p := New(problem.Name(dom.Attr(root, "data-page")), text.Of(dom.Attr(root, "lang")), fragment)
		p.live.address = hash()
		p.env.Desk.Post = func(change func()) { p.live.ctx.Dispatch(func(app.Context) { change() }) }
		return p
	})
	app.RunWhenOnBrowser()
}

func hash() string { return dom.Global("location").Get("hash").String() }

// replaceHash changes the address without adding to any history.
func replaceHash(fragment string) {
	address, _, _ := strings.Cut(dom.Global("location").Get("href").String(), "#")
	dom.Try(func() { dom.Global("history").Call("replaceState", nil, "", address+fragment) })
}

// OnMount takes links and the address back from go-app, and lets the loader
// replay what was done while the page loaded.
func (p *Page) OnMount(ctx app.Context) {
	p.live.ctx = &ctx
	window := app.Window()
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		window.Set(handler, nil)
	}
	window.Call("addEventListener", "hashchange", app.FuncOf(func(app.Value, []app.Value) any {
		p.env.Desk.Post(func() {
			p.live.address = hash()
			p.env.Open(p.live.address)
		})
		return nil
	}))
	shortcut := dom.Keys(p.steps.Shortcut)["keydown"]
	window.Call("addEventListener", "keydown", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if p.panel().name == "steps" {
			p.env.Desk.Post(func() { shortcut(dom.Event{Value: args[0]}) })
		}
		return nil
	}))
	dom.Sync()
	if dom.Global("digitwalk").Call("handOver").Bool() {
		p.env.Desk.Post(func() { p.live.replayed = true })
		return
	}
	// With nothing replayed, the first render stands.
	ctx.PreventUpdate()
	p.live.replayed = true
	link, _ := p.env.Link()
	p.rendered(link)
}

// translate changes the language in place, which keeps even what no link holds.
// It reports whether the browser allowed the address to change.
func (p *Page) translate() bool {
	e := p.env
	return dom.Try(func() {
		dom.Global("history").Call("replaceState", nil, "", "../"+string(e.Other())+"/"+string(e.In.Problem)+".html"+hash())
		e.Lang = e.Other()
		dom.SetAttr(dom.Find("html"), "lang", string(e.Lang))
		dom.Document().Set("title", e.Term("title")+" · Digitwalk")
	})
}

// rendered does what follows a render, once go-app has changed the document.
func (p *Page) rendered(link string) {
	if !p.live.replayed {
		return
	}
	p.env.Desk.Sweep()
	p.live.ctx.Defer(func(app.Context) {
		root := dom.Find("html")
		dom.SetAttr(root, "data-theme", p.env.Value("theme"))
		dom.SetAttr(root, "data-embed", dom.If(p.env.Value("embed") == "1", "1"))
		if alert := dom.Find("#rules:not([open]) .alert"); alert.Truthy() {
			dom.Find("#rules").Set("open", true)
		}
		dom.Sync()
		p.share.Refresh(p.panel().name)
		if p.env.Unread() == nil {
			p.writeAddress("#" + link)
		}
		dom.Global("digitwalk").Call("ready")
	})
}

// writeAddress keeps the address in step with the state. Safari refuses more
// than 100 changes in 30 seconds, so after a burst they are spaced out.
func (p *Page) writeAddress(fragment string) {
	const spacing, burst = 500 * time.Millisecond, 35
	now, l := time.Now(), &p.live
	switch {
	case hash() == fragment:
	case hash() != l.address: // the reader has changed it, and word of that is on its way
	case l.writes.Sub(now) < burst*spacing:
		if l.writes.Before(now) {
			l.writes = now
		}
		l.writes = l.writes.Add(spacing)
		replaceHash(fragment)
		l.address = hash()
	case !l.waiting:
		l.waiting = true
		p.env.After(spacing, func() { l.waiting = false })
	}
}
