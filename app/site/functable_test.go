package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/testenv"
)

func TestAProgramRunsWithATrimmedFunctionTable(t *testing.T) {
	testenv.SkipIfShort(t)
	if _, err := exec.LookPath("node"); err != nil {
		testenv.Skip(t, err)
	}
	dir := t.TempDir()
	compiled, err := compileWasm(".", "./testdata/table", filepath.Join(dir, "table.wasm"), nil)
	if err != nil {
		t.Fatal(err)
	}
	trimmed, err := trimFunctionTable(compiled["table.wasm"])
	compiled["table.wasm"] = trimmed
	if err := errors.Join(err, compiled.Write(dir)); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", "-e", `require("./wasm_exec.js"); const go = new Go();
		WebAssembly.instantiate(require("fs").readFileSync("table.wasm"), go.importObject)
			.then(({ instance }) => go.run(instance))`)
	node.Dir = dir
	got, err := node.CombinedOutput()
	hasLines := !strings.HasPrefix(runtime.Version(), tableRelease)
	want := "bottom 500500 main.main.func1 " + strconv.FormatBool(hasLines) + "\n"
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
