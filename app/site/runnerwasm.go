package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

// errNoRunner reports that a runner which is written in Go does not compile. The interpreter
// of Go reaches into the runtime, so a later toolchain may refuse it.
var errNoRunner = errors.New("it does not compile with this version of Go")

// runnerFlags leave out inlining where a check spends little time, for a smaller download. For the standard
// library they mostly agree with [noInlining], so that the two builds share many of its compiled packages.
var runnerFlags = []string{
	"-gcflags=go/...=-l",
	"-gcflags=golang.org/x/...=-l",
	"-gcflags=github.com/goplus/reflectx/...=-l",
	"-gcflags=math/big=-l",
	"-gcflags=regexp/...=-l",
	"-gcflags=encoding/json=-l",
	"-gcflags=fmt=-l",
	"-gcflags=syscall/js=-l",
	"-gcflags=time=-l",
}

// addWasm adds to a part the main package in its folder, as runner.wasm. The module's root is the directory root.
func (p *part) addWasm(root string, c cache, quality int) error {
	pkg := "./web/code/" + p.name
	modfile := "-modfile=" + pkg + "/runner.mod"
	flags := append([]string{modfile}, runnerFlags...)
	// This compiles what the toolchain has not cached, and lists a hash of each package. Only linking is left.
	args := append([]string{"list", "-deps", "-export", "-f={{.BuildID}}"}, wasmFlags(flags)...)
	hashes, err := command.Output(exec.Command("go", append(args, pkg)...), root, wasmEnvironment...)
	if err != nil {
		return fmt.Errorf("%w: %w", errNoRunner, err)
	}
	dir, err := c.entry("wasm-"+files{pkg: []byte(hashes)}.Hash(), func(dir string) error {
		linked, err := compileWasm(root, pkg, filepath.Join(dir, "runner.wasm"), flags)
		if err != nil {
			return fmt.Errorf("%w: %w", errNoRunner, err)
		}
		linked["runner.wasm"], err = rewriteMemory(linked["runner.wasm"], nil)
		return errors.Join(err, linked.Write(dir))
	})
	if err != nil {
		return err
	}
	linked, readErr := fileset.Read(os.DirFS(dir), ".")
	copies, compressErr := c.compress(linked, quality)
	licences, licenceErr := moduleNotices(root, modfile, "-deps", pkg)
	maps.Copy(p.files, linked)
	maps.Copy(p.copies, copies)
	maps.Copy(p.notices, licences)
	return errors.Join(readErr, compressErr, licenceErr)
}

// addWasms completes the parts that have a wasm. It leaves out one that does not compile, and says so, unless
// all are required.
func addWasms(parts []part, root string, c cache, quality int, requireAll bool) (complete []part, err error) {
	for _, p := range parts {
		var err error
		if p.Wasm {
			log.Printf("compiling the runner in web/code/%s, which is slow the first time", p.name)
			err = p.addWasm(root, c, quality)
		}
		switch {
		case err == nil:
			complete = append(complete, p)
		case errors.Is(err, errNoRunner) && !requireAll:
			log.Printf("The runner in web/code/%s is left out, so the page cannot run that language: %v", p.name, err)
		default:
			return nil, err
		}
	}
	return complete, nil
}
