//go:build !windows

package cli

// systemLocale has nothing to add to the environment's variables here.
func systemLocale() string { return "" }
