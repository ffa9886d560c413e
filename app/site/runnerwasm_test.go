package main

import (
	"errors"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/testenv"
)

func wasmPart(name string) part {
	return part{manifest: manifest{Wasm: true}, name: name, files: files{}, copies: files{}, notices: files{}}
}

func TestTheRunnerOfGoIsSmallAndHasItsLicences(t *testing.T) {
	testenv.SkipIfShort(t)
	const mostBytes = 4_000_000
	parts, err := addWasms([]part{wasmPart("go")}, "../..", openCache(t.TempDir()), 5, true)
	if err != nil {
		t.Fatal(err)
	}
	var brotli, gzip int
	for _, f := range list(parts)["go"].Files {
		brotli, gzip = brotli+f.Brotli, gzip+f.Gzip
	}
	if brotli == 0 || max(brotli, gzip) > mostBytes {
		t.Errorf("it takes %d bytes with brotli and %d with gzip", brotli, gzip)
	}
	for _, module := range []string{"goplus/ixgo v", "goplus/reflectx v", "visualfc/gid v", "x/tools v"} {
		if !strings.Contains(strings.Join(parts[0].notices.Names(), " "), module) {
			t.Errorf("the notices lack %s", module)
		}
	}
}

func TestTheBuildGoesOnWithoutARunnerThatDoesNotCompile(t *testing.T) {
	testenv.SkipIfShort(t)
	const unlinked = "package main\nimport _ \"unsafe\"\n//go:linkname f runtime.coroswitch\n" +
		"func f()\nfunc main() { f() }\n"
	root, c := t.TempDir(), cache(t.TempDir())
	module := files{
		"go.mod":                    []byte("module m\ngo 1.26\n"),
		"web/code/sound/main.go":    []byte("package main\nfunc main() {}\n"),
		"web/code/broken/main.go":   []byte("package main\nfunc main() { gone() }\n"),
		"web/code/unlinked/main.go": []byte(unlinked),
	}
	for _, name := range []string{"sound", "broken", "unlinked"} {
		module["web/code/"+name+"/runner.mod"] = module["go.mod"]
	}
	if err := module.Write(root); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	log.SetOutput(&said)
	defer log.SetOutput(os.Stderr)
	all := []part{wasmPart("broken"), wasmPart("sound"), wasmPart("unlinked"), {name: "editor"}}
	parts, err := addWasms(all, root, c, 1, false)
	leftOut := strings.Count(said.String(), "is left out")
	if err != nil || len(parts) != 2 || parts[0].files["runner.wasm"] == nil || leftOut != 2 {
		t.Errorf("%d parts, %v, and the words %q", len(parts), err, said.String())
	}
	if _, err := addWasms(all, root, c, 1, true); !errors.Is(err, errNoRunner) {
		t.Errorf("a release gets %v", err)
	}
}
