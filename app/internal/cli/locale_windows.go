package cli

import "golang.org/x/sys/windows"

// systemLocale returns the display language, as Windows sets no LANG.
func systemLocale() string {
	if tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); err == nil && len(tags) > 0 {
		return tags[0]
	}
	return ""
}
