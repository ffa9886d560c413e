package web

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

const module = "github.com/jumpgame/jumpgame"

// compiledFrom returns the module's root directory at compile time, if it is
// still there. A binary built with -trimpath, as make does, points to none.
func compiledFrom() (dir string, ok bool) {
	_, self, _, ok := runtime.Caller(0)
	if !ok || !filepath.IsAbs(self) {
		return "", false
	}
	_, err := os.Stat(self)
	return filepath.Dir(filepath.Dir(self)), err == nil
}

// findSource returns the module's root directory. It tries the place where
// this file was compiled, the module around the working directory, and the
// binary's own version in the module cache.
func findSource(ctx context.Context) (string, error) {
	if dir, ok := compiledFrom(); ok {
		return dir, nil
	}
	queries := [][]string{{"list", "-m", "-json", module}}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" { // only a fetched module has a sum
		queries = append(queries, []string{"mod", "download", "-json", module + "@" + info.Main.Version})
	}
	for _, query := range queries {
		var m struct{ Dir string }
		out, err := command.Output(exec.CommandContext(ctx, "go", query...), "")
		if err == nil && json.Unmarshal([]byte(out), &m) == nil && m.Dir != "" {
			return m.Dir, nil
		}
	}
	return "", errors.New("cannot find the source to build the app from: " +
		"run this inside a checkout, or use `make install` there")
}

// The site depends on what [fileset.Walk] finds at or below sourceRoots, but for notSources.
var (
	sourceRoots = []string{"go.mod", "go.sum", "app", "solver", "web"}
	notSources  = []string{"app/dist", "app/e2e", "web/bundle"}
)

// outdated reports whether the module in src has moved on from the bundle with
// the given version: it holds another bundle or none, or a source is newer than
// its bundle. Directories count, so that a removed file is noticed.
func outdated(src fs.FS, version string) bool {
	const mark = "web/bundle/" + versionFile
	built, err := fs.Stat(src, mark)
	if err != nil {
		return true
	}
	if text, err := fs.ReadFile(src, mark); err != nil || strings.TrimSpace(string(text)) != version {
		return true
	}
	check := func(name string, d fs.DirEntry) error {
		if slices.Contains(notSources, name) {
			return fs.SkipDir
		}
		info, err := d.Info()
		if err == nil && info.ModTime().After(built.ModTime()) {
			return errors.New(name + " is newer")
		}
		return err
	}
	return fileset.Walk(src, sourceRoots, check) != nil
}
