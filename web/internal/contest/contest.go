// Package contest is the box that turns contest input into contest output.
package contest

import (
	"strings"

	"github.com/digitwalk/digitwalk/web/internal/ask"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// shownBytes is the most output put on the page. A browser is slow to lay out
// more, and the buttons give it whole.
const shownBytes = 16 << 10

// longText is the most pasted text that is taken into the wasm.
const longText = 64 << 10

// A Box holds pasted text or a file. Neither is part of the link.
type Box struct {
	*widget.Env

	typed    string
	file     *ask.Blob // a chosen file, or long pasted text
	fileName string
}

// Render draws the box.
func (b *Box) Render() dom.Node {
	var file dom.Node
	if b.fileName != "" {
		file = dom.E("div.row", dom.E("span#contest-file-name.note", b.Say("contest.from-file", b.fileName)),
			widget.Button("contest-forget", b.Say("contest.forget"), true, b.paste))
	}
	return widget.Fold("contest", []dom.Node{dom.E("span", b.Say("contest.title"))},
		b.OriginalOnly("contest.original"),
		dom.E("label.field", dom.E("span", b.Term("format")),
			dom.E("textarea#contest-input.code", widget.Plain, dom.Attrs{"rows", "4", "placeholder", b.Term("sample")}, dom.Handlers{"input": func(dom.Event) { b.paste() }})),
		dom.E("label.button.file", b.Say("contest.choose"),
			dom.E("input#contest-file", dom.Attrs{"type", "file"}, dom.Handlers{"change": b.choose})),
		file, b.output())
}

// paste goes by the text in the box.
func (b *Box) paste() {
	field := dom.Find("#contest-input")
	if b.typed, b.file, b.fileName = "", nil, ""; field.Get("textLength").Int() > longText {
		b.file = &ask.Blob{Value: dom.Native(dom.Global("Blob").New([]any{field.Get("value")}))}
	} else {
		b.typed = field.Get("value").String()
	}
}

func (b *Box) choose(e dom.Event) {
	if file := e.Get("target").Get("files").Index(0); file.Truthy() {
		b.file, b.fileName = &ask.Blob{Value: dom.Native(file)}, file.Get("name").String()
		e.Get("target").Set("value", "") // so that the same file can be chosen again
	}
}

func (b *Box) output() dom.Node {
	var solved ask.Solved
	var status ask.Status
	switch {
	case b.file != nil:
		solved, status = ask.GetLong[ask.Solved](b.Desk, "contest", ask.SolveFile{Problem: b.In.Problem, File: b.file})
	case b.typed != "":
		solved, status = ask.Get(b.Desk, "contest", ask.Solve{Problem: b.In.Problem, Input: b.typed})
	default:
		return nil
	}
	switch {
	case status.Stage != ask.Ready:
		return b.Wait("contest", status)
	case solved.Unreadable:
		return widget.Alert("contest", b.Say("contest.unreadable"))
	case solved.Err != nil:
		return widget.Alert("contest", b.Error(solved.Err))
	}

	shown := solved.Output[:min(len(solved.Output), shownBytes)]
	shown = shown[:strings.LastIndexByte(shown, '\n')+1]
	label, name := b.Say("contest.output"), string(b.In.Problem)+".out"
	if len(shown) < len(solved.Output) {
		label = b.Say("contest.output-cut", strings.Count(shown, "\n"), solved.Lines)
	}
	buttons := []dom.Node{
		b.Copy("contest-copy", b.Say("page.copy"), func() string { return solved.Output }),
		widget.Save("contest-save", b.Say("page.save"), name, func() []byte { return []byte(solved.Output) }),
	}
	if solved.File != nil { // too much for a clipboard
		buttons = []dom.Node{nil, widget.Button("contest-save", b.Say("page.save"), true, func() { dom.Save(name, solved.File.Value) })}
	}
	return dom.E("div.stack",
		dom.E("label.field", dom.E("span", label), widget.Selectable("contest-output", shown, min(solved.Lines+1, 6))), dom.E("div.row", buttons))
}
