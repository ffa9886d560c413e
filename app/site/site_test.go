package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/jumpgame/jumpgame/web/fileset"
)

// sources returns the real sources in the web directory.
func sources(t *testing.T) files {
	t.Helper()
	web, err := fileset.Read(os.DirFS("../../web"), "code", "css", "loader", "page", "static")
	if err != nil {
		t.Fatal(err)
	}
	return web
}

// assembleWith assembles the real sources, with edits laid over them, around a stand-in program.
func assembleWith(t *testing.T, wasm string, edits files, parts ...part) files {
	t.Helper()
	src := sources(t)
	maps.Copy(src, edits)
	site, err := assemble(src, files{"app.wasm": []byte(wasm), "wasm_exec.js": nil}, parts)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestVersionFollowsContent(t *testing.T) {
	base := assembleWith(t, "a", nil)
	if !maps.EqualFunc(base, assembleWith(t, "a", nil), bytes.Equal) {
		t.Error("two builds of the same sources differ")
	}
	changed := map[string]files{"app.wasm": assembleWith(t, "b", nil)}
	for _, name := range []string{
		"css/new.css", "loader/main.js", "static/new.txt", "page/sw.js", "page/index.html", "page/csp.txt",
	} {
		changed[name] = assembleWith(t, "a", files{name: []byte("x")})
	}
	for name, site := range changed {
		if bytes.Equal(site[versionFile], base[versionFile]) {
			t.Errorf("changing %s left the version as it was", name)
		}
	}
}

func TestSourcesNeedNoList(t *testing.T) {
	site := assembleWith(t, "a",
		files{"static/deep/new.txt": []byte("x"), "css/zy.css": []byte("y{}"), "css/zz.css": []byte("z{}")})
	if string(site["deep/new.txt"]) != "x" || !bytes.Contains(site[workerFile], []byte(`"deep/new.txt?v=`)) {
		t.Error("a new static file is not bundled, or not cached")
	}
	page := site["index.html"]
	if !bytes.Contains(page, []byte("<style>:root{")) || !bytes.Contains(page, []byte("y{}\nz{}</style>")) {
		t.Error("the styles are not the tokens and then the sheets in order")
	}
}

func TestInlinedTextCannotEndItsElement(t *testing.T) {
	if _, err := readInlined(files{"loader/main.js": []byte(`f("</SCRIPT>")`)}); err == nil {
		t.Error("a loader that closes its own element was accepted")
	}
}

func TestCompressedCopies(t *testing.T) {
	dir, want := t.TempDir(), bytes.Repeat([]byte("jump "), 100)
	if err := publish(dir, files{"a/b.js": want}, nil, 5); err != nil {
		t.Fatal(err)
	}
	open := func(name string) io.Reader {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return bytes.NewReader(data)
	}
	gz, err := gzip.NewReader(open("a/b.js.gz"))
	if err != nil {
		t.Fatal(err)
	}
	for name, r := range map[string]io.Reader{
		"plain": open("a/b.js"), "gzip": gz, "brotli": brotli.NewReader(open("a/b.js.br")),
	} {
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, want) {
			t.Errorf("the %s file holds %q, %v", name, got, err)
		}
	}
}
