package dom

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// HTML returns the markup of n, the same on every call and laid out as the live
// page will be.
//
// go-app's encoder quotes attributes as Go does, orders them at random, drops
// the value "true", closes void elements and indents everything. Its text is
// escaped, so every "<" outside an attribute opens a tag, and all of that can be
// undone in one pass.
func HTML(n Node) string {
	var b strings.Builder
	depth := 0
	for rest := app.HTMLString(n); rest != ""; {
		var text string
		text, rest, _ = strings.Cut(rest, "<")
		b.WriteString(unindent(text, depth))
		if closing, ok := strings.CutPrefix(rest, "/"); ok {
			var tag string
			if tag, rest, _ = strings.Cut(closing, ">"); !slices.Contains(voidTags, tag) {
				b.WriteString("</" + tag + ">")
			}
			depth--
			continue
		}
		rest = repairTag(&b, rest)
		depth++
	}
	return b.String()
}

var (
	voidTags  = []string{"input", "img", "br", "meta", "link"}
	flagNames = []string{"checked", "hidden", "readonly", "open"}
)

// unindent takes from the text between two tags the encoder's line breaks and
// indents. An only child has none. Otherwise each text has a line of its own,
// and the last line is the next tag's indent.
func unindent(text string, depth int) string {
	if !strings.HasPrefix(text, "\n") {
		return text
	}
	var b strings.Builder
	for line := range strings.SplitSeq(text[:strings.LastIndexByte(text, '\n')], "\n") {
		b.WriteString(strings.TrimPrefix(line, strings.Repeat("  ", depth)))
	}
	return b.String()
}

// repairTag writes the opening tag that s starts with, less its "<", and returns
// what follows it.
func repairTag(b *strings.Builder, s string) (rest string) {
	word := func() string {
		end := strings.IndexAny(s, " =>")
		w := s[:end]
		s = s[end:]
		return w
	}
	tag := word()
	var attrs []string
	for s[0] == ' ' {
		s = s[1:]
		name, value := word(), "true"
		if s[0] == '=' {
			quoted, _ := strconv.QuotedPrefix(s[1:])
			value, _ = strconv.Unquote(quoted)
			s = s[1+len(quoted):]
		}
		if slices.Contains(flagNames, name) {
			attrs = append(attrs, " "+name)
		} else {
			attrs = append(attrs, " "+name+`="`+html.EscapeString(value)+`"`)
		}
	}
	slices.Sort(attrs)
	b.WriteString("<" + tag + strings.Join(attrs, "") + ">")
	return s[1:]
}
