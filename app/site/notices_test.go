package main

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	t.Chdir("../..")
	text, err := notices(appMain, []part{{notices: []byte("a part's terms")}})
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"The Go Authors":               true,
		"/go-app/v10 v10.":             true,
		"Permission is hereby granted": true,
		"a part's terms":               true,
		"brotli":                       false, // only builds the site
		"chromedp":                     false, // only tests it
		"/jumpgame":                    false,
	} {
		if bytes.Contains(text, []byte(part)) != want {
			t.Errorf("the notices mention %q: %t, want %t", part, !want, want)
		}
	}
}

func TestLicencesFollowThePackagesInUse(t *testing.T) {
	src := fstest.MapFS{"LICENSE.md": {}, "a/COPYING": {}, "a/b/LICENSE-MIT": {}, "a/b/license.go": {}, "c/LICENSE": {}}
	found := files{}
	err := readLicences(found, src, "a/b")
	if got := strings.Join(found.Names(), " "); err != nil || got != "LICENSE.md a/COPYING a/b/LICENSE-MIT" {
		t.Errorf("found %s, %v", got, err)
	}
}

func TestAModuleWithoutALicenceIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	module := files{
		"go.mod":       []byte("module m\ngo 1.26\nrequire bare v1.0.0\nreplace bare => ./bare\n"),
		"main.go":      []byte("package main\nimport _ \"bare\"\n"),
		"bare/go.mod":  []byte("module bare\n"),
		"bare/bare.go": []byte("package bare\n"),
	}
	if err := module.Write("."); err != nil {
		t.Fatal(err)
	}
	if _, err := notices(".", nil); err == nil || !strings.Contains(err.Error(), "bare v1.0.0 has no licence") {
		t.Errorf("got %v", err)
	}
}
