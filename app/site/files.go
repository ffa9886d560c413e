package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// files holds contents by slash-separated path.
type files map[string][]byte

// names returns the paths in order.
func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// hash returns a short digest of all paths and contents.
func (f files) hash() string {
	h := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(h, "%q %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:6])
}

// url returns a relative URL for the named file that changes with its
// content, so that no HTTP cache can pair it with the page of another build.
func (f files) url(name string) string {
	if name == "index.html" {
		return "./" // some hosts redirect index.html, and a navigation rejects a redirected answer
	}
	return name + "?v=" + files{name: f[name]}.hash()
}

// readDir returns every file below dir, by its path from there,
// but for dotfiles and installed npm packages.
func readDir(src fs.FS, dir string) (files, error) {
	found := files{}
	err := fs.WalkDir(src, dir, func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || d.IsDir() || strings.HasPrefix(d.Name(), ".") {
			return err
		}
		found[strings.TrimPrefix(name, dir+"/")], err = fs.ReadFile(src, name)
		return err
	})
	return found, err
}

// write puts the files in dir.
func (f files) write(dir string) error {
	for name, data := range f {
		dst := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(dst), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(dst, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// integrity returns the hash of data in the form of Subresource Integrity.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
