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
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

const (
	serverName    = "jumpgame"
	licenceFile   = "LICENSE"
	noticesFile   = "THIRD-PARTY-NOTICES.txt"
	checksumsFile = "SHA256SUMS"
)

var servers = []program{
	{".", "darwin", "amd64"}, {".", "darwin", "arm64"},
	{".", "linux", "amd64"}, {".", "linux", "arm64"},
	{".", "windows", "amd64"}, {".", "windows", "arm64"},
}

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
	cmd := exec.Command("go", "run", "./app/site", "-out", site, "-quality", "11", "-require-npm")
	if _, err := command.Output(cmd, ""); err != nil {
		return err
	}
	files, err := fileset.Read(os.DirFS(site), ".")
	if err != nil {
		return err
	}
	// The files get the present time, not a fixed one: static hosts derive ETags from it, and
	// would pass a new sw.js off as the old one. It is cut short, since tar would round it up.
	r := release{dir: out, site: files, date: time.Now().Truncate(time.Second)}
	for _, server := range servers {
		if err := r.addServer(server, site, tmp); err != nil {
			return err
		}
	}
	if err := r.add("site", maps.Clone(files)); err != nil {
		return err
	}
	return r.write(checksumsFile, r.checksums)
}

// A release is a directory of archives.
type release struct {
	dir       string
	site      fileset.Set
	date      time.Time
	checksums []byte // in the format of sha256sum
}

// addServer writes a server's archive, with the manual and the binary, which embeds the directory site.
func (r *release) addServer(server program, site, tmp string) error {
	files, err := fileset.Read(os.DirFS("."), "README.md", "docs")
	if err != nil {
		return err
	}
	name := serverName
	if server.os == "windows" {
		name += ".exe"
	}
	files[name], err = server.compile(site, tmp)
	if err != nil {
		return err
	}
	return r.add(server.os+"-"+server.arch, files)
}

// add writes an archive, which unpacks to one directory of the same name. It adds to
// the files the licence, and the site's notices.
func (r *release) add(kind string, files fileset.Set) error {
	licence, err := os.ReadFile(licenceFile)
	if err != nil {
		return err
	}
	files[licenceFile], files[noticesFile] = licence, r.site[noticesFile]

	root := "jumpgame-" + strings.TrimSpace(string(r.site["version.txt"])) + "-" + kind
	name, pack := root+".tar.gz", packTarGz
	if strings.HasPrefix(kind, "windows") {
		name, pack = root+".zip", packZip
	}
	data, err := pack(root, r.date, files)
	if err != nil {
		return err
	}
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(data), name)
	return r.write(name, data)
}

func (r *release) write(name string, data []byte) error {
	log.Print("writing ", filepath.Join(r.dir, name))
	return fileset.Set{name: data}.Write(r.dir)
}
