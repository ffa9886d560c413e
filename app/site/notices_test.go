package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jumpgame/jumpgame/app/testenv"
)

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	t.Chdir("../..")
	dir := t.TempDir()
	module, err := withTrimmedGoApp()
	if err := errors.Join(err, module.Write(dir)); err != nil {
		t.Fatal(err)
	}
	text, err := notices(dir, appMain, []part{{notices: files{"a part": []byte("a part's terms")}}})
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"The Go Authors":               true,
		"/go-app/v10 v10.":             true,
		"Permission is hereby granted": true,
		"a part's terms":               true,
		"google/uuid":                  false, // is patched out of go-app
		"brotli":                       false, // only builds the site
		"chromedp":                     false, // only tests it
		"/jumpgame":                    false,
	} {
		if bytes.Contains(text, []byte(part)) != want {
			t.Errorf("the notices mention %q: %t, want %t", part, !want, want)
		}
	}
}

func TestANoticeThatPartsShareAppearsOnce(t *testing.T) {
	shared := part{notices: files{"@lezer/lr 1": []byte("shared terms")}}
	text, err := notices(".", "errors", []part{shared, shared})
	if err != nil || bytes.Count(text, []byte("shared terms")) != 1 {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestPyodidesNoticeCoversWhatItContains(t *testing.T) {
	testenv.SkipIfShort(t)
	code := sources(t).Sub("code")
	installed, err := openCache(t.TempDir()).install(code)
	if err != nil {
		testenv.Skip(t, err)
	}
	data, err := os.ReadFile(filepath.Join(installed, "node_modules", "pyodide", "pyodide.mjs.map"))
	var sourceMap struct{ Sources []string }
	if err := errors.Join(err, json.Unmarshal(data, &sourceMap)); err != nil {
		t.Fatal(err)
	}
	// Only the loader has a source map, which shows what a new release adds to it.
	contained := []string{"libffi", "MiniLZ4", "error-stack-parser", "stackframe"}
	for _, source := range sourceMap.Sources {
		if strings.Contains(source, "/vendor/") || strings.Contains(source, "/node_modules/") {
			contained = append(contained, strings.TrimSuffix(path.Base(source), path.Ext(source)))
		}
	}
	for _, name := range contained {
		if !bytes.Contains(code["licences/pyodide.txt"], []byte("\n["+name+"]")) {
			t.Errorf("the notice of Pyodide has no section for %s", name)
		}
	}
}

func TestLicencesFollowThePackagesInUse(t *testing.T) {
	src := fstest.MapFS{"LICENSE.md": {}, "a/COPYING": {}, "a/b/LICENSE-MIT": {}, "a/b/license.go": {}, "c/LICENSE": {}}
	found := files{}
	err := readLicences(found, src, "a/b")
	if got := strings.Join(found.Names(), " "); err != nil || got != "LICENSE.md a/COPYING a/b/LICENSE-MIT" {
		t.Errorf("found %s, %v", got, err)
	}
}

func TestAModuleWithoutALicenceIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	module := files{
		"go.mod":       []byte("module m\ngo 1.26\nrequire bare v1.0.0\nreplace bare => ./bare\n"),
		"main.go":      []byte("package main\nimport _ \"bare\"\n"),
		"bare/go.mod":  []byte("module bare\n"),
		"bare/bare.go": []byte("package bare\n"),
	}
	if err := module.Write("."); err != nil {
		t.Fatal(err)
	}
	if _, err := notices(".", ".", nil); err == nil || !strings.Contains(err.Error(), "bare v1.0.0 has no licence") {
		t.Errorf("got %v", err)
	}
}
