package web

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"time"
)

func TestOutdated(t *testing.T) {
	built := time.Unix(1e9, 0)
	checkout := func() fstest.MapFS {
		return fstest.MapFS{
			"go.mod": {}, "go.sum": {}, "app/view/root.go": {}, "solver/solver.go": {ModTime: built},
			"web/bundle/version.txt": {Data: []byte("abc\n"), ModTime: built},
		}
	}
	for name, want := range map[string]bool{
		"go.mod": true, "app/view/root.go": true, "solver/parse/new.go": true, "web/css/base.css": true,
		"README.md": false, "solver/solver_test.go": false, "solver/testdata/a.json": false,
		"app/e2e/doc.go": false, "app/dist/main.go": false, "web/.swap": false, "web/bundle/app.wasm": false,
		"web/code/python/worker.ts": true, "web/code/node_modules/acorn/package.json": false,
	} {
		src := checkout()
		src[name] = &fstest.MapFile{ModTime: built.Add(time.Second)}
		if got := outdated(src, "abc"); got != want {
			t.Errorf("after a change to %s: %t, want %t", name, got, want)
		}
	}

	removed, cleaned := checkout(), checkout()
	removed["app/view"] = &fstest.MapFile{Mode: fs.ModeDir, ModTime: built.Add(time.Second)}
	delete(cleaned, "web/bundle/version.txt")
	if !outdated(removed, "abc") {
		t.Error("a removed file went unnoticed")
	}
	if !outdated(cleaned, "abc") || !outdated(checkout(), "other") {
		t.Error("a bundle that the checkout does not hold passed as current")
	}
}
