package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jumpgame/jumpgame/app/testenv"
)

func TestRealParts(t *testing.T) {
	testenv.SkipIfShort(t)
	parts, err := buildParts(sources(t).Sub("code"), openCache(t.TempDir()), 1)
	if errors.Is(err, errNoPackages) {
		testenv.Skip(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
	const pyodide = "pyodide-lock.json pyodide.asm.mjs pyodide.asm.wasm pyodide.mjs python_stdlib.zip"
	want := map[string]struct{ files, notice string }{
		"host":       {"host.js", ""},
		"editor":     {"editor.js", "@codemirror/view 6."},
		"javascript": {"worker.js", "sucrase 3."},
		"java":       {"worker.js", "@lezer/java 1."},
		"go":         {"worker.js", ""},
		"python":     {pyodide + " worker.js", "pyodide 314."},
	}
	again, err := buildParts(sources(t).Sub("code"), openCache(t.TempDir()), 1)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range parts {
		if got := strings.Join(p.files.Names(), " "); got != want[p.name].files {
			t.Errorf("%s holds %s", p.name, got)
		}
		if !strings.Contains(strings.Join(p.notices.Names(), " "), want[p.name].notice) {
			t.Errorf("the notices of %s lack %q", p.name, want[p.name].notice)
		}
		if p.dir() != again[i].dir() {
			t.Errorf("two builds gave %s and %s", p.dir(), again[i].dir())
		}
	}
}

func TestALanguageIsOneFolder(t *testing.T) {
	testenv.SkipIfShort(t)
	code := sources(t).Sub("code")
	code["toy/runner.json"] = []byte(`{"languages": ["toy"]}`)
	code["toy/worker.ts"] = []byte(`postMessage("the toy's worker")`)
	code["toy/grammar.ts"] = []byte(`export const toy = ["the toy's grammar"]`)
	parts, err := buildParts(code, openCache(t.TempDir()), 1)
	if errors.Is(err, errNoPackages) {
		testenv.Skip(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
	built := files{}
	for _, p := range parts {
		built[p.name] = p.files[p.entry+".js"]
	}
	if !bytes.Contains(built["toy"], []byte("toy's worker")) ||
		!bytes.Contains(built["editor"], []byte("toy's grammar")) {
		t.Error("the worker or the grammar was not built")
	}
	if got := list(parts)["toy"]; len(got.Languages) != 1 || got.Precache {
		t.Errorf("the listing is %+v", got)
	}
	if _, err := findParts(files{"toy/runner.json": []byte(`{}`)}); err == nil {
		t.Error("a worker without a language passed")
	}
}

func TestPartsAreListed(t *testing.T) {
	editor := part{
		name:   "editor",
		files:  files{"editor.js": []byte("12345")},
		copies: files{"editor.js.br": []byte("12")},
	}
	site := assembleWith(t, "a", nil, editor)
	var listings map[string]listing
	if err := json.Unmarshal(site[partsFile], &listings); err != nil {
		t.Fatal(err)
	}
	want := listedFile{Name: "editor.js", Integrity: integrity([]byte("12345")), Size: 5, Brotli: 2, Gzip: 5}
	if got := listings["editor"]; got.Dir != editor.dir() || len(got.Files) != 1 || got.Files[0] != want {
		t.Errorf("the listing is %+v", got)
	}
	if !bytes.Contains(site[workerFile], site[partsFile]) {
		t.Error("the service worker does not know the part")
	}
	bare := assembleWith(t, "a", nil)
	if !bytes.Contains(bare["index.html"], []byte(`data-host=""`)) {
		t.Error("the page of a build without parts names a host")
	}
	if string(bare[partsFile]) != "{}" || bytes.Equal(bare[versionFile], site[versionFile]) {
		t.Error("a build without parts lists some, or has the same version")
	}

	out := t.TempDir()
	if err := publish(out, site, []part{editor}, 1); err != nil {
		t.Fatal(err)
	}
	if found, _ := fs.Glob(os.DirFS(out), editor.dir()+"*"); len(found) != 2 {
		t.Errorf("the part's directory holds %q", found)
	}
}

// onlyNPM makes a shell script the only npm on PATH.
func onlyNPM(t *testing.T, script string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		testenv.Skip(t, "the stand-in for npm is a shell script")
	}
	dir := t.TempDir()
	for _, name := range []string{"npm", "node"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

func TestInstall(t *testing.T) {
	c, src := cache(t.TempDir()), files{}
	expect := func(when string, want error) {
		t.Helper()
		if _, err := c.install(src); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", when, err, want)
		}
	}
	t.Setenv("PATH", "")
	expect("without npm", errNoPackages)
	onlyNPM(t, "exit 1")
	expect("when npm fails", errNoPackages)
	expect("when npm fails again", errNoPackages)
	onlyNPM(t, "exit 0")
	expect("when npm works", nil)
	onlyNPM(t, "exit 1")
	expect("when the packages are in the cache", nil)
	src["package-lock.json"] = []byte("new")
	expect("with another lock file", errNoPackages)
}

func TestPackagesAreCompressedOnce(t *testing.T) {
	c, f := cache(t.TempDir()), files{"large.wasm": make([]byte, 100)}
	if _, err := c.compress(f, 1); err != nil {
		t.Fatal(err)
	}
	kept, _ := filepath.Glob(filepath.Join(string(c), "*", "*.br"))
	if len(kept) != 1 {
		t.Fatalf("the cache holds %q", kept)
	}
	if err := os.WriteFile(kept[0], []byte("kept"), 0o644); err != nil {
		t.Fatal(err)
	}
	for quality, reused := range map[int]bool{1: true, 2: false} {
		copies, err := c.compress(f, quality)
		if err != nil || len(copies) != 2 || (string(copies["large.wasm.br"]) == "kept") != reused {
			t.Errorf("at quality %d: %q, %v; want the kept copy: %t", quality, copies.Names(), err, reused)
		}
	}
}

func TestNotices(t *testing.T) {
	modules := fstest.MapFS{
		"@a/own/package.json": {Data: []byte(`{"name": "@a/own", "version": "1"}`)},
		"@a/own/License.md":   {Data: []byte("own terms")},
		"bare/package.json":   {Data: []byte(`{"name": "bare", "version": "2"}`)},
	}
	packages := []string{"bare", "@a/own", "@a/own"}
	found, err := npmNotices(modules, fstest.MapFS{"bare.txt": {Data: []byte("supplied terms")}}, packages)
	if err != nil || string(found["@a/own 1"]) != "own terms" || string(found["bare 2"]) != "supplied terms" {
		t.Errorf("got %q, %v", found, err)
	}
	if _, err := npmNotices(modules, fstest.MapFS{}, packages); err == nil {
		t.Error("a package without a licence passed")
	}
}

func TestLockFileNamesNoRegistry(t *testing.T) {
	for _, dir := range []string{"code", "lint"} {
		lock, err := os.ReadFile("../../web/" + dir + "/package-lock.json")
		if err != nil || bytes.Contains(lock, []byte(`"resolved"`)) {
			t.Errorf("the lock file of web/%s holds download addresses, or cannot be read: %v", dir, err)
		}
	}
}
