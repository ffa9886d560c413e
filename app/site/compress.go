package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"sync"

	"github.com/andybalholm/brotli"
)

// compressed returns the .br and .gz copies of the files that gain from them.
func (f files) compressed(quality int) (files, error) {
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

// worthCaching is the size from which a file's compressed copies are kept.
// It admits Pyodide, which rarely changes, and none of the project's own code.
const worthCaching = 1 << 20

// compressed is like f.compressed, but compresses a large file only once.
func (c cache) compressed(f files, quality int) (files, error) {
	small, copies := files{}, files{}
	for name, data := range f {
		if len(data) < worthCaching {
			small[name] = data
			continue
		}
		large := files{name: data}
		dir, err := c.entry(fmt.Sprintf("compressed-%d-%s", quality, large.hash()), func(dir string) error {
			made, err := large.compressed(quality)
			if err != nil {
				return err
			}
			return made.write(dir)
		})
		if err != nil {
			return nil, err
		}
		kept, err := readDir(os.DirFS(dir), ".")
		if err != nil {
			return nil, err
		}
		maps.Copy(copies, kept)
	}
	made, err := small.compressed(quality)
	maps.Copy(copies, made)
	return copies, err
}
