package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/jumpgame/jumpgame/web/fileset"
)

// mode returns the permissions of a file in an archive, where only the server is a program.
func mode(name string) fs.FileMode {
	if strings.TrimSuffix(name, ".exe") == serverName {
		return 0o755
	}
	return 0o644
}

// packTarGz returns an archive that holds the files in the directory root.
func packTarGz(root string, date time.Time, files fileset.Set) ([]byte, error) {
	var b bytes.Buffer
	gz := gzip.NewWriter(&b)
	archive := tar.NewWriter(gz)
	for _, name := range files.Names() {
		data := files[name]
		h := &tar.Header{Name: path.Join(root, name), Mode: int64(mode(name)), Size: int64(len(data)), ModTime: date}
		if err := archive.WriteHeader(h); err != nil {
			return nil, err
		}
		if _, err := archive.Write(data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), gz.Close())
	return b.Bytes(), err
}

// packZip is like [packTarGz], in the format that Windows opens by itself.
func packZip(root string, date time.Time, files fileset.Set) ([]byte, error) {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, name := range files.Names() {
		h := &zip.FileHeader{Name: path.Join(root, name), Method: zip.Deflate, Modified: date}
		h.SetMode(mode(name))
		file, err := archive.CreateHeader(h)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return b.Bytes(), err
}
