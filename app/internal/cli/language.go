package cli

import (
	"os"
	"strings"

	"github.com/digitwalk/digitwalk/web/text"
)

// language goes by --lang, then by the locale. It reads the flag ahead of cobra,
// whose help has to be worded before it parses anything.
func language(args []string) text.Lang {
	chosen := ""
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if value, ok := strings.CutPrefix(args[i], "--lang="); ok {
			chosen = value
		} else if args[i] == "--lang" && i+1 < len(args) {
			chosen = args[i+1]
		}
	}
	for _, locale := range []string{chosen, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")} {
		if locale != "" {
			return text.Of(locale)
		}
	}
	return text.Of(systemLocale())
}
