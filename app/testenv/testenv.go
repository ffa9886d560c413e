// Package testenv is for tests that need something which a machine may lack.
// The Makefile runs each package that imports it in a way that shows its notices.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Skip skips the test and says why, even without -v. In CI it fails the test.
func Skip(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	fmt.Fprintf(os.Stderr, "SKIPPED %s: %v\n", t.Name(), why)
	t.Skip(why)
}

// SkipIfShort skips a test that runs another program, if only the quick tests are wanted.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs another program")
	}
}

// Program returns the path of the first of names that is installed, or else calls [Skip].
func Program(t testing.TB, names ...string) string {
	t.Helper()
	SkipIfShort(t)
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Skip(t, names[0]+" is not installed")
	return ""
}
