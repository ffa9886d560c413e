package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view"
)

// files holds contents by slash-separated path.
type files map[string][]byte

// names returns the paths in order.
func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// hash returns a short digest of all paths and contents.
func (f files) hash() string {
	h := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(h, "%q %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:6])
}

// url returns a relative URL for the named file that changes with its
// content, so that no HTTP cache can pair it with the page of another build.
func (f files) url(name string) string {
	if name == "index.html" {
		return "./" // some hosts redirect index.html, and a navigation rejects a redirected answer
	}
	return name + "?v=" + files{name: f[name]}.hash()
}

// readDir returns every file below dir, by its path from there.
func readDir(src fs.FS, dir string) (files, error) {
	found := files{}
	err := fs.WalkDir(src, dir, func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || strings.HasPrefix(d.Name(), ".") {
			return err
		}
		found[strings.TrimPrefix(name, dir+"/")], err = fs.ReadFile(src, name)
		return err
	})
	return found, err
}

// assemble returns the whole site, given the web directory and the compiled program.
func assemble(src fs.FS, program files) (files, error) {
	site, err := readDir(src, "static")
	if err != nil {
		return nil, err
	}
	sheets, err := readDir(src, "css")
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
	site["app.css"] = styleSheet(sheets)

	// The page and the worker state the version, so the version is the hash
	// of the site as it is with an empty one.
	if err := stamp(site, templates, ""); err != nil {
		return nil, err
	}
	version := site.hash()
	if err := stamp(site, templates, version); err != nil {
		return nil, err
	}
	site[versionFile] = []byte(version + "\n")
	return site, nil
}

// styleSheet returns the colour tokens, then the sheets in the order of their names.
func styleSheet(sheets files) []byte {
	css := []byte(scene.TokenCSS())
	for _, name := range sheets.names() {
		css = fmt.Appendf(css, "\n%s", sheets[name])
	}
	return css
}

// page is what the templates can refer to.
type page struct {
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
func stamp(site, templates files, version string) error {
	p := page{
		site:        site,
		Version:     version,
		Policy:      strings.Join(strings.Fields(string(templates["csp.txt"])), " "),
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
	build, err := json.Marshal(describe(site, version, strings.TrimSpace(string(templates["worker-csp.txt"]))))
	site[workerFile] = fmt.Appendf(nil, "const BUILD = %s;\n%s", build, templates[workerFile])
	return err
}

const (
	workerFile  = "sw.js"
	versionFile = "version.txt"
)

// An inventory tells the service worker what to cache.
type inventory struct {
	Version      string  `json:"version"`
	WorkerPolicy string  `json:"workerPolicy"`
	Files        []entry `json:"files"`
}

type entry struct {
	URL       string `json:"url"`
	Integrity string `json:"integrity"`
}

func describe(site files, version, workerPolicy string) inventory {
	inv := inventory{Version: version, WorkerPolicy: workerPolicy}
	for _, name := range site.names() {
		if name != workerFile {
			sum := sha256.Sum256(site[name])
			inv.Files = append(inv.Files, entry{site.url(name), "sha256-" + base64.StdEncoding.EncodeToString(sum[:])})
		}
	}
	return inv
}
