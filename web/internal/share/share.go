// Package share is the dialog that puts the page into a post: as a link, as an
// embed, or as an image.
package share

import (
	"html"
	"strings"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// A Dialog is the share dialog of one page.
type Dialog struct {
	*widget.Env

	open    bool
	caption []string
	image   *image // nil if the panel has no figure
	source  string // what image was captured from
	copied  string // the sentence for how copying the image went
}

// Button draws the button that opens the dialog.
func (d *Dialog) Button() dom.Node {
	return widget.Button("share-open", d.Say("share.open"), true, func() {
		d.open, d.copied = true, ""
		dom.Find("#share").Call("showModal")
	}, dom.Attrs{"aria-haspopup", "dialog"}, widget.Icon("M12 15V4M8 8l4-4 4 4M5 13v6h14v-6"))
}

// Render draws the dialog for the panel that is shown.
func (d *Dialog) Render(panel string) dom.Node {
	var body dom.Node
	if d.open {
		body = d.body(panel)
	}
	return dom.E("dialog#share", dom.Attrs{"aria-labelledby", "share-title"},
		dom.Handlers{
			"close": func(dom.Event) { d.open = false },
			"click": func(e dom.Event) { // on the backdrop
				if dom.Is(e.Get("target"), "dialog") {
					e.Get("target").Call("close")
				}
			},
		},
		dom.E("div.stack",
			dom.E("div.row.spread", dom.E("h2#share-title", d.Say("share.title")),
				widget.IconButton("share-close", d.Say("share.close"), "M6 6l12 12M18 6L6 18", true, func() { dom.Find("#share").Call("close") })),
			body))
}

// address returns the whole address of a file beside this page.
func address(file string) string {
	whole := dom.Global("URL").New(file, dom.Global("location").Get("href")).Get("href").String()
	return strings.NewReplacer("(", "%28", ")", "%29").Replace(whole)
}

func (d *Dialog) link(pairs ...string) string {
	fragment, _ := d.Link(pairs...)
	return address(string(d.In.Problem)+".html") + "#" + fragment
}

// offer shows a text to copy, or to select if copying is refused.
func (d *Dialog) offer(id, label, content string) dom.Node {
	return dom.E("div.stack", widget.Selectable(id, content, 2, dom.Attrs{"aria-label", d.Say("share." + label)}),
		dom.E("div.row", d.Copy(id+"-copy", d.Say("share.copy-"+label), func() string { return content })))
}

func (d *Dialog) body(panel string) dom.Node {
	d.caption = d.describe(panel)
	var local dom.Node
	if host := dom.Global("location").Get("hostname").String(); host == "localhost" || host == "127.0.0.1" || host == "[::1]" {
		local = dom.E("p.notice", d.Say("share.local"))
	}
	theme := d.Value("theme") + dom.If(d.Value("theme") == "", "auto")
	return dom.E("div.stack", local,
		d.Choice("theme", d.Say("share.theme"), "share.theme-", theme, func(value string) { d.Set("theme", dom.If(value != "auto", value)) }, "auto", "light", "dark"),
		part(d.Say("share.link"), d.offer("share-link", "link", d.link("embed", ""))),
		dom.E("div.split", d.embed(panel, theme), d.picture()))
}

func part(title string, parts ...any) dom.Node {
	return dom.E("section.part", append([]any{dom.E("h3", title)}, parts...)...)
}

func (d *Dialog) embed(panel, theme string) dom.Node {
	link, title := d.link("embed", "1"), d.Term("title")+" · Digitwalk"
	script := `<script async src="` + html.EscapeString(address("../embed.js")) + `"></script>`
	// A frame that is given a new address adds to the history. One in a new place
	// is a new frame.
	previews := make([]dom.Node, 3)
	previews[strings.IndexByte("ald", theme[0])] = dom.E("iframe#share-preview", dom.Attrs{"src", link, "title", d.Say("share.preview")})
	return part(d.Say("share.embed"), widget.Note(d.Say("share.embed-note")),
		d.offer("share-snippet", "snippet", Snippet(d.In.Problem, panel, link, title)),
		dom.E("div.preview", previews),
		widget.Fold("share-sizing", []dom.Node{dom.E("span", d.Say("share.sizing"))},
			widget.Note(d.Say("share.sizing-note")), d.offer("share-script", "script", script)))
}

func (d *Dialog) picture() dom.Node {
	i, name := d.image, "digitwalk-"+string(d.In.Problem)
	if i == nil {
		return part(d.Say("share.image"), widget.Note(d.Say("share.no-image")))
	}
	alt := strings.Join(d.caption, ". ")
	withPNG := func(do func()) func() {
		return func() {
			if i.png != nil {
				do()
			}
		}
	}
	var copied dom.Node
	if d.copied != "" {
		copied = dom.E("p#share-copied.note", dom.Attrs{"role", "status"}, d.Say(d.copied))
	}
	return part(d.Say("share.image"), widget.Note(d.Say("share.image-note")),
		dom.E("div.row",
			widget.Button("share-image-copy", d.Say("share.copy-image"), i.png != nil, withPNG(func() { d.copyImage(i.png) })),
			widget.Button("share-png", d.Say("share.save", "PNG"), i.png != nil, withPNG(func() { dom.Save(name+".png", i.png) })),
			widget.Button("share-svg", d.Say("share.save", "SVG"), true, func() { dom.Save(name+".svg", dom.Blob([]byte(i.svg), "image/svg+xml")) })),
		copied,
		dom.E("div.preview", dom.E("img#share-image", dom.Attrs{"src", i.address(), "alt", alt})),
		widget.Note(d.Say("share.markdown-note", name+".png")),
		d.offer("share-markdown", "markdown", markdown(alt, name+".png", d.link("embed", ""))))
}

func (d *Dialog) copyImage(png dom.Element) {
	done := func(_ dom.Element, ok bool) {
		d.Desk.Post(func() { d.copied = "share.image-" + dom.If(ok, "copied") + dom.If(!ok, "refused") })
	}
	if !dom.Try(func() {
		item := dom.Global("ClipboardItem").New(map[string]any{"image/png": png})
		dom.Await(dom.Global("navigator").Get("clipboard").Call("write", []any{item}), done)
	}) {
		done(nil, false)
	}
}

// describe returns the caption: the problem, the inputs and the answer.
func (d *Dialog) describe(panel string) []string {
	var inputs []string
	for _, key := range d.In.Problem.Required() {
		inputs = append(inputs, strings.ToUpper(key)+"\u00a0=\u00a0"+widget.Short(d.In.Value(key)))
	}
	caption := []string{d.Term("title") + " · Digitwalk", strings.Join(append(inputs, d.Changes()...), ", ")}
	if digits, _ := d.Answer(); digits != "" {
		caption[1] += " → " + d.Long(digits)
		if d.In.Problem != problem.Elevator && d.In.Mod != 0 {
			caption[1] += " (mod\u00a0" + widget.Short(d.In.Value("mod")) + ")"
		}
	}
	if panel == "steps" || panel == "check" {
		// These figures need the sentence that stands beside them.
		if line := dom.Find("#narration > p,.finding h3"); line.Truthy() {
			caption = append(caption, line.Get("textContent").String())
		}
	}
	return caption
}

// Refresh captures the figure again if it has changed. It is called after each
// render, since the image is read from the document.
func (d *Dialog) Refresh() {
	if !d.open {
		return
	}
	figure, source := dom.Find("#panel [data-main]"), ""
	if figure.Truthy() {
		source = figure.Get("outerHTML").String() + strings.Join(d.caption, "") + style(dom.Find("body"))("color")
	}
	if source == d.source {
		return
	}
	var i *image
	if d.source = source; source != "" {
		i = capture(figure, d.caption)
		i.rasterise(func() { d.Desk.Post(func() {}) })
	}
	d.Desk.Post(func() { d.image = i })
}
