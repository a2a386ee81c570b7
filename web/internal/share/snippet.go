package share

import (
	"html"
	"strings"

	"github.com/digitwalk/digitwalk/solver/problem"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// Heights are what an embed needs, in CSS pixels: in a phone's column, and in a
// wider one. Longer content scrolls inside the frame.
type Heights [2]int

var usual = map[string]Heights{
	"keypad play":    {880, 640},
	"keypad explore": {1360, 800},
	"keypad steps":   {1060, 980},
	"stairs play":    {1080, 680},
	"stairs explore": {1360, 800},
	"stairs steps":   {1100, 980},
	"elevator play":  {960, 640},
	"elevator steps": {1130, 1030},
}

// Usual returns heights that suit a panel with small inputs, for use where the
// embed has not been measured.
func Usual(p problem.Name, panel string) Heights {
	if h, ok := usual[string(p)+" "+panel]; ok {
		return h
	}
	return Heights{1140, 960}
}

// Snippet returns the markup that embeds the page at address.
//
// With no script on the host, the height can only go by the window's width: the
// clamp is the narrow height below 600 px and the wide one above. The sandbox
// allows the frame its own origin, without which each frame on a page would
// download the wasm for itself.
func Snippet(address, title string, h Heights) string {
	narrow, wide := widget.Int(h[0]), widget.Int(h[1])
	return `<iframe src="` + html.EscapeString(address) + `" title="` + html.EscapeString(title) + `" loading="lazy" width="100%" height="` + narrow +
		`" style="display:block;box-sizing:border-box;width:100%;height:clamp(` + wide + `px,(600px - 100vw)*999,` + narrow + `px);border:1px solid #8886;border-radius:12px"` +
		` sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-downloads" allow="clipboard-write" data-digitwalk></iframe>`
}

// markdown returns an image that links to address.
func markdown(alt, image, address string) string {
	return "[![" + strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "<", `\<`).Replace(alt) + "](" + image + ")](" + address + ")"
}
