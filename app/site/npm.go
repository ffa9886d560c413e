package main

import (
	"errors"
	"fmt"
	"log"
	"os/exec"

	"github.com/jumpgame/jumpgame/web/command"
)

// errNoPackages reports that npm is missing, or could not install the packages.
var errNoPackages = errors.New("the npm packages could not be installed")

// install returns a directory in the cache that holds the node_modules of the
// lock file in src. It runs npm only for a lock file that it has not seen, and
// writes nothing to the source tree, which may be read-only.
func (c cache) install(src files) (string, error) {
	for _, program := range []string{"npm", "node"} {
		if _, err := exec.LookPath(program); err != nil {
			return "", fmt.Errorf("%w: %w", errNoPackages, err)
		}
	}
	pins := files{"package.json": src["package.json"], "package-lock.json": src["package-lock.json"]}
	return c.entry("npm-"+pins.Hash(), func(dir string) error {
		if err := pins.Write(dir); err != nil {
			return err
		}
		log.Print("installing the npm packages of web/code")
		// With npm's own retries, a build without a network would wait for minutes.
		npm := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline",
			"--fetch-retries=0")
		if _, err := command.Output(npm, dir); err != nil {
			return fmt.Errorf("%w: %w", errNoPackages, err)
		}
		return nil
	})
}
