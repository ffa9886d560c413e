package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
)

// packagePath matches the path of a file in an npm package, and captures the package's directory.
var packagePath = regexp.MustCompile(`node_modules/((?:[^"]+/node_modules/)?(?:@[^/]+/)?[^/]+)/`)

// bundledPackages returns the npm packages that esbuild read, given its metafile.
func bundledPackages(metafile []byte) (packages []string) {
	for _, match := range packagePath.FindAllSubmatch(metafile, -1) {
		packages = append(packages, string(match[1]))
	}
	return packages
}

// npmNotices returns the licences of the named packages in modules. For a package
// that comes without its licence, supplied must hold NAME.txt.
func npmNotices(modules, supplied fs.FS, packages []string) ([]byte, error) {
	var text []byte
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
		text = append(text, notice(pkg.Name+" "+pkg.Version, licence)...)
	}
	return text, nil
}
