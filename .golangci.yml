version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      locale: UK
      # As Go, CSS and the DOM spell them.
      ignore-rules: [color, center, dialog, behavior, program, programs, license, meter, canceled, initialize, summarize]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
