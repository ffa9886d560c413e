// Package fileset holds a tree of files in memory.
package fileset

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Set holds contents by slash-separated path.
type Set map[string][]byte

// Walk calls visit for each file and directory at or below the roots that a build may use:
// all but dotfiles, tests and what tools leave behind. The Makefile's SOURCES follows the same rule.
func Walk(src fs.FS, roots []string, visit func(name string, d fs.DirEntry) error) error {
	for _, root := range roots {
		err := fs.WalkDir(src, root, func(name string, d fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case d.IsDir() && slices.Contains([]string{"testdata", "node_modules", "__pycache__"}, d.Name()):
				return fs.SkipDir
			case strings.HasPrefix(d.Name(), "."), strings.HasSuffix(name, "_test.go"):
				return nil
			}
			return visit(name, d)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Read returns the files that [Walk] finds.
func Read(src fs.FS, roots ...string) (Set, error) {
	found := Set{}
	return found, Walk(src, roots, func(name string, d fs.DirEntry) (err error) {
		if !d.IsDir() {
			found[name], err = fs.ReadFile(src, name)
		}
		return err
	})
}

// Sub returns the files below dir, by their paths from there.
func (s Set) Sub(dir string) Set {
	found := Set{}
	for name, data := range s {
		if rest, ok := strings.CutPrefix(name, dir+"/"); ok {
			found[rest] = data
		}
	}
	return found
}

// Names returns the paths in order.
func (s Set) Names() []string { return slices.Sorted(maps.Keys(s)) }

// Hash returns a short digest of all paths and contents.
func (s Set) Hash() string {
	h := sha256.New()
	for _, name := range s.Names() {
		fmt.Fprintf(h, "%q %x\n", name, sha256.Sum256(s[name]))
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:6])
}

// Write puts the files in dir, which it creates if need be. It leaves all others there alone.
func (s Set) Write(dir string) error {
	for name, data := range s {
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
