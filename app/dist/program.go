package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A program is a main package as it is compiled for one platform.
type program struct{ pkg, os, arch string }

func (p program) env() []string {
	return []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "CGO_ENABLED=0"}
}

// format returns the kind of archive that p's platform opens by itself.
func (p program) format() format {
	if p.os == "windows" {
		return zipFile
	}
	return tarGz
}

// compile returns p as an executable that embeds the directory site in place
// of web/bundle. It keeps its intermediate files in tmp.
func (p program) compile(site, tmp string) (member, error) {
	overlay := filepath.Join(tmp, "overlay.json")
	if err := writeOverlay(overlay, filepath.Join("web", "bundle"), site); err != nil {
		return member{}, err
	}
	name := "jumpgame"
	if p.os == "windows" {
		name += ".exe"
	}
	out := filepath.Join(tmp, name)
	if _, err := goCommand(p.env(), "build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, p.pkg); err != nil {
		return member{}, err
	}
	data, err := os.ReadFile(out)
	return member{name, 0o755, data}, err
}

// writeOverlay writes a file for go build's -overlay flag, with which the
// directory dir appears to hold the files of substitute and no others.
func writeOverlay(file, dir, substitute string) error {
	replace := map[string]string{}
	for _, from := range []string{dir, substitute} {
		err := fs.WalkDir(os.DirFS(from), ".", func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			backing := "" // hides the file
			if from == substitute {
				backing = filepath.Join(substitute, name)
			}
			replace[filepath.Join(dir, name)] = backing
			return nil
		})
		if err != nil {
			return fmt.Errorf("reading %s: %w", from, err)
		}
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}

// goCommand runs the go command with env added to its environment, and
// returns its standard output.
func goCommand(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return out, nil
}
