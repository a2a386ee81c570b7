// Package toolchain compiles the programs that run in the browser.
package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Module is the path of Digitwalk's Go module.
const Module = "github.com/digitwalk/digitwalk"

// The names of the programs in a folder.
const (
	PageFile    = "page.wasm"
	WorkerFile  = "worker.wasm"
	RuntimeFile = "wasm_exec.js"
)

// A Toolchain runs the go command in a copy of the module.
type Toolchain struct {
	Go     string // the command
	Source string // the module's folder
	Env    []string
}

// Compile writes the site's programs into dir. The bytes depend on the source and
// the version of Go, and not on where either is.
func (t Toolchain) Compile(ctx context.Context, dir string) error {
	if err := t.Wasm(ctx, "./web/wasm", filepath.Join(dir, PageFile)); err != nil {
		return err
	}
	if err := t.Wasm(ctx, "./web/worker", filepath.Join(dir, WorkerFile), LongNumbers); err != nil {
		return err
	}
	root, err := t.Run(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", RuntimeFile))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, RuntimeFile), runtime, 0o644)
}

// inlined lists the packages that are compiled with inlining, which otherwise
// makes Go's wasm much heavier. The first are where the time goes. For the
// others, which go-app imports and the page never calls, inlining turns start-up
// code into plain data that the linker can drop.
var inlined = []string{
	"internal/runtime/...", "math/bits", Module + "/solver/internal/...", Module + "/solver/walk", Module + "/solver/segment",
	"net/...", "vendor/...", "errors", "sync", "html", "mime/...", "log/...", "internal/godebug", "internal/bisect", "internal/sync", "os", "io/...", "sync/atomic",
}

// LongNumbers is what a program that does long arithmetic should have inlined too.
// The page leaves all of that to the worker.
const LongNumbers = "math/..."

// Wasm builds one main package for the browser, inlining any further packages given.
func (t Toolchain) Wasm(ctx context.Context, main, output string, further ...string) error {
	output, err := filepath.Abs(output)
	if err != nil {
		return err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range append(further, inlined...) {
		args = append(args, "-gcflags="+pattern+"=")
	}
	t.Env = append([]string{"GOOS=js", "GOARCH=wasm", "GOFLAGS=", "GOWASM=", "GOWORK=off"}, t.Env...)
	_, err = t.Run(ctx, append(args, "-o", output, main)...)
	return err
}

// Run runs the go command, and returns what it printed.
func (t Toolchain) Run(ctx context.Context, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, t.Go, args...)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = t.Source, append(os.Environ(), t.Env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		return out, fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return out, nil
}
