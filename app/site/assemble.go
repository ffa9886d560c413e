package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"text/template"

	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view"
)

// assemble returns the files that every visitor gets, given the web directory
// and the compiled program. They list the parts, but do not include them.
func assemble(src fs.FS, program files, parts []part) (files, error) {
	site, err := readDir(src, "static")
	if err != nil {
		return nil, err
	}
	inline, err := readInlined(src)
	if err != nil {
		return nil, err
	}
	templates, err := readDir(src, "page")
	if err != nil {
		return nil, err
	}
	icons, err := drawIcons()
	if err != nil {
		return nil, err
	}
	maps.Copy(site, program)
	maps.Copy(site, icons)
	listings := list(parts)
	if site[partsFile], err = json.Marshal(listings); err != nil {
		return nil, err
	}

	// The page and the worker state the version, so the version is the hash
	// of the site as it is with an empty one.
	if err := stamp(site, templates, inline, listings, ""); err != nil {
		return nil, err
	}
	version := site.hash()
	if err := stamp(site, templates, inline, listings, version); err != nil {
		return nil, err
	}
	site[versionFile] = []byte(version + "\n")
	return site, nil
}

// page is what the templates can refer to.
type page struct {
	inlined
	site                          files
	Version, Policy, Root         string
	Description                   string
	LightBar, DarkBar, Background string
}

// URL returns the address of one of the site's files.
func (p page) URL(name string) (string, error) {
	if _, ok := p.site[name]; !ok {
		return "", fmt.Errorf("the site has no file %s", name)
	}
	return p.site.url(name), nil
}

// Size returns the length of one of the site's files.
func (p page) Size(name string) int { return len(p.site[name]) }

// stamp adds to site the files that depend on the others and on the version:
// the manifest, the page and the service worker.
func stamp(site, templates files, inline inlined, listings map[string]listing, version string) error {
	p := page{
		inlined:     inline,
		site:        site,
		Version:     version,
		Policy:      inline.policy(templates["csp.txt"]),
		Root:        view.Prerender(),
		Description: "Edit an array and watch eight approaches work out whether its last index can be reached.",
		LightBar:    scene.Light.CSS(scene.Panel),
		DarkBar:     scene.Dark.CSS(scene.Panel),
		Background:  scene.Light.CSS(scene.Page),
	}
	for _, name := range []string{"manifest.webmanifest", "index.html"} {
		t, err := template.New(name).Parse(string(templates[name]))
		if err != nil {
			return err
		}
		var b bytes.Buffer
		if err := t.Execute(&b, p); err != nil {
			return err
		}
		site[name] = b.Bytes()
	}
	build, err := json.Marshal(describe(site, templates, listings, version))
	site[workerFile] = fmt.Appendf(nil, "const BUILD = %s;\n%s", build, templates[workerFile])
	return err
}

const (
	partsFile   = "code-parts.json"
	workerFile  = "sw.js"
	versionFile = "version.txt"
)

// An inventory tells the service worker what to cache.
type inventory struct {
	Version      string   `json:"version"`
	WorkerPolicy string   `json:"workerPolicy"`
	PythonPolicy string   `json:"pythonPolicy"`
	Files        []entry  `json:"files"`
	Parts        []string `json:"parts"` // their directories
}

type entry struct {
	URL       string `json:"url"`
	Integrity string `json:"integrity"`
}

func describe(site, templates files, listings map[string]listing, version string) inventory {
	inv := inventory{
		Version:      version,
		WorkerPolicy: strings.TrimSpace(string(templates["worker-csp.txt"])),
		PythonPolicy: strings.TrimSpace(string(templates["python-csp.txt"])),
		Parts:        []string{},
	}
	for _, r := range recipes {
		if l, ok := listings[r.name]; ok {
			inv.Parts = append(inv.Parts, l.Dir)
		}
	}
	for _, name := range site.names() {
		if name != workerFile {
			inv.Files = append(inv.Files, entry{site.url(name), integrity(site[name])})
		}
	}
	return inv
}
