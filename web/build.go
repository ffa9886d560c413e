package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const module = "github.com/jumpgame/jumpgame"

// Build builds a bundle from the module's source by running app/site with
// the given flags. It needs the go command on PATH.
func Build(ctx context.Context, flags ...string) (*Bundle, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("building the app needs Go: %w", err)
	}
	src, err := findSource(ctx)
	if err != nil {
		return nil, err
	}
	out, err := os.MkdirTemp("", "jumpgame-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	if _, err := goCommand(ctx, src, append([]string{"run", "./app/site", "-out", out}, flags...)...); err != nil {
		return nil, err
	}
	return Load(os.DirFS(out))
}

// findSource returns the module's root directory. It tries the place where
// this file was compiled, the module around the working directory, and the
// binary's own version in the module cache.
func findSource(ctx context.Context) (string, error) {
	if _, self, _, ok := runtime.Caller(0); ok && filepath.IsAbs(self) {
		if _, err := os.Stat(self); err == nil {
			return filepath.Dir(filepath.Dir(self)), nil
		}
	}
	queries := [][]string{{"list", "-m", "-json", module}}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" { // only a fetched module has a sum
		queries = append(queries, []string{"mod", "download", "-json", module + "@" + info.Main.Version})
	}
	for _, query := range queries {
		var m struct{ Dir string }
		out, err := goCommand(ctx, "", query...)
		if err == nil && json.Unmarshal(out, &m) == nil && m.Dir != "" {
			return m.Dir, nil
		}
	}
	return "", errors.New("cannot find the source to build the app from: run this inside a checkout, or use `make install` there")
}

// goCommand runs the go command in dir and returns its standard output.
func goCommand(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
