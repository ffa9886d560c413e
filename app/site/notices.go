package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
)

// noticesFile holds the licences of the third-party code in a part.
const noticesFile = "NOTICES.txt"

// packagePath matches the path of a file in an npm package, and captures the package's directory.
var packagePath = regexp.MustCompile(`node_modules/((?:.+/node_modules/)?(?:@[^/]+/)?[^/]+)/`)

// bundledPackages returns the npm packages that esbuild read, given its metafile.
func bundledPackages(metafile string) ([]string, error) {
	data, err := os.ReadFile(metafile)
	if err != nil {
		return nil, err
	}
	var report struct{ Inputs map[string]struct{} }
	if err := json.Unmarshal(data, &report); err != nil {
		return nil, err
	}
	var packages []string
	for input := range report.Inputs {
		if m := packagePath.FindStringSubmatch(input); m != nil {
			packages = append(packages, m[1])
		}
	}
	return packages, nil
}

// notices returns the licences of the named packages in modules. For a package
// that comes without its licence, supplied must hold NAME.txt.
func notices(modules, supplied fs.FS, packages []string) ([]byte, error) {
	var text []byte
	rule := strings.Repeat("=", 78)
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
		text = fmt.Appendf(text, "\n%s\n%s %s\n%s\n\n%s\n", rule, pkg.Name, pkg.Version, rule, bytes.TrimSpace(licence))
	}
	return text, nil
}
