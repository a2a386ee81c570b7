//go:build !js

package dom

// Native returns e, as there is no js.Value outside a browser.
func Native(e Element) any { return e }
