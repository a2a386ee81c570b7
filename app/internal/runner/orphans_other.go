//go:build unix && !linux

package runner

// Only Linux can hand this process its orphaned descendants. Elsewhere, one that
// leaves the process group on purpose is not found.

func adoptOrphans() {}

func killOrphans() {}
