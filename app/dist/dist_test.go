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
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/testenv"
	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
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
	dir := t.TempDir()
	for name, text := range files {
		if err := (fileset.Set{name: []byte(text)}).Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// A member is a file in an archive.
type member struct {
	mode fs.FileMode
	text string
}

func unpack(name string, data []byte) map[string]member {
	members := map[string]member{}
	if filepath.Ext(name) == ".zip" {
		for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			members[file.Name] = member{file.Mode(), string(must(io.ReadAll(must(file.Open()))))}
		}
		return members
	}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		h, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return members
		}
		members[must(h, err).Name] = member{fs.FileMode(h.Mode), string(must(io.ReadAll(archive)))}
	}
}

func TestArchivesAndChecksums(t *testing.T) {
	t.Chdir("../..")
	site := fileset.Set{"version.txt": []byte("abc\n"), noticesFile: []byte("terms")}
	r := release{dir: filepath.Join(t.TempDir(), "new"), site: site, date: time.Unix(1e9, 0)}
	var sums []byte
	for kind, extension := range map[string]string{"linux-arm64": ".tar.gz", "windows-arm64": ".zip"} {
		if err := r.add(kind, fileset.Set{serverName: []byte("x"), "docs/a.md": []byte("y")}); err != nil {
			t.Fatal(err)
		}
		root := "jumpgame-abc-" + kind
		data := must(os.ReadFile(filepath.Join(r.dir, root+extension)))
		want := map[string]member{
			root + "/jumpgame":       {0o755, "x"},
			root + "/docs/a.md":      {0o644, "y"},
			root + "/LICENSE":        {0o644, string(must(os.ReadFile("LICENSE")))},
			root + "/" + noticesFile: {0o644, "terms"},
		}
		if got := unpack(extension, data); !maps.Equal(got, want) {
			t.Errorf("%s holds %v, want %v", kind, got, want)
		}
		sums = fmt.Appendf(sums, "%x  %s%s\n", sha256.Sum256(data), root, extension)
	}
	if !bytes.Equal(r.checksums, sums) {
		t.Errorf("the checksums are\n%swant\n%s", r.checksums, sums)
	}
}

func TestServerEmbedsOnlyTheGivenSite(t *testing.T) {
	t.Chdir("../..")
	testenv.SkipIfShort(t)
	site := tree(t, map[string]string{"version.txt": "abc\n", "index.html": "page", "deep/a.txt": "a"})
	r := release{dir: t.TempDir(), site: must(fileset.Read(os.DirFS(site), ".")), date: time.Unix(1e9, 0)}
	if err := r.addServer(program{".", runtime.GOOS, runtime.GOARCH}, site, t.TempDir()); err != nil {
		t.Fatal(err)
	}
	archive := must(filepath.Glob(filepath.Join(r.dir, "*")))[0]
	t.Chdir(t.TempDir())
	for name, m := range unpack(archive, must(os.ReadFile(archive))) {
		if err := os.WriteFile(filepath.Base(name), []byte(m.text), m.mode); err != nil {
			t.Fatal(err)
		}
	}
	must(os.Stat("README.md"))
	must(command.Output(exec.Command("./"+serverName, "-export", "out"), ""))
	if got := must(fileset.Read(os.DirFS("out"), ".")); got.Hash() != r.site.Hash() {
		t.Errorf("the binary holds %q, which is not the site", got.Names())
	}
}
