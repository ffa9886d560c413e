package main

import (
	"fmt"
	"regexp"
)

var (
	importLine    = regexp.MustCompile(`(?m)^import \{[\w, ]+\} from "\./(.+)";\n`)
	exportKeyword = regexp.MustCompile(`(?m)^export `)
	commentLines  = regexp.MustCompile(`(?m)^ *(//.*|/\*\*([^*]|\*[^/])*\*/)\n`)
)

// joinModules returns one classic script that holds the module entry and all
// that it imports, each after its own imports and without its comment lines.
// It does the work of a bundler, since the loader must build without npm.
//
// The modules come to share one scope. So their top-level names must differ,
// and an import must fit one line and rename nothing.
func joinModules(modules files, entry string) ([]byte, error) {
	var script []byte
	seen := map[string]bool{}
	var add func(name string) error
	add = func(name string) error {
		if seen[name] {
			return nil
		}
		seen[name] = true
		source, ok := modules[name]
		if !ok {
			return fmt.Errorf("the loader has no module %s", name)
		}
		source = unixLines(source)
		for _, match := range importLine.FindAllSubmatch(source, -1) {
			if err := add(string(match[1])); err != nil {
				return err
			}
		}
		for _, unwanted := range []*regexp.Regexp{importLine, exportKeyword, commentLines} {
			source = unwanted.ReplaceAll(source, nil)
		}
		script = append(script, source...)
		return nil
	}
	if err := add(entry); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "\"use strict\";\n{\n%s}\n", script), nil
}
