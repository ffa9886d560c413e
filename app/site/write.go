package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
)

// write puts the files in dir, with .br and .gz copies of all but the PNGs.
// The version comes last and marks the bundle complete.
func (f files) write(dir string, quality int) error {
	for name, data := range f {
		if name == versionFile {
			continue
		}
		dst := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(dst), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(dst, data, 0o644); err != nil {
			return err
		}
		if filepath.Ext(dst) == ".png" {
			continue
		}
		if err := writeCompressed(dst, data, quality); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, versionFile), f[versionFile], 0o644)
}

// writeCompressed writes data to dst.br and dst.gz, both at once.
func writeCompressed(dst string, data []byte, quality int) error {
	save := func(name string, w io.WriteCloser, packed *bytes.Buffer) error {
		_, err := w.Write(data)
		if err := errors.Join(err, w.Close()); err != nil {
			return err
		}
		return os.WriteFile(name, packed.Bytes(), 0o644)
	}
	var (
		br, gz       bytes.Buffer
		brErr, gzErr error
		wg           sync.WaitGroup
	)
	options := brotli.WriterOptions{Quality: quality, LGWin: 24} // a window that spans app.wasm
	wg.Go(func() { brErr = save(dst+".br", brotli.NewWriterOptions(&br, options), &br) })
	wg.Go(func() { gzErr = save(dst+".gz", gzip.NewWriter(&gz), &gz) })
	wg.Wait()
	return errors.Join(brErr, gzErr)
}
