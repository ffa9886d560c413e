package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A component is a body of third-party code: Go, or a module.
type component struct{ title, dir string }

// licenceName matches the files whose text must travel with the code.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.(md|txt))?$`)

// releaseNotices returns the licences of all third-party code in the programs
// and in the parts of the built site, each of which brings its own.
func releaseNotices(site string, programs ...program) ([]byte, error) {
	text, err := notices(programs...)
	if err != nil {
		return nil, err
	}
	parts, err := partNotices(os.DirFS(site))
	return append(text, parts...), err
}

// partNotices returns the notices of the site's parts. It is an error if there are none.
func partNotices(site fs.FS) ([]byte, error) {
	names, err := fs.Glob(site, "code/*/NOTICES.txt")
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("the site lacks the parts that npm provides")
	}
	var text []byte
	for _, name := range names {
		section, err := fs.ReadFile(site, name)
		if err != nil {
			return nil, err
		}
		text = append(text, section...)
	}
	return text, nil
}

// notices returns the licences of all third-party code in the programs.
// It is an error if a component has none.
func notices(programs ...program) ([]byte, error) {
	used := map[component][]string{}
	for _, p := range programs {
		if err := p.addDependencies(used); err != nil {
			return nil, err
		}
	}
	text := []byte("Jump Game includes the following software, under the terms given here.\n")
	byTitle := func(a, b component) int { return strings.Compare(a.title, b.title) }
	for _, c := range slices.SortedFunc(maps.Keys(used), byTitle) {
		section, err := c.notice(used[c])
		if err != nil {
			return nil, err
		}
		text = append(text, section...)
	}
	return text, nil
}

// addDependencies adds to used the directory of each third-party package that
// is linked into p, under its component.
func (p program) addDependencies(used map[component][]string) error {
	out, err := goCommand(nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return err
	}
	version, goroot, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	if out, err = goCommand(p.env(), "list", "-deps", "-json=Dir,Module", p.pkg); err != nil {
		return err
	}
	for list := json.NewDecoder(bytes.NewReader(out)); list.More(); {
		var pkg struct {
			Dir    string
			Module *struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := list.Decode(&pkg); err != nil {
			return err
		}
		c := component{"Go (" + version + ")", goroot}
		if m := pkg.Module; m != nil {
			if m.Main {
				continue
			}
			c = component{m.Path + " " + m.Version, m.Dir}
		}
		used[c] = append(used[c], pkg.Dir)
	}
	return nil
}

// notice returns c's section of the notices, given the directories of its
// packages that are in use. Files with equal text share one copy of it.
func (c component) notice(packages []string) ([]byte, error) {
	files, err := c.licenceFiles(packages)
	if err != nil {
		return nil, err
	}
	var texts []string
	names := map[string][]string{} // by text
	for _, name := range files {
		data, err := os.ReadFile(filepath.Join(c.dir, name))
		if err != nil {
			return nil, err
		}
		text := strings.TrimSpace(string(data))
		if names[text] == nil {
			texts = append(texts, text)
		}
		names[text] = append(names[text], name)
	}
	rule := strings.Repeat("=", 78)
	section := fmt.Appendf(nil, "\n%s\n%s\n%s\n", rule, c.title, rule)
	for _, text := range texts {
		section = fmt.Appendf(section, "\n[%s]\n\n%s\n", strings.Join(names[text], "]\n["), text)
	}
	return section, nil
}

// licenceFiles returns the licence files in the given package directories and
// their parents within c, as sorted slash-separated paths from c's root.
func (c component) licenceFiles(packages []string) ([]string, error) {
	dirs := map[string]bool{".": true}
	for _, pkg := range packages {
		rel, err := filepath.Rel(c.dir, pkg)
		if err != nil {
			return nil, err
		}
		for dir := filepath.ToSlash(rel); !dirs[dir]; dir = path.Dir(dir) {
			dirs[dir] = true
		}
	}
	var files []string
	for dir := range dirs {
		entries, err := os.ReadDir(filepath.Join(c.dir, dir))
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if !e.IsDir() && licenceName.MatchString(e.Name()) {
				files = append(files, path.Join(dir, e.Name()))
			}
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", c.title, c.dir)
	}
	slices.Sort(files)
	return files, nil
}
