package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// tree returns a new directory with the given files, by name and content.
func tree(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, src := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		src[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, src); err != nil {
		t.Fatal(err)
	}
	return dir
}

func unpack(f format, data []byte) (members []member) {
	if f == zipFile {
		for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			members = append(members, member{file.Name, file.Mode(), must(io.ReadAll(must(file.Open())))})
		}
		return members
	}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		h, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return members
		}
		members = append(members, member{must(h, err).Name, fs.FileMode(h.Mode), must(io.ReadAll(archive))})
	}
}

func TestArchivesAndChecksums(t *testing.T) {
	const root = "jumpgame-abc-kind"
	r := release{dir: filepath.Join(t.TempDir(), "new"), version: "abc", date: time.Unix(1e9, 0)}
	var sums []byte
	for _, f := range []format{tarGz, zipFile} {
		if err := r.add("kind", f, []member{{"run", 0o755, []byte("x")}, {"docs/a.md", 0o644, []byte("y")}}); err != nil {
			t.Fatal(err)
		}
		data := must(os.ReadFile(filepath.Join(r.dir, root+string(f))))
		want := []member{{root + "/run", 0o755, []byte("x")}, {root + "/docs/a.md", 0o644, []byte("y")}}
		if got := unpack(f, data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %v", f, got, want)
		}
		sums = fmt.Appendf(sums, "%x  %s%s\n", sha256.Sum256(data), root, f)
	}
	if err := r.finish(); err != nil {
		t.Fatal(err)
	}
	if got := must(os.ReadFile(filepath.Join(r.dir, checksumsFile))); !bytes.Equal(got, sums) {
		t.Errorf("the checksums are\n%swant\n%s", got, sums)
	}
}

func TestServerEmbedsOnlyTheGivenSite(t *testing.T) {
	t.Chdir("../..")
	site := tree(t, map[string]string{"version.txt": "abc\n", "index.html": "page", "deep/a.txt": "a"})
	binary := must(program{".", runtime.GOOS, runtime.GOARCH}.compile(site, t.TempDir()))
	t.Chdir(t.TempDir())
	if err := os.WriteFile(binary.name, binary.data, binary.mode); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("./"+binary.name, "-export", "out").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	got, want := must(readMembers(os.DirFS("out"), ".")), must(readMembers(os.DirFS(site), "."))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the binary holds %d files that are not the site's %d", len(got), len(want))
	}
}

// needGoLicence skips a test that builds the notices, if they cannot be built.
func needGoLicence(t *testing.T) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(strings.TrimSpace(string(must(goCommand(nil, "env", "GOROOT")))), "LICENSE")); err != nil {
		t.Skip("this copy of Go was packaged without its licence file")
	}
}

func TestArchivesHoldTheLicence(t *testing.T) {
	t.Chdir("../..")
	needGoLicence(t)
	site := tree(t, map[string]string{"version.txt": "abc\n", "code/editor-1/NOTICES.txt": "a"})
	for kind, members := range map[string][]member{
		"server": must(serverMembers(program{".", runtime.GOOS, runtime.GOARCH}, site, t.TempDir())),
		"site":   must(siteMembers(site)),
	} {
		if !slices.ContainsFunc(members, func(m member) bool { return m.name == licenceFile && bytes.HasPrefix(m.data, []byte("MIT")) }) {
			t.Errorf("the %s archive has no licence", kind)
		}
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	t.Chdir("../..")
	needGoLicence(t)
	text := string(must(notices(servers[0], browserApp)))
	for part, want := range map[string]bool{
		"The Go Authors":                        true,
		"[src/vendor/golang.org/x/net/LICENSE]": true,
		"/go-app/v10 v10.":                      true,
		"Permission is hereby granted":          true,
		"brotli":                                false, // only builds the site
		"chromedp":                              false, // only tests it
		"/jumpgame":                             false,
	} {
		if strings.Contains(text, part) != want {
			t.Errorf("the notices mention %q: %t, want %t", part, !want, want)
		}
	}
}

func TestNoticesCoverTheParts(t *testing.T) {
	site := fstest.MapFS{"code/editor-1/NOTICES.txt": {Data: []byte("a")}, "code/python-2/NOTICES.txt": {Data: []byte("b")}}
	if got := string(must(partNotices(site))); got != "ab" {
		t.Errorf("the notices are %q", got)
	}
	if _, err := partNotices(fstest.MapFS{"index.html": {}}); err == nil {
		t.Error("a site without parts passed for a release")
	}
}

func TestNoticeFollowsThePackagesInUse(t *testing.T) {
	c := component{"lib v1", tree(t, map[string]string{
		"LICENSE.md": "outer terms", "a/COPYING": "inner terms", "a/b/LICENSE-MIT": "outer terms",
		"a/b/license.go": "code", "unused/LICENSE": "other terms",
	})}
	got := string(must(c.notice([]string{filepath.Join(c.dir, "a", "b")})))
	if want := "=\n\n[LICENSE.md]\n[a/b/LICENSE-MIT]\n\nouter terms\n\n[a/COPYING]\n\ninner terms\n"; !strings.HasSuffix(got, want) {
		t.Errorf("the notice is %q, want it to end in %q", got, want)
	}
	if _, err := (component{"bare v1", t.TempDir()}).notice(nil); err == nil || !strings.Contains(err.Error(), "bare v1 has no licence") {
		t.Errorf("a component with no licence: %v", err)
	}
}
