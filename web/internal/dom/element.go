// Package dom is the one door to go-app and the browser. It builds go-app
// elements tersely, and steps round the library's traps so that no panel has to.
package dom

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Node is an element, a text or a component.
type Node = app.UI

// Attrs lists names and values in turn. An empty value leaves its name out.
type Attrs []string

// SVGNamespace is the XML namespace of SVG.
const SVGNamespace = "http://www.w3.org/2000/svg"

// E builds an element from a selector such as "p#note.quiet.small" and parts:
// Attrs, Handlers, and children given as strings, Nodes or slices of Nodes.
//
// go-app matches children by position. A nil child therefore keeps its place, so
// that showing an error doesn't rebuild the field beside it.
func E(selector string, parts ...any) Node {
	selector, classes, _ := strings.Cut(selector, ".")
	tag, id, _ := strings.Cut(selector, "#")
	e := app.Elem(tag)
	switch tag {
	case "svg", "g", "path", "rect", "circle", "polygon", "text", "tspan":
		e.XMLNS(SVGNamespace)
	}
	if id != "" {
		e.Attr("id", id)
	}
	if classes != "" {
		e.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	var children []Node
	for _, part := range parts {
		switch part := part.(type) {
		case Attrs:
			for i := 0; i < len(part); i += 2 {
				if part[i+1] != "" {
					e.Attr(part[i], part[i+1])
				}
			}
		case Handlers:
			for event, handle := range part {
				if app.IsClient {
					handlers[event+" "+id] = handle
					e.On(event, dispatch)
				}
			}
		case string:
			children = append(children, app.Text(part))
		case []Node:
			for _, child := range part {
				children = append(children, orBlank(child))
			}
		default:
			child, _ := part.(Node)
			children = append(children, orBlank(child))
		}
	}
	return e.Body(children...)
}

func orBlank(n Node) Node {
	if n == nil {
		return app.Text("")
	}
	return n
}

// If returns s if ok, and otherwise nothing.
func If(ok bool, s string) string {
	if ok {
		return s
	}
	return ""
}

// Value gives a field its text. Writing go-app's value attribute would move the
// caret and cannot clear a field, so a live page leaves the writing to Sync.
func Value(text string) Attrs {
	if app.IsServer {
		return Attrs{"value", text}
	}
	return Attrs{"data-text", strconv.Quote(text)}
}

// Checked gives a radio button or a checkbox its state, by way of Sync.
func Checked(on bool) Attrs {
	if app.IsServer {
		return Attrs{"checked", If(on, "true")}
	}
	return Attrs{"data-checked", strconv.FormatBool(on)}
}

// Sync finishes a render with what attributes cannot say: the text of fields,
// the state of boxes, and scrolling each data-follow element's box sideways to
// it. A field is written only when its Value has changed to something that the
// person didn't type.
func Sync() {
	for _, field := range All(Document(), "[data-text]") {
		if quoted := Attr(field, "data-text"); field.Get("synced").String() != quoted {
			field.Set("synced", quoted)
			if text, _ := strconv.Unquote(quoted); field.Get("value").String() != text {
				field.Set("value", text)
			}
		}
	}
	for _, box := range All(Document(), "[data-checked]") {
		box.Set("checked", Attr(box, "data-checked") == "true")
	}
	for _, target := range All(Document(), "[data-follow]") {
		follow(target)
	}
}

// follow scrolls the box itself, as scrollIntoView would scroll a host page too.
func follow(target Element) {
	box, name := target.Call("closest", ".scroll"), Attr(target, "data-follow")
	if !box.Truthy() || box.Get("followed").String() == name {
		return
	}
	box.Set("followed", name)
	x, y := centre(target)
	boxX, boxY := centre(box)
	left := box.Get("scrollLeft").Float() + x - boxX
	if stride, err := strconv.ParseFloat(Attr(box, "data-stride"), 64); err == nil {
		left = stride * math.Round(left/stride) // half a number reads as another number
	}
	box.Call("scrollTo", left, box.Get("scrollTop").Float()+y-boxY)
}
