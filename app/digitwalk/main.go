// Digitwalk serves and exports the playground, and answers its three problems on
// the command line. Run "digitwalk --help".
package main

import (
	"os"

	"github.com/digitwalk/digitwalk/app/internal/cli"
)

func main() { os.Exit(cli.Main()) }
