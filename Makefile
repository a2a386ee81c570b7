PREFIX  ?= /usr/local
ADDR    ?= 127.0.0.1:8000
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

MODULE := github.com/digitwalk/digitwalk
BUILT  := app/internal/programs/built
BUILD  := CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags='-s -w -X $(MODULE)/app/internal/cli.version=$(VERSION)'

# What .ci/setup installs comes first. rapid is seeded, so that a failure repeats.
export PATH := $(CURDIR)/.ci/tools/bin:$(CURDIR)/.ci/node_modules/.bin:$(PATH)
export RAPID_SEED ?= 1

.PHONY: run build wasm site install test lint

run: build
	@bin/digitwalk serve --addr $(ADDR)

build: wasm
	$(BUILD) -o bin/digitwalk ./app/digitwalk

wasm:
	go run ./app/internal/toolchain/compile $(BUILT)
	cp $(BUILT)/wasm_exec.js wasm_exec.js

site: build
	bin/digitwalk export dist/site

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/digitwalk "$(DESTDIR)$(PREFIX)/bin/digitwalk"

test:
	.ci/setup test
	go test -timeout 30m ./...
	GOOS=js GOARCH=wasm go test -exec="$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" ./solver/...

lint:
	.ci/setup lint
	.ci/lint
