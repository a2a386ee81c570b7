// Package contest is the box that turns contest input into contest output.
package contest

import (
	"bytes"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/ask"
	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// shownBytes is the most output put on the page. A browser is slow to lay out
// more, and the buttons give it whole.
const shownBytes = 16 << 10

// A Box holds pasted text or a file. Neither is part of the link.
type Box struct {
	*widget.Env

	typed, file *[]byte
	fileName    string
	unreadable  bool
}

// Render draws the box.
func (b *Box) Render() dom.Node {
	var file dom.Node
	if b.fileName != "" {
		file = dom.E("div.row", dom.E("span#contest-file-name.note", b.Say("contest.from-file", b.fileName)),
			widget.Button("contest-forget", b.Say("contest.forget"), true, b.forgetFile))
	}
	return widget.Fold("contest", []dom.Node{dom.E("span", b.Say("contest.title"))},
		b.OriginalOnly("contest.original"),
		dom.E("label.field", dom.E("span", b.Term("format")),
			dom.E("textarea#contest-input.code", widget.Plain, dom.Attrs{"rows", "4", "placeholder", b.Term("sample")}, dom.Input(b.paste))),
		dom.E("label.button.file", b.Say("contest.choose"),
			dom.E("input#contest-file", dom.Attrs{"type", "file"}, dom.Handlers{"change": b.choose})),
		file, b.output())
}

func (b *Box) forgetFile() { b.file, b.fileName, b.unreadable = nil, "", false }

func (b *Box) paste(text string) {
	b.forgetFile()
	if b.typed = nil; text != "" {
		b.typed = new([]byte(text))
	}
}

func (b *Box) choose(e dom.Event) {
	file := e.Get("target").Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	dom.ReadFile(file, problem.MaxText+1, func(content []byte, ok bool) {
		b.Desk.Post(func() { b.file, b.fileName, b.unreadable = &content, file.Get("name").String(), !ok })
	})
	e.Get("target").Set("value", "") // so that the same file can be chosen again
}

func (b *Box) output() dom.Node {
	input := b.file
	if input == nil {
		input = b.typed
	}
	switch {
	case b.unreadable:
		return widget.Alert("contest", b.Say("contest.unreadable"))
	case input == nil:
		return nil
	}
	solved, status := ask.Get(b.Desk, "contest", ask.Solve{Problem: b.In.Problem, Input: input})
	switch {
	case status.Stage != ask.Ready:
		return b.Wait("contest", status)
	case solved.Err != nil:
		return widget.Alert("contest", b.Error(solved.Err))
	}
	shown := solved.Output[:min(len(solved.Output), shownBytes)]
	shown = shown[:bytes.LastIndexByte(shown, '\n')+1]
	label := b.Say("contest.output")
	if len(shown) < len(solved.Output) {
		label = b.Say("contest.output-cut", bytes.Count(shown, []byte("\n")), solved.Lines)
	}
	return dom.E("div.stack",
		dom.E("label.field", dom.E("span", label), widget.Selectable("contest-output", string(shown), min(solved.Lines+1, 6))),
		dom.E("div.row",
			b.Copy("contest-copy", b.Say("page.copy"), func() string { return string(solved.Output) }),
			widget.Save("contest-save", b.Say("page.save"), string(b.In.Problem)+".out", func() []byte { return solved.Output })))
}
