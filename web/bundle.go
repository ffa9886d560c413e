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
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed all:bundle
var embedded embed.FS

const (
	versionFile = "version.txt" // written last, so it marks a complete bundle
	placeholder = "README"      // keeps the directory in git; no part of the site
)

// ErrNoBundle reports a directory that holds no complete build of the site.
var ErrNoBundle = errors.New("no built site")

// A Bundle is one build of the static site, held in memory.
// It is safe for concurrent use.
type Bundle struct {
	files  map[string]file // by slash-separated path, compressed copies included
	policy string          // the Content Security Policy of the page
}

type file struct {
	data []byte
	etag string
}

// Open returns the bundle that was embedded at compile time. If there is none,
// or the source tree that this binary points to has moved on from it, Open says
// so on logger and builds one with [Build]. Without Go it keeps the old one.
// It also says if the bundle was built without npm.
func Open(ctx context.Context, logger *log.Logger) (*Bundle, error) {
	b, err := current(ctx, logger)
	if err == nil && !b.hasParts() {
		logger.Print("this app was built without npm, or npm failed: it checks JavaScript in a plain text area, and lacks Python, TypeScript and the code editor")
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
		logger.Print("this binary holds no app, so the Go toolchain is building it now (`make build` gives a binary that does)")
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
	b := &Bundle{files: make(map[string]file)}
	err := fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || name == placeholder {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		sum := sha256.Sum256(data)
		b.files[name] = file{data, fmt.Sprintf(`"%x"`, sum[:12])}
		return err
	})
	if err != nil {
		return nil, err
	}
	b.policy = pagePolicy(b.files["index.html"].data)
	return b, nil
}

// Version returns the hash of the site's content.
func (b *Bundle) Version() string {
	return strings.TrimSpace(string(b.files[versionFile].data))
}

// hasParts reports whether the bundle has the parts that are built with npm.
func (b *Bundle) hasParts() bool {
	for name := range b.files {
		if strings.HasPrefix(name, partsDir) {
			return true
		}
	}
	return false
}

// Export writes the site to dir, which it creates if need be.
// It replaces files of the same names and leaves all others alone.
func (b *Bundle) Export(dir string) error {
	for name, f := range b.files {
		dst := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(dst), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(dst, f.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
