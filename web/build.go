package web

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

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
