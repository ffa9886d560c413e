// Package command runs the programs that build the app, such as go and npm.
package command

import (
	"bytes"
	"fmt"
	"os/exec"
)

// Output runs cmd in dir, with env added to its environment, and returns its standard
// output without the space around it. Its standard error is shown only if it fails.
func Output(cmd *exec.Cmd, dir string, env ...string) (string, error) {
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(out)), nil
}
