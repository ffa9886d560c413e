// Package web holds the built static site and serves it.
//
// The directories beside it are the site's sources: page (the document and the
// service worker), css, loader, static (all that is copied as it is), and
// code (the editor and the runners, which need npm).
// The command app/site turns them into the directory bundle, which this
// package embeds.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/jumpgame/jumpgame/web/fileset"
)

//go:embed all:bundle
var embedded embed.FS

const (
	versionFile = "version.txt" // written last, so it marks a complete bundle
	placeholder = "README"      // keeps the directory in git; no part of the site
	partsFile   = "code-parts.json"
)

// ErrNoBundle reports a directory that holds no complete build of the site.
var ErrNoBundle = errors.New("no built site")

// A Bundle is one build of the static site, held in memory.
// It is safe for concurrent use.
type Bundle struct {
	files  fileset.Set         // compressed copies included
	etags  map[string]string   // by file
	policy string              // the Content Security Policy of the page
	parts  map[string]struct{} // the names in partsFile; there are none in a build that was made without npm
}

// Open returns the bundle that was embedded at compile time. If there is none,
// or the source tree that this binary points to has moved on from it, Open says
// so on logger and builds one with [Build]. Without Go it keeps the old one.
// It also says if the bundle was built without npm.
func Open(ctx context.Context, logger *log.Logger) (*Bundle, error) {
	b, err := current(ctx, logger)
	if err == nil && len(b.parts) == 0 {
		logger.Print(`To edit and run code, install Node.js with npm, then rebuild with "make clean build".`)
	}
	return b, err
}

// current returns the embedded bundle, or a new one if that is missing or outdated.
func current(ctx context.Context, logger *log.Logger) (*Bundle, error) {
	dir, err := fs.Sub(embedded, "bundle")
	if err != nil {
		return nil, err
	}
	b, err := Load(dir)
	if errors.Is(err, ErrNoBundle) {
		logger.Print("this binary holds no app, so the Go toolchain is building it now " +
			"(`make build` gives a binary that does)")
		return Build(ctx)
	}
	if err != nil {
		return nil, err
	}
	src, ok := compiledFrom()
	if !ok || !outdated(os.DirFS(src), b.Version()) {
		return b, nil
	}
	if _, err := exec.LookPath("go"); err != nil {
		logger.Printf("the app in this binary is older than the source in %s; `make build` there updates it", src)
		return b, nil
	}
	logger.Printf("the app in this binary is older than the source in %s, so the Go toolchain is building it now", src)
	return Build(ctx)
}

// Load reads the bundle that app/site wrote to the root of fsys.
func Load(fsys fs.FS) (*Bundle, error) {
	if _, err := fs.Stat(fsys, versionFile); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoBundle, err)
	}
	files, err := fileset.Read(fsys, ".")
	if err != nil {
		return nil, err
	}
	delete(files, placeholder)
	b := &Bundle{files: files, etags: map[string]string{}, policy: pagePolicy(files["index.html"])}
	for name, data := range files {
		b.etags[name] = `"` + fileset.Set{name: data}.Hash() + `"`
	}
	if list, ok := files[partsFile]; ok {
		err = json.Unmarshal(list, &b.parts)
	}
	return b, err
}

// Version returns the hash of the site's content.
func (b *Bundle) Version() string {
	return strings.TrimSpace(string(b.files[versionFile]))
}

// Export writes the site to dir, which it creates if need be.
// It replaces files of the same names and leaves all others alone.
func (b *Bundle) Export(dir string) error { return b.files.Write(dir) }
