package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"sync"

	"github.com/andybalholm/brotli"

	"github.com/jumpgame/jumpgame/web/fileset"
)

// compress returns the .br and .gz copies of the files that gain from them.
func compress(f files, quality int) (files, error) {
	copies := files{}
	for name, data := range f {
		if ext := path.Ext(name); ext == ".png" || ext == ".zip" || name == versionFile {
			continue
		}
		var (
			br, gz       bytes.Buffer
			brErr, gzErr error
			wg           sync.WaitGroup
		)
		options := brotli.WriterOptions{Quality: quality, LGWin: 24} // a window that spans app.wasm
		wg.Go(func() { brErr = writeAndClose(brotli.NewWriterOptions(&br, options), data) })
		wg.Go(func() { gzErr = writeAndClose(gzip.NewWriter(&gz), data) })
		wg.Wait()
		if err := errors.Join(brErr, gzErr); err != nil {
			return nil, err
		}
		copies[name+".br"], copies[name+".gz"] = br.Bytes(), gz.Bytes()
	}
	return copies, nil
}

func writeAndClose(w io.WriteCloser, data []byte) error {
	_, err := w.Write(data)
	return errors.Join(err, w.Close())
}

// compress is like the function, but does the work only once for the same files.
func (c cache) compress(f files, quality int) (files, error) {
	dir, err := c.entry(fmt.Sprintf("compressed-%d-%s", quality, f.Hash()), func(dir string) error {
		copies, err := compress(f, quality)
		return errors.Join(err, copies.Write(dir))
	})
	if err != nil {
		return nil, err
	}
	return fileset.Read(os.DirFS(dir), ".")
}
