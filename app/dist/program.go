package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

// A program is a main package as it is compiled for one platform.
type program struct{ pkg, os, arch string }

// compile returns p as an executable that embeds the directory site in place
// of web/bundle. It keeps its intermediate files in tmp.
func (p program) compile(site, tmp string) ([]byte, error) {
	overlay, out := filepath.Join(tmp, "overlay.json"), filepath.Join(tmp, "program")
	if err := writeOverlay(overlay, filepath.Join("web", "bundle"), site); err != nil {
		return nil, err
	}
	cmd := exec.Command("go", "build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", out, p.pkg)
	if _, err := command.Output(cmd, "", "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0"); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// writeOverlay writes a file for go build's -overlay flag, with which the
// directory dir appears to hold the files of substitute and no others.
func writeOverlay(file, dir, substitute string) error {
	hidden, hiddenErr := fileset.Read(os.DirFS(dir), ".")
	shown, shownErr := fileset.Read(os.DirFS(substitute), ".")
	replace := map[string]string{}
	for name := range hidden {
		replace[filepath.Join(dir, name)] = ""
	}
	for name := range shown {
		replace[filepath.Join(dir, name)] = filepath.Join(substitute, name)
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	return errors.Join(hiddenErr, shownErr, err, os.WriteFile(file, data, 0o644))
}
