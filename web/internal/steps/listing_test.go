package steps

import (
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/digitwalk/digitwalk/solver/mistake"
	"github.com/digitwalk/digitwalk/solver/problem"
)

// build compiles a listing with warnings as errors, and returns how to run it.
func build(t *testing.T, source string) []string {
	out := t.TempDir()
	var compile, run []string
	switch path.Ext(source) {
	case ".py":
		return []string{"python3", source}
	case ".java":
		compile, run = []string{"javac", "-Xlint:all", "-Werror", "-d", out, source}, []string{"java", "-XX:TieredStopAtLevel=1", "-cp", out, "Main"}
	default:
		run = []string{filepath.Join(out, "main")}
		compile = []string{"g++", "-std=c++17", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror", "-o", run[0], source}
	}
	if complaints, err := exec.Command(compile[0], compile[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaints)
	}
	return run
}

func TestListingsAreRightAndMarked(t *testing.T) {
	for folder, marks := range map[string]string{
		"keypad-table": "base fill total", "keypad-memo": "base call hit fill total",
		"stairs-table": "base fill total", "stairs-memo": "base call hit fill total",
		"elevator-costs": "shape cost total", "elevator-search": "try above flips leaf total", "elevator-table": "fill total",
	} {
		p := problem.Name(strings.Split(folder, "-")[0])
		// The ready set catches every known mistake. The last cases are the largest.
		all := mistake.Cases(p)
		cases := slices.Concat(mistake.Ready(p), all[len(all)-2:])
		for i := 0; i < len(all); i += 5 {
			cases = append(cases, all[i])
		}
		for _, file := range listingFiles {
			source := path.Join("listings", folder, file)
			t.Run(source, func(t *testing.T) {
				t.Parallel()
				code, _ := fs.ReadFile(listings, source)
				for mark := range strings.FieldsSeq(marks) {
					if strings.Count(string(code), " @"+mark+"\n") != 1 {
						t.Errorf("want one line marked @%s", mark)
					}
				}
				command := build(t, source)
				for _, c := range cases {
					cmd := exec.Command(command[0], command[1:]...)
					cmd.Stdin = strings.NewReader(c.Input())
					if got, err := cmd.Output(); err != nil || string(got) != c.Output() {
						t.Fatalf("for %.40q it prints %.40q (%v)", c.Input(), got, err)
					}
				}
			})
		}
	}
}
