// Site builds the static bundle: the page, app.wasm, the style sheet, the
// icons, the manifest and the service worker, with compressed copies.
// It runs in the module's root directory, and equal sources give equal bytes.
//
// Usage:
//
//	go run ./app/site [-out dir] [-main package] [-quality n]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	out := flag.String("out", "web/bundle", "write the bundle to `dir`")
	pkg := flag.String("main", "./app/wasm", "compile app.wasm from this main `package`")
	quality := flag.Int("quality", 5, "brotli quality, from 0 to 11 (smallest, and slow)")
	flag.Parse()
	if flag.NArg() > 0 || *quality < brotli.BestSpeed || *quality > brotli.BestCompression {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*out, *pkg, *quality); err != nil {
		log.Fatal(err)
	}
}

func build(out, pkg string, quality int) error {
	program, err := compile(pkg)
	if err != nil {
		return err
	}
	site, err := assemble(os.DirFS("web"), program)
	if err != nil {
		return err
	}
	return site.write(out, quality)
}

// sizeFlags trade speed that nobody can see for about 50 kB of download: the
// code under app is compiled without inlining, and it and the parser without
// a stack buffer at each append. The solver keeps both.
func sizeFlags() []string {
	const module = "github.com/jumpgame/jumpgame"
	noBuffers := ""
	if strings.HasPrefix(runtime.Version(), "go1.26") { // another compiler may not have this switch
		noBuffers = "-d=variablemakehash=qn"
	}
	return []string{"-gcflags=" + module + "/app/...=-l " + noBuffers, "-gcflags=" + module + "/solver/parse=" + noBuffers}
}

// compile returns pkg as app.wasm, with the same toolchain's wasm_exec.js.
func compile(pkg string) (files, error) {
	tmp, err := os.MkdirTemp("", "jumpgame-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)

	// Without -buildvcs=false every commit would be a new version.
	wasm := filepath.Join(tmp, "app.wasm")
	cmd := exec.Command("go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}, sizeFlags(), []string{"-o", wasm, pkg})...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w", pkg, err)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	support := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js")

	program := files{}
	for _, name := range []string{wasm, support} {
		if program[filepath.Base(name)], err = os.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return program, nil
}
