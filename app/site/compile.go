package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/jumpgame/jumpgame/web/command"
)

// A program is the main package to compile to app.wasm.
type program string

// isApp reports false for a benchmark's program, which gets go-app and the linker's output as they are.
func (p program) isApp() bool { return p == appMain }

// moduleDir returns the root of the module that [program.compile] builds, given its directory tmp.
func (p program) moduleDir(tmp string) string {
	if p.isApp() {
		return filepath.Join(tmp, "module")
	}
	return "."
}

// noInlining trades speed that nobody can see for a smaller download and a quicker build.
// The solver keeps its inlining, and so do the packages that it spends its time in: without it
// in package strings, a wide table takes half as long again to read.
var noInlining = []string{
	"-gcflags=github.com/jumpgame/jumpgame/app/...=-l",
	"-gcflags=" + goApp + "/...=-l",
	"-gcflags=encoding/json=-l",
	"-gcflags=fmt=-l",
	"-gcflags=net/...=-l",
	"-gcflags=reflect=-l",
	"-gcflags=syscall/js=-l",
	"-gcflags=time=-l",
}

var wasmEnvironment = []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}

// wasmFlags returns the flags for a wasm, with some of its own.
// Without -buildvcs=false every commit would be a new version.
func wasmFlags(own []string) []string {
	return append([]string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"}, own...)
}

// compile returns the program as app.wasm, with the same toolchain's wasm_exec.js.
// It keeps its intermediate files in tmp.
func (p program) compile(tmp string) (files, error) {
	out := filepath.Join(tmp, "app.wasm")
	if !p.isApp() {
		return compileWasm(".", string(p), out, nil)
	}
	dir := p.moduleDir(tmp)
	module, err := withTrimmedGoApp()
	if err := errors.Join(err, module.Write(dir)); err != nil {
		return nil, err
	}
	compiled, err := compileWasm(dir, string(p), out, noInlining)
	if err != nil {
		return nil, err
	}
	compiled["app.wasm"], err = trimFunctionTable(compiled["app.wasm"])
	return compiled, err
}

// compileWasm builds a package of the module in dir as the file out. It returns that by its name, with wasm_exec.js.
func compileWasm(dir, pkg, out string, flags []string) (files, error) {
	args := slices.Concat([]string{"build", "-o", out}, wasmFlags(flags), []string{pkg})
	if _, err := command.Output(exec.Command("go", args...), dir, wasmEnvironment...); err != nil {
		return nil, err
	}
	goroot, err := command.Output(exec.Command("go", "env", "GOROOT"), "")
	if err != nil {
		return nil, err
	}
	support, supportErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	wasm, err := os.ReadFile(out)
	return files{filepath.Base(out): wasm, "wasm_exec.js": support}, errors.Join(err, supportErr)
}
