package main

import (
	"io/fs"
	"os"
	"path/filepath"
)

// A recipe says how one part is made from web/code.
type recipe struct {
	name    string
	entry   string   // the module that esbuild bundles
	runtime string   // an npm package that is shipped as it is, or ""
	copies  []string // the files of that package
}

var recipes = []recipe{
	{name: "editor", entry: "editor/editor.ts"},
	{name: "javascript", entry: "javascript/prepare.ts"},
	{name: "python", entry: "python/worker.ts", runtime: "pyodide", copies: []string{
		"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json",
	}},
}

// A part is a directory of the site that the page fetches only when it needs it.
type part struct {
	name   string
	files  files
	copies files // the compressed ones
}

// dir returns the part's place in the site, which changes only with its content.
func (p part) dir() string { return "code/" + p.name + "-" + p.files.hash() + "/" }

// buildParts returns the parts, given the directory web/code.
// The error is [errNoPackages] if npm is missing or fails.
func buildParts(src fs.FS, c cache, quality int) ([]part, error) {
	installed, err := c.install(src)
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
	sources, err := readDir(src, ".")
	if err != nil {
		return nil, err
	}
	if err := sources.write(work); err != nil {
		return nil, err
	}

	parts := make([]part, len(recipes))
	for i, r := range recipes {
		made, err := r.build(work)
		if err != nil {
			return nil, err
		}
		copies, err := c.compressed(made, quality)
		if err != nil {
			return nil, err
		}
		parts[i] = part{r.name, made, copies}
	}
	return parts, nil
}

// build returns the files of a part. The directory work holds the sources, and
// its parent holds node_modules.
func (r recipe) build(work string) (files, error) {
	modules := filepath.Join(filepath.Dir(work), "node_modules")
	out, report := filepath.Join(work, "out", r.name), filepath.Join(work, "report.json")
	err := run(work, "node", filepath.Join(modules, "esbuild", "bin", "esbuild"), r.entry,
		"--bundle", "--minify", "--format=esm", "--target=es2022", "--legal-comments=none",
		"--loader:.py=text", "--external:./pyodide.mjs", "--outdir="+out, "--metafile="+report)
	if err != nil {
		return nil, err
	}
	made, err := readDir(os.DirFS(out), ".")
	if err != nil {
		return nil, err
	}
	for _, name := range r.copies {
		if made[name], err = os.ReadFile(filepath.Join(modules, r.runtime, name)); err != nil {
			return nil, err
		}
	}
	packages, err := bundledPackages(report)
	if err != nil {
		return nil, err
	}
	if r.runtime != "" {
		packages = append(packages, r.runtime)
	}
	made[noticesFile], err = notices(os.DirFS(modules), os.DirFS(filepath.Join(work, "licences")), packages)
	return made, err
}

// A listing tells the page where a part is, and what to download for it.
type listing struct {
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
		l := listing{Dir: p.dir()}
		for _, name := range p.files.names() {
			if name == noticesFile {
				continue
			}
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
