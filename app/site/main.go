// Site builds the static bundle: the page with its styles and loader, app.wasm,
// the icons, the manifest, the service worker and the parts that are made from
// web/code, with compressed copies.
// It runs in the module's root directory, and equal sources give equal bytes.
//
// Usage:
//
//	go run ./app/site [-out dir] [-main package] [-quality n] [-require-npm]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

// appMain is the package of app.wasm.
const appMain = "./app/wasm"

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	out := flag.String("out", "web/bundle", "write the bundle to `dir`")
	pkg := flag.String("main", appMain, "compile app.wasm from this main `package`")
	quality := flag.Int("quality", 5, "brotli quality, from 0 to 11 (smallest, and slow)")
	requireNPM := flag.Bool("require-npm", false, "fail without npm, instead of leaving out the parts that need it")
	flag.Parse()
	if flag.NArg() > 0 || *quality < brotli.BestSpeed || *quality > brotli.BestCompression {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*out, *pkg, *quality, *requireNPM); err != nil {
		log.Fatal(err)
	}
}

func build(out, pkg string, quality int, requireNPM bool) error {
	tmp, err := os.MkdirTemp("", "jumpgame-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)

	log.Print("building the editor and the runners")
	parts, err := buildParts(os.DirFS("web/code"), openCache(tmp), quality)
	if errors.Is(err, errNoPackages) && !requireNPM {
		log.Printf("%v\n%s", err, withoutParts)
	} else if err != nil {
		return err
	}
	log.Print("compiling the app to WebAssembly, which is slow the first time")
	program, err := compile(pkg, tmp)
	if err != nil {
		return err
	}
	log.Print("assembling and compressing the site")
	site, err := assemble(os.DirFS("web"), program, parts)
	if err != nil {
		return err
	}
	return publish(out, site, parts, quality)
}

const withoutParts = `This build has no Python, no TypeScript, no stepping through JavaScript and no
code editor: it checks JavaScript in a plain text area. To add them, run
"make clean build" with npm installed and the network up.`

// publish writes the site and its parts to out, with compressed copies.
// The version comes last and marks the bundle complete.
func publish(out string, site files, parts []part, quality int) error {
	all, err := site.compressed(quality)
	if err != nil {
		return err
	}
	maps.Copy(all, site)
	delete(all, versionFile)
	for _, p := range parts {
		dir := filepath.Join(out, filepath.FromSlash(p.dir()))
		if err := errors.Join(p.files.write(dir), p.copies.write(dir)); err != nil {
			return err
		}
	}
	if err := all.write(out); err != nil {
		return err
	}
	return files{versionFile: site[versionFile]}.write(out)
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
// It keeps its intermediate files in tmp.
func compile(pkg, tmp string) (files, error) {
	// Without -buildvcs=false every commit would be a new version.
	wasm := filepath.Join(tmp, "app.wasm")
	cmd := exec.Command("go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}, sizeFlags(), []string{"-o", wasm, pkg})...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	if pkg == appMain { // any other program is a baseline for benchmarks, and gets go-app as it is
		module, err := withTrimmedGoApp()
		cmd.Dir = filepath.Join(tmp, "module")
		if err := errors.Join(err, module.write(cmd.Dir)); err != nil {
			return nil, err
		}
	}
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
