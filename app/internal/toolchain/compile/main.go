// Compile is make's way to build the browser's programs, so that their flags are
// written in one place. Run it in the module's folder: compile DIR.
package main

import (
	"context"
	"log"
	"os"

	"github.com/digitwalk/digitwalk/app/internal/toolchain"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: compile DIR")
	}
	if err := (toolchain.Toolchain{Go: "go"}).Compile(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
