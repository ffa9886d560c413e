// Dist builds a release: an archive of the server for each platform, one of
// the static site, and their checksums. It runs in the module's root directory
// and changes nothing outside its output directory.
//
// Usage:
//
//	go run ./app/dist [-out dir]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	licenceFile   = "LICENSE"
	noticesFile   = "THIRD-PARTY-NOTICES.txt"
	checksumsFile = "SHA256SUMS"
)

var servers = []program{
	{".", "darwin", "amd64"}, {".", "darwin", "arm64"},
	{".", "linux", "amd64"}, {".", "linux", "arm64"},
	{".", "windows", "amd64"}, {".", "windows", "arm64"},
}

var browserApp = program{"./app/wasm", "js", "wasm"}

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	out := flag.String("out", "dist", "write the release to `dir`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*out); err != nil {
		log.Fatal(err)
	}
}

// build writes the release to out. The checksums come last and mark it complete.
func build(out string) error {
	tmp, err := os.MkdirTemp("", "jumpgame-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tmp)

	log.Print("building the site at brotli quality 11")
	site := filepath.Join(tmp, "site")
	if _, err := goCommand(nil, "run", "./app/site", "-out", site, "-quality", "11", "-require-npm"); err != nil {
		return err
	}
	version, err := os.ReadFile(filepath.Join(site, "version.txt"))
	if err != nil {
		return err
	}
	// The files get the present time, not a fixed one: static hosts derive
	// ETags from it, and would pass a new sw.js off as the old one.
	r := release{dir: out, version: strings.TrimSpace(string(version)), date: time.Now()}
	for _, server := range servers {
		members, err := serverMembers(server, site, tmp)
		if err != nil {
			return err
		}
		if err := r.add(server.os+"-"+server.arch, server.format(), members); err != nil {
			return err
		}
	}
	members, err := siteMembers(site)
	if err != nil {
		return err
	}
	if err := r.add("site", tarGz, members); err != nil {
		return err
	}
	return r.finish()
}

// serverMembers returns the contents of a server's archive: the binary, which
// embeds the directory site, the manual, the licence and the notices.
func serverMembers(server program, site, tmp string) ([]member, error) {
	binary, err := server.compile(site, tmp)
	if err != nil {
		return nil, err
	}
	manual, err := readMembers(os.DirFS("."), "README.md", "docs", licenceFile)
	if err != nil {
		return nil, err
	}
	text, err := releaseNotices(site, server, browserApp)
	if err != nil {
		return nil, err
	}
	return slices.Concat([]member{binary, {noticesFile, 0o644, text}}, manual), nil
}

// siteMembers returns the contents of the static site's archive.
func siteMembers(site string) ([]member, error) {
	members, err := readMembers(os.DirFS(site), ".")
	if err != nil {
		return nil, err
	}
	licence, err := readMembers(os.DirFS("."), licenceFile)
	if err != nil {
		return nil, err
	}
	text, err := releaseNotices(site, browserApp)
	if err != nil {
		return nil, err
	}
	return slices.Concat(members, licence, []member{{noticesFile, 0o644, text}}), nil
}

// A release is a directory of archives.
type release struct {
	dir, version string
	date         time.Time
	checksums    []byte // in the format of sha256sum
}

// add writes an archive, which unpacks to one directory of the same name.
func (r *release) add(kind string, f format, members []member) error {
	root := "jumpgame-" + r.version + "-" + kind
	data, err := f.pack(root, r.date, members)
	if err != nil {
		return err
	}
	name := root + string(f)
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(data), name)
	return r.write(name, data)
}

// finish writes the checksums of the archives.
func (r *release) finish() error { return r.write(checksumsFile, r.checksums) }

func (r *release) write(name string, data []byte) error {
	if err := os.MkdirAll(r.dir, 0o755); err != nil {
		return err
	}
	name = filepath.Join(r.dir, name)
	log.Print("writing ", name)
	return os.WriteFile(name, data, 0o644)
}
