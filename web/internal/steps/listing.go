package steps

import (
	"embed"
	"strings"

	"github.com/digitwalk/digitwalk/web/internal/dom"
	"github.com/digitwalk/digitwalk/web/internal/widget"
)

// listings holds a complete contest program for each problem, method and
// language. A comment such as "@fill" at the end of a line ties it to a kind of
// step, and is not shown.
//
//go:embed listings
var listings embed.FS

var listingFiles = map[string]string{"py": "main.py", "java": "Main.java", "cpp": "main.cpp"}

// listing shows the program with the current line marked, and returns that line if
// it means something alone.
func (p *Panel) listing(current string) (program dom.Node, now string) {
	source, _ := listings.ReadFile("listings/" + string(p.In.Problem) + "-" + p.method() + "/" + listingFiles[p.Value("code")])
	var lines []dom.Node
	var whole strings.Builder
	for line := range strings.Lines(string(source)) {
		code, mark, marked := strings.Cut(strings.TrimRight(line, "\r\n"), " @")
		if marked {
			code = strings.TrimRight(code, "#/ ")
		}
		whole.WriteString(code + "\n")
		if marked && mark == current {
			now = strings.TrimSpace(code)
			lines = append(lines, dom.E("mark", dom.E("i", dom.Attrs{"data-follow", p.Value("code") + p.method() + mark}), code))
		} else {
			lines = append(lines, dom.E("span", code))
		}
	}
	return widget.Section(p.Say("steps.code"),
		dom.E("div.row.tight", p.KeyChoice("code", p.Say("steps.language"), "steps.code-", "py", "java", "cpp")),
		p.OriginalOnly("steps.code-original"),
		dom.E("pre#listing.scroll.listing", dom.Attrs{"tabindex", "0", "role", "group", "aria-label", p.Say("steps.code")}, dom.E("code", lines)),
		dom.E("div.row", p.Copy("code-copy", p.Say("steps.copy"), whole.String))), dom.If(p.In.Original() && current != "shape", now)
}
