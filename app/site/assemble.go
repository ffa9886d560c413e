package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"text/template"

	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/view"
)

const (
	partsFile   = "code-parts.json"
	workerFile  = "sw.js"
	versionFile = "version.txt"
)

// assemble returns the files that every visitor gets, given the web directory
// and the compiled program. They list the parts, but do not include them.
func assemble(web, program files, parts []part) (files, error) {
	site, templates := web.Sub("static"), web.Sub("page")
	inline, err := readInlined(web)
	if err != nil {
		return nil, err
	}
	maps.Copy(site, program)
	listings := list(parts)
	site[partsFile], err = json.Marshal(listings)
	if err != nil {
		return nil, err
	}

	p := page{
		inlined:     inline,
		site:        site,
		Parts:       listings,
		Policy:      inline.policy(templates["csp.txt"]),
		Root:        view.Prerender(),
		Description: "Paste your Jump Game solution, and see the array that breaks it and the line that is wrong.",
		LightBar:    scene.Light.CSS(scene.Panel),
		DarkBar:     scene.Dark.CSS(scene.Panel),
		Background:  scene.Light.CSS(scene.Page),
	}
	// The page and the worker state the version, so the version is the hash
	// of the site as it is with an empty one.
	if err := p.stamp(templates); err != nil {
		return nil, err
	}
	p.Version = site.Hash()
	err = p.stamp(templates)
	site[versionFile] = []byte(p.Version + "\n")
	return site, err
}

// page is what the templates can refer to.
type page struct {
	inlined
	site                          files
	Version, Policy, Root         string
	Description                   string
	Parts                         map[string]listing
	LightBar, DarkBar, Background string
}

// URL returns the address of one of the site's files.
func (p page) URL(name string) (string, error) {
	if _, ok := p.site[name]; !ok {
		return "", fmt.Errorf("the site has no file %s", name)
	}
	return address(p.site, name), nil
}

// Size returns the length of one of the site's files.
func (p page) Size(name string) int { return len(p.site[name]) }

// stamp adds to the site the files that depend on the others and on the version:
// the manifest, the page and the service worker.
func (p page) stamp(templates files) error {
	site := p.site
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
	build := workerBuild{Version: p.Version, Parts: p.Parts}
	for _, name := range site.Names() {
		if name != workerFile {
			build.Files = append(build.Files, storedFile{address(site, name), integrity(site[name])})
		}
	}
	encoded, err := json.Marshal(build)
	site[workerFile] = fmt.Appendf(nil, "const BUILD = %s;\n%s", encoded, templates[workerFile])
	return err
}

// A workerBuild tells the service worker what to store.
type workerBuild struct {
	Version string             `json:"version"`
	Files   []storedFile       `json:"files"`
	Parts   map[string]listing `json:"parts"`
}

type storedFile struct {
	URL       string `json:"url"`
	Integrity string `json:"integrity"`
}

// address returns a relative URL for the named file that changes with its
// content, so that no HTTP cache can pair it with the page of another build.
func address(site files, name string) string {
	if name == "index.html" {
		return "./" // some hosts redirect index.html, and a navigation rejects a redirected answer
	}
	return name + "?v=" + files{name: site[name]}.Hash()
}

// integrity returns the hash of data in the form of Subresource Integrity.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
