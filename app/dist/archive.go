package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// A member is a file in an archive.
type member struct {
	name string // slash-separated
	mode fs.FileMode
	data []byte
}

// readMembers returns the files at or below the roots, dotfiles excepted.
func readMembers(src fs.FS, roots ...string) ([]member, error) {
	var members []member
	for _, root := range roots {
		err := fs.WalkDir(src, root, func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() || strings.HasPrefix(d.Name(), ".") {
				return err
			}
			data, err := fs.ReadFile(src, name)
			members = append(members, member{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return members, nil
}

// A format is a kind of archive, named by its file extension.
type format string

const (
	tarGz   format = ".tar.gz"
	zipFile format = ".zip"
)

// pack returns an archive that holds the members in the directory root.
func (f format) pack(root string, date time.Time, members []member) ([]byte, error) {
	write := writeTarGz
	if f == zipFile {
		write = writeZip
	}
	var b bytes.Buffer
	err := write(&b, root, date.Truncate(time.Second), members) // tar would round into the future
	return b.Bytes(), err
}

func writeTarGz(w io.Writer, root string, date time.Time, members []member) error {
	gz := gzip.NewWriter(w)
	archive := tar.NewWriter(gz)
	for _, m := range members {
		h := &tar.Header{Name: path.Join(root, m.name), Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: date}
		if err := archive.WriteHeader(h); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), gz.Close())
}

func writeZip(w io.Writer, root string, date time.Time, members []member) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		h := &zip.FileHeader{Name: path.Join(root, m.name), Method: zip.Deflate, Modified: date}
		h.SetMode(m.mode)
		file, err := archive.CreateHeader(h)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
