// Site builds the static bundle: the page with its styles and loader, app.wasm, the manifest,
// the service worker and the parts that are made from web/code, with compressed copies.
// It runs in the module's root directory, and equal sources give equal bytes.
//
// Usage:
//
//	go run ./app/site [-out dir] [-main package] [-quality n] [-require-npm]
package main

import (
	"errors"
	"flag"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"

	"github.com/jumpgame/jumpgame/app/view"
	"github.com/jumpgame/jumpgame/web/fileset"
)

type files = fileset.Set

// appMain is the package of app.wasm.
const appMain = "./app/wasm"

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	out := flag.String("out", "web/bundle", "write the bundle to `dir`")
	pkg := flag.String("main", appMain, "compile app.wasm from this main `package`")
	quality := flag.Int("quality", 5, "brotli quality, from 0 to 11 (smallest, and slow)")
	requireNPM := flag.Bool("require-npm", false, "fail instead of leaving out a part, such as those that need npm")
	flag.Parse()
	if flag.NArg() > 0 || *quality < brotli.BestSpeed || *quality > brotli.BestCompression {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*out, program(*pkg), *quality, *requireNPM); err != nil {
		log.Fatal(err)
	}
}

func build(out string, main program, quality int, requireNPM bool) error {
	tmp, err := os.MkdirTemp("", "jumpgame-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)

	web, err := fileset.Read(os.DirFS("web"), "code", "css", "loader", "page", "static")
	if err != nil {
		return err
	}
	log.Print("compiling the app to WebAssembly, which is slow the first time")
	var (
		compiled   files
		compileErr error
		compiling  sync.WaitGroup
	)
	compiling.Go(func() { compiled, compileErr = main.compile(tmp) }) // while npm waits for the network
	defer compiling.Wait()

	log.Print("building the editor and the runners")
	c := openCache(tmp)
	parts, err := buildParts(web.Sub("code"), c, quality)
	switch {
	case err == nil:
	case requireNPM || !errors.Is(err, errNoPackages):
		return err
	case errors.Is(err, exec.ErrNotFound):
		log.Print(view.NeedsNPM)
	default:
		log.Printf("%v\nTo edit and run code, rebuild with \"make clean build\" once npm works.", err)
	}
	compiling.Wait()
	if compileErr != nil {
		return compileErr
	}
	parts, err = addWasms(parts, ".", c, quality, requireNPM)
	if err != nil {
		return err
	}
	compiled[noticesFile], err = notices(main.moduleDir(tmp), string(main), parts)
	if err != nil {
		return err
	}
	log.Print("assembling and compressing the site")
	site, err := assemble(web, compiled, parts)
	if err != nil {
		return err
	}
	return publish(out, site, parts, quality)
}

// publish writes the site and its parts to out, with compressed copies.
// The version comes last and marks the bundle complete.
func publish(out string, site files, parts []part, quality int) error {
	all, err := compress(site, quality)
	if err != nil {
		return err
	}
	maps.Copy(all, site)
	delete(all, versionFile)
	for _, p := range parts {
		dir := filepath.Join(out, filepath.FromSlash(p.dir()))
		if err := errors.Join(p.files.Write(dir), p.copies.Write(dir)); err != nil {
			return err
		}
	}
	if err := all.Write(out); err != nil {
		return err
	}
	return files{versionFile: site[versionFile]}.Write(out)
}
