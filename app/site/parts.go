package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

// A manifest says how a folder of web/code is built and used. That of a language is
// its runner.json, which lies beside its worker.ts.
type manifest struct {
	Languages  []string `json:"languages,omitempty"`  // the ids of the languages that the worker runs
	Module     bool     `json:"module,omitempty"`     // the script is a module, and not a classic one
	KeepWorker bool     `json:"keepWorker,omitempty"` // one worker serves every load
	Precache   bool     `json:"precache,omitempty"`   // the part is stored for offline use with the app
	Package    string   `json:"package,omitempty"`    // the npm package from which files are copied
	Copy       []string `json:"copy,omitempty"`       // the files of that package that are shipped
	Wasm       bool     `json:"wasm,omitempty"`       // the folder has a main package, shipped as runner.wasm
}

// A part is the directory of the site that is built from one folder of web/code.
type part struct {
	manifest
	name    string // of the folder
	entry   string // the name of the script that esbuild bundles, without its extension
	files   files
	copies  files // the compressed copies of files
	notices files // the licences of its third-party code, by title
}

// findParts returns the parts of web/code, still without their files.
func findParts(sources files) ([]part, error) {
	inPage := manifest{Module: true, Precache: true}
	parts := []part{
		{manifest: inPage, name: "host", entry: "host"},
		{manifest: inPage, name: "editor", entry: "editor"},
	}
	for _, name := range sources.Names() {
		if path.Base(name) != "runner.json" {
			continue
		}
		p := part{name: path.Dir(name), entry: "worker"}
		if err := json.Unmarshal(sources[name], &p.manifest); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if len(p.Languages) == 0 {
			return nil, fmt.Errorf("%s must name its languages", name)
		}
		parts = append(parts, p)
	}
	return parts, nil
}

// dir returns the part's place in the site, which changes only with its content.
func (p part) dir() string { return "code/" + p.name + "-" + p.files.Hash() + "/" }

// buildParts returns the parts, given the directory web/code.
// The error is [errNoPackages] if npm is missing or fails.
func buildParts(sources files, c cache, quality int) ([]part, error) {
	installed, err := c.install(sources)
	if err != nil {
		return nil, err
	}
	// A copy of the sources below the installed packages finds those, and
	// not whatever node_modules the checkout has.
	work, err := os.MkdirTemp(installed, "source-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	if err := sources.Write(work); err != nil {
		return nil, err
	}

	parts, err := findParts(sources)
	if err != nil {
		return nil, err
	}
	for i := range parts {
		if err := parts[i].build(work, c, quality); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// build makes the files of a part. The directory work holds the sources, and
// its parent holds node_modules.
func (p *part) build(work string, c cache, quality int) error {
	modules := filepath.Join(filepath.Dir(work), "node_modules")
	out, report := filepath.Join(work, "out.js"), filepath.Join(work, "report.json")
	format := "iife"
	if p.Module {
		format = "esm"
	}
	esbuild := exec.Command("node", filepath.Join(modules, "esbuild", "bin", "esbuild"), p.name+"/"+p.entry+".ts",
		"--bundle", "--minify", "--format="+format, "--target=es2022", "--legal-comments=none",
		"--outfile="+out, "--metafile="+report)
	if _, err := command.Output(esbuild, work); err != nil {
		return err
	}
	script, scriptErr := os.ReadFile(out)
	metafile, reportErr := os.ReadFile(report)
	copied, copyErr := fileset.Read(os.DirFS(filepath.Join(modules, p.Package)), p.Copy...)
	packages := bundledPackages(metafile)
	if p.Package != "" {
		packages = append(packages, p.Package)
	}
	licences, err := npmNotices(os.DirFS(modules), os.DirFS(filepath.Join(work, "licences")), packages)
	if err := errors.Join(scriptErr, reportErr, copyErr, err); err != nil {
		return err
	}
	p.files, p.notices = files{p.entry + ".js": script}, licences
	p.copies, err = compress(p.files, quality)
	// A package's files may be large, and rarely change.
	cached, cacheErr := c.compress(copied, quality)
	if err := errors.Join(err, cacheErr); err != nil {
		return err
	}
	maps.Copy(p.files, copied)
	maps.Copy(p.copies, cached)
	return nil
}

// A listing tells the page where a part is, and what to download for it.
type listing struct {
	manifest
	Dir   string       `json:"dir"`
	Files []listedFile `json:"files"`
}

type listedFile struct {
	Name      string `json:"name"`
	Integrity string `json:"integrity"`
	Size      int    `json:"size"`
	Brotli    int    `json:"br"`
	Gzip      int    `json:"gzip"`
}

// list returns the listings of the parts, by name.
func list(parts []part) map[string]listing {
	listings := map[string]listing{}
	for _, p := range parts {
		l := listing{manifest: p.manifest, Dir: p.dir()}
		for _, name := range p.files.Names() {
			data := p.files[name]
			size := func(suffix string) int {
				if packed, ok := p.copies[name+suffix]; ok {
					return len(packed)
				}
				return len(data)
			}
			l.Files = append(l.Files, listedFile{name, integrity(data), len(data), size(".br"), size(".gz")})
		}
		listings[p.name] = l
	}
	return listings
}
