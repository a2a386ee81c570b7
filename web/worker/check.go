//go:build js

package main

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/digitwalk/digitwalk/solver/mistake"
	"github.com/digitwalk/digitwalk/solver/walk"
	"github.com/digitwalk/digitwalk/web/internal/ask"
)

func diagnose(q ask.Diagnose, _ walk.Progress) (a ask.Diagnosed) {
	var pairs []mistake.Pair
	for lines := strings.Split(q.Pairs, "\n"); len(lines) >= 2; lines = lines[2:] {
		c, _ := mistake.Read(q.Problem, lines[0])
		right := c.Output()
		pairs = append(pairs, mistake.Pair{Case: c, Got: lines[1]})
		a.Right, a.Verdicts = append(a.Right, right), append(a.Verdicts, mistake.Judge(right, lines[1]))
	}
	a.Report = mistake.Diagnose(q.Problem, pairs)
	for _, f := range a.Report.Findings {
		a.Smallest = append(a.Smallest, f.Smallest.Output())
	}
	return a
}

func zipTests(q ask.Tests, _ walk.Progress) []byte {
	var b bytes.Buffer // writing to it doesn't fail
	archive, files := zip.NewWriter(&b), mistake.Files(q.Problem)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		_, _ = w.Write(files[name])
	}
	_ = archive.Close()
	return b.Bytes()
}
