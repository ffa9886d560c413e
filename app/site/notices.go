package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/web/command"
)

// noticesFile holds the licences of all third-party code in the site and in its server.
const noticesFile = "THIRD-PARTY-NOTICES.txt"

// goLicence also covers the packages that Go's standard library vendors. Some
// distributions of Go leave it out.
//
//go:embed licences/go.txt
var goLicence []byte

// licenceName matches the files whose text must travel with the code.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.(md|txt))?$`)

// notices returns the licences of Go, of the modules that are linked into the program pkg of the module
// in dir, and of the parts, each once. The server links no module. It is an error if a module has no licence.
func notices(dir, pkg string, parts []part) ([]byte, error) {
	// The patches of go-app remove imports, so only the module that was compiled knows what is linked.
	// Its copy of go-app has no licence file, so the licences come from the original.
	linked, err := command.Output(exec.Command("go", "list", "-deps", pkg), dir, wasmEnvironment...)
	if err != nil {
		return nil, err
	}
	all, err := moduleNotices(".", strings.Fields(linked)...)
	if err != nil {
		return nil, err
	}
	all["Go"] = goLicence
	for _, p := range parts {
		maps.Copy(all, p.notices)
	}
	text := []byte("Jump Game includes the following software, under the terms given here.\n")
	rule := strings.Repeat("=", 78)
	for _, title := range all.Names() {
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, title, rule, bytes.TrimSpace(unixLines(all[title])))
	}
	return text, nil
}

// moduleNotices returns, by title, the licences of the packages that go list finds in dir with these arguments.
func moduleNotices(dir string, args ...string) (files, error) {
	licences, err := moduleLicences(dir, args)
	if err != nil {
		return nil, err
	}
	found := files{}
	for _, title := range slices.Sorted(maps.Keys(licences)) {
		if len(licences[title]) == 0 {
			return nil, fmt.Errorf("%s has no licence file", title)
		}
		for name, licence := range licences[title] {
			found[title+": "+name] = licence
		}
	}
	return found, nil
}

// moduleLicences returns the licence files of the third-party packages that go list finds, by module.
func moduleLicences(dir string, args []string) (map[string]files, error) {
	const format = `{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}` +
		"\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	args = append([]string{"list", "-f", format}, args...)
	out, err := command.Output(exec.Command("go", args...), dir, wasmEnvironment...)
	if err != nil {
		return nil, err
	}
	licences := map[string]files{}
	for line := range strings.Lines(out) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		title, root := fields[0], fields[1]
		if licences[title] == nil {
			licences[title] = files{}
		}
		dir, err := filepath.Rel(root, fields[2])
		if err := errors.Join(err, readLicences(licences[title], os.DirFS(root), filepath.ToSlash(dir))); err != nil {
			return nil, err
		}
	}
	return licences, nil
}

// readLicences adds to found the licence files in a directory of src, and in its parents.
func readLicences(found files, src fs.FS, dir string) error {
	entries, err := fs.ReadDir(src, dir)
	for _, e := range entries {
		if name := path.Join(dir, e.Name()); err == nil && !e.IsDir() && licenceName.MatchString(e.Name()) {
			found[name], err = fs.ReadFile(src, name)
		}
	}
	if err != nil || dir == "." {
		return err
	}
	return readLicences(found, src, path.Dir(dir))
}

// packagePath matches the path of a file in an npm package, and captures the package's directory.
var packagePath = regexp.MustCompile(`node_modules/((?:[^"]+/node_modules/)?(?:@[^/]+/)?[^/]+)/`)

// bundledPackages returns the npm packages that esbuild read, given its metafile.
func bundledPackages(metafile []byte) (packages []string) {
	for _, match := range packagePath.FindAllSubmatch(metafile, -1) {
		packages = append(packages, string(match[1]))
	}
	return packages
}

// npmNotices returns, by title, the licences of the named packages in modules. For a package
// that comes without its licence, supplied must hold NAME.txt.
func npmNotices(modules, supplied fs.FS, packages []string) (files, error) {
	found := files{}
	for _, dir := range slices.Compact(slices.Sorted(slices.Values(packages))) {
		data, err := fs.ReadFile(modules, dir+"/package.json")
		if err != nil {
			return nil, err
		}
		var pkg struct{ Name, Version string }
		if err := json.Unmarshal(data, &pkg); err != nil {
			return nil, err
		}
		licence, err := fs.ReadFile(supplied, pkg.Name+".txt")
		if own, _ := fs.Glob(modules, dir+"/[Ll][Ii][Cc][Ee][Nn]*"); len(own) > 0 {
			licence, err = fs.ReadFile(modules, own[0])
		}
		if err != nil {
			return nil, fmt.Errorf("the npm package %s has no licence file: %w", pkg.Name, err)
		}
		found[pkg.Name+" "+pkg.Version] = licence
	}
	return found, nil
}
