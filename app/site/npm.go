package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os/exec"
	"path/filepath"
)

// errNoPackages reports that npm is missing, or could not install the packages.
var errNoPackages = errors.New("the npm packages are not to be had")

// install returns a directory in the cache that holds the node_modules of the
// lock file in src. It runs npm only for a lock file that it has not seen, and
// writes nothing to src, which may be read-only.
func (c cache) install(src fs.FS) (string, error) {
	for _, program := range []string{"npm", "node"} {
		if _, err := exec.LookPath(program); err != nil {
			return "", fmt.Errorf("%w: %s is not installed", errNoPackages, program)
		}
	}
	pins := files{}
	for _, name := range []string{"package.json", "package-lock.json"} {
		var err error
		if pins[name], err = fs.ReadFile(src, name); err != nil {
			return "", err
		}
	}
	return c.entry("npm-"+pins.hash(), func(dir string) error {
		if err := pins.write(dir); err != nil {
			return err
		}
		log.Print("installing the npm packages of web/code")
		// With npm's own retries, a build without a network would wait for minutes.
		if err := run(dir, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--fetch-retries=0"); err != nil {
			return fmt.Errorf("%w: %w", errNoPackages, err)
		}
		return nil
	})
}

// run runs a program in dir. Its output is shown only as part of an error.
func run(dir, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", program, filepath.Base(args[0]), err, bytes.TrimSpace(out))
	}
	return nil
}
