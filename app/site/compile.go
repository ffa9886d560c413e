package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jumpgame/jumpgame/web/command"
)

// A program is a main package to compile to app.wasm.
type program struct {
	pkg       string
	optimised bool // false for a benchmark's baseline, which gets go-app and the linker's output as they are
}

// noInlining trades speed that nobody can see for a smaller download and a quicker build.
// The solver keeps its inlining, and so do the packages that it spends its time in.
var noInlining = []string{
	"-gcflags=github.com/jumpgame/jumpgame/app/...=-l",
	"-gcflags=" + goApp + "/...=-l",
	"-gcflags=encoding/json=-l",
	"-gcflags=fmt=-l",
	"-gcflags=net/...=-l",
	"-gcflags=reflect=-l",
	"-gcflags=time=-l",
}

// compile returns the program as app.wasm, with the same toolchain's wasm_exec.js.
// It keeps its intermediate files in tmp.
func (p program) compile(tmp string) (files, error) {
	out, dir := filepath.Join(tmp, "app.wasm"), "."
	// Without -buildvcs=false every commit would be a new version.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}
	if p.optimised {
		module, err := withTrimmedGoApp(p.pkg)
		dir, args = filepath.Join(tmp, "module"), append(args, noInlining...)
		if err := errors.Join(err, module.Write(dir)); err != nil {
			return nil, err
		}
	}
	cmd := exec.Command("go", append(args, p.pkg)...)
	if _, err := command.Output(cmd, dir, "GOOS=js", "GOARCH=wasm", "GOWORK=off"); err != nil {
		return nil, err
	}
	goroot, err := command.Output(exec.Command("go", "env", "GOROOT"), "")
	if err != nil {
		return nil, err
	}
	support, supportErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	wasm, err := os.ReadFile(out)
	if err == nil && p.optimised {
		wasm, err = joinSegments(wasm)
	}
	return files{"app.wasm": wasm, "wasm_exec.js": support}, errors.Join(err, supportErr)
}
