package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"

	"github.com/jumpgame/jumpgame/web/command"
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
	args := append([]string{"run", "./app/site", "-out", out}, flags...)
	if _, err := command.Output(exec.CommandContext(ctx, "go", args...), src); err != nil {
		return nil, err
	}
	return Load(os.DirFS(out))
}
